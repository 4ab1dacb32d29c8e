// Package sheet draws a layout: for the screen, and true to scale for paper.
//
// There is one drawing of each board, made with a pen on a small canvas that
// SVG and PDF both implement.
package sheet

import (
	"fmt"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// Screen draws a game's board as an svg element for a page to hold, or returns
// nil if the set lacks the game. A field is 10 units wide.
//
// The group of class "leds" has a black circle of class "led" for each LED
// on the board, with its number in data-led. Above it, the group "places" has
// transparent rects of class "place", with Place.String in data-place.
func Screen(set layout.Set, game engine.Game, language engine.Language) []byte {
	if game >= engine.GameCount || set[game] == nil {
		return nil
	}
	const field = 10
	b := board{Layout: set[game], theme: screenTheme, set: set, language: language, onScreen: true}
	var svg svgCanvas
	p := penOn(&svg).scaled(field)
	fmt.Fprintf(&svg, "<svg class=\"board\" %s %s>\n", viewBox(b.bounds().times(field)), svgDefaults)
	b.draw(p)
	svg.WriteString("<g class=\"leds\">\n")
	b.drawLamps(p)
	svg.WriteString("</g>\n<g class=\"places\" fill=\"transparent\">\n")
	for _, place := range b.Places() {
		for _, shape := range b.shapes(place) {
			fmt.Fprintf(&svg, "<rect class=\"place\" data-place=\"%s\" %s rx=\"2\"><title>%[1]s</title></rect>\n", place, rectangle(shape.times(field)))
		}
	}
	svg.WriteString("</g>\n</svg>\n")
	return svg.Bytes()
}
