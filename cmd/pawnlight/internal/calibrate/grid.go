package calibrate

import (
	"math"

	"pawnlight/display/layout"
)

// panel is one way of laying a grid in eight lines.
type panel struct {
	// byFiles has the lines run along files, as when a panel is turned by a quarter.
	byFiles bool
	// lastLineFirst and linesBackward give the corner at which the strip begins.
	lastLineFirst, linesBackward bool
	snake, darkOnly              bool
	// spare is the LEDs between one line and the next.
	spare int
}

const maxLineSpare = 6

func (q search) gridGuesses() []guess {
	const switches = 5
	var guesses []guess
	for bits := range 1 << switches {
		for spare := range maxLineSpare + 1 {
			p := panel{bits&1 != 0, bits&2 != 0, bits&4 != 0, bits&8 != 0, bits&16 != 0, spare}
			odds := func(g guess) float64 { return math.Pow(0.4, float64(spare)) * nearness(g.origin, 1) }
			guesses = append(guesses, q.anywhere(odds, q.offsetsOn(p))...)
		}
	}
	return guesses
}

func (q search) offsetsOn(p panel) []layout.LED {
	const last = 7
	var offsets []layout.LED
	for _, square := range q.left {
		line, along, perLine := int(square.Rank().Index), int(square.File().Index), last+1
		if p.byFiles {
			line, along = along, line
		}
		if p.lastLineFirst {
			line = last - line
		}
		if p.linesBackward != (p.snake && line%2 == 1) {
			along = last - along
		}
		if p.darkOnly {
			along, perLine = along/2, perLine/2
		}
		offsets = append(offsets, layout.LED((line*perLine+along)*q.perField+line*p.spare))
	}
	return offsets
}
