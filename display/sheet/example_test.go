package sheet_test

import (
	"fmt"
	"log"

	"pawnlight/display/layout"
	"pawnlight/display/sheet"
	"pawnlight/engine"
)

func ExampleFence() {
	set, err := layout.Build(layout.Spec{Kind: layout.Frame}, engine.StandardBoard())
	if err != nil {
		log.Fatal(err)
	}
	document, err := sheet.Fence(set, sheet.Options{Paper: sheet.A4})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(document.SVG()), "pages:", document.Title())
	// Output: 3 pages: fence of the frame, 1294 mm long, 60 LEDs a metre
}
