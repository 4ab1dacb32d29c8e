// Package sheet draws a layout: for the screen, and true to scale for paper.
//
// There is one drawing of each board, made with a pen on a small canvas that
// SVG and PDF both implement.
package sheet

import (
	"fmt"
	"html"

	"pawnlight/display/caption"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// Screen draws a game's board as an svg element for a page to hold, or returns
// nil if the set lacks the game. A field is 10 units wide.
//
// The group of class "leds" has a black circle of class "led" for each LED
// on the board, with its number in data-led. Above it, the group "places" has
// transparent rects of class "place", with Place.String in data-place.
//
// The drawing of a fence has the class "fenced". Beneath its LEDs, the group "beams"
// has unpainted paths round what their light can reach, and an empty group at each LED,
// turned the way that it shines. The group "guides" has a line from each to its field.
func Screen(set layout.Set, game engine.Game, language engine.Language) []byte {
	if game >= engine.GameCount || set[game] == nil {
		return nil
	}
	const field = 10
	b := board{Layout: set[game], theme: screenTheme, set: set, Language: language, onScreen: true}
	class, fenced := "board", b.Fence() != nil
	if fenced {
		b.theme, class = tableTheme, "board fenced"
	}
	var svg svgCanvas
	p := penOn(&svg).scaled(field)
	fmt.Fprintf(&svg, "<svg class=%q %s %s>\n", class, viewBox(b.bounds().times(field)), svgDefaults)
	b.draw(p)
	if fenced {
		b.writeBeams(&svg, field)
	}
	svg.WriteString("<g class=\"leds\">\n")
	b.drawLamps(p)
	svg.WriteString("</g>\n<g class=\"places\" fill=\"transparent\">\n")
	for _, place := range b.Places() {
		for _, shape := range b.look().shapes(place) {
			fmt.Fprintf(&svg, "<rect class=\"place\" data-place=\"%s\" %s rx=\"2\"><title>%s</title></rect>\n",
				place, rectangle(shape.times(field)), html.EscapeString(caption.Place(place, language)))
		}
	}
	svg.WriteString("</g>\n</svg>\n")
	return svg.Bytes()
}

func (b board) writeBeams(svg *svgCanvas, field float64) {
	svg.WriteString("<g class=\"beams\">\n")
	// A beam's unit is a millimetre.
	unit := field / b.fieldSize()
	reached := penOn(svg).scaled(unit)
	reached.path(wallLine(b.Fence(), 0), style{})
	if len(b.Fence().Die()) > 0 {
		reached.path(b.tray().rounded(2), style{})
	}
	for _, post := range b.Posts(0) {
		fmt.Fprintf(svg, "<g data-led=\"%d\" transform=\"translate(%s) rotate(%s) scale(%s)\"/>\n",
			post.LED, pair(pointOf(post.At).times(unit)), number(float64(pointOf(post.Facing).bearing())), number(unit))
	}
	svg.WriteString("</g>\n<g class=\"guides\">\n")
	for _, place := range b.Places() {
		for i, light := range b.Lights(place) {
			from, to := pointOf(light), b.centre(place)
			switch place.Area {
			case engine.Track:
			case engine.File:
				to.x = from.x
			case engine.Rank:
				to.y = from.y
			default:
				continue
			}
			fmt.Fprintf(svg, "<path data-led=\"%d\" d=\"M%sL%s\"/>\n", b.LEDs(place)[i], pair(from.times(field)), pair(to.times(field)))
		}
	}
	svg.WriteString("</g>\n")
}
