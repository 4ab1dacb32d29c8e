package layout

import (
	"iter"
	"math"

	"pawnlight/engine"
)

// An outline's arm, in fields: half its width, and how far it ends beyond the
// centre of its last field.
const (
	narrowestArm, widestArm = 2.9 / 2, 3.9 / 2
	shortestArm, longestArm = 0.45, 1.35
)

// In millimetres.
const (
	// cornerFlat cuts across an inner corner, so that one LED faces the field there.
	cornerFlat = 8
	widthStep  = 0.1
)

var outlineCourse = course{quarters: outlineQuarters, sees: outlineSees, farthest: 1.4}

// outlineSees ranks all posts alike, since each stands beside its field.
func outlineSees(post Post, centres []Point, spacing, _ float64) (field int, rank float64) {
	field, _ = firstOnLine(post, centres, spacing)
	return field, 0
}

// outlineQuarters yields the outlines whose quarter is a whole number of LEDs. The
// widest come first, and of those the longest, since they leave most room for fingers.
// Boards are built to the first that fits, so this order must never change.
func outlineQuarters(board engine.Board, m Measures) iter.Seq[fenceQuarter] {
	pitch, field := float64(m.Pitch.Spacing()), fieldSpacing(board, m)
	tip, flat := float64(m.Ludo)/2, 0.0
	if board.Track/4%2 == 0 {
		flat = cornerFlat
	}
	cut := flat / math.Sqrt2
	// A wider arm has shorter sides, so the number of LEDs depends only on how far out the arm ends.
	ledsTo := func(end float64) float64 { return (2*end - 2*cut + flat) / pitch }
	// An LED on an arm's end that stands farther out than this shines past the arm, onto a distant
	// field of the next one. Skipping those outlines here keeps the search linear in the LEDs.
	outermost := (2 - sightWidth) * field
	return func(yield func(fenceQuarter) bool) {
		for half := math.Floor(widestArm*field/widthStep) * widthStep; half >= narrowestArm*field; half -= widthStep {
			if half-pitch > outermost {
				continue
			}
			for leds := math.Floor(ledsTo(tip + longestArm*field)); leds >= ledsTo(tip+shortestArm*field); leds-- {
				end := (leds*pitch-flat)/2 + cut
				bends := []Point{{half, end}, {-half, end}, {-half, half + cut}, {-half - cut, half}, {-end, half}}
				// An LED stands in the middle of a flat; a plain bend lies midway between two.
				toCorner := half + end - cut + flat/2
				if flat == 0 {
					bends, toCorner = append(bends[:3], bends[4]), toCorner+pitch/2
				}
				lead := math.Mod(toCorner, pitch)
				if half-min(lead, math.Mod(2*half-lead, pitch)) <= outermost && !yield(fenceQuarter{bends, lead}) {
					return
				}
			}
		}
	}
}
