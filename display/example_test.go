package display_test

import (
	"fmt"
	"image"
	"log"

	"pawnlight/display"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

func ExamplePainter_Paint() {
	layouts, err := layout.Build(layout.Spec{Kind: layout.Track}, engine.StandardBoard())
	if err != nil {
		log.Fatal(err)
	}
	view := &engine.View{Scene: engine.SceneTurn, Setup: engine.DefaultSetup(), InGame: true}
	view.Position.Pieces = []engine.Piece{{Seat: engine.Red, Place: engine.Track.At(7)}}
	frame := image.NewRGBA64(image.Rect(0, 0, layouts[engine.Ludo].Count(), 1))
	display.NewPainter(layouts).Paint(frame, view, 0)
	red := float64(frame.RGBA64At(7, 0).R) / 0xffff * display.Gain(view)
	fmt.Printf("%.0f of 255\n", 255*red)
	// Output: 57 of 255
}
