package calibration

import (
	"slices"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// A guess's odds only decide what is asked first. Wrong odds cost presses, but every guess that fits on the strip can still
// be reached.

// guess lists the ways in which the next run may lie.
func (q search) guess() []guess {
	next := q.left[0]
	var guesses []guess
	switch {
	case q.way.method == byFields:
		guesses = q.anywhere(q.fieldOdds(), q.straight(1, forward))
	case q.way.kind == layout.Grid:
		guesses = q.gridGuesses()
	case next.Area == engine.Die:
		guesses = q.dieGuesses()
	default:
		guesses = q.sideGuesses()
	}
	if q.isOptional(next) && !slices.ContainsFunc(q.places(), func(p engine.Place) bool { return p.Area == next.Area && q.found[p] != nil }) {
		guesses = append(guesses, guess{odds: 0.02})
	}
	return guesses
}

// heading is the direction along the strip in which a run's places follow each other.
type heading layout.LED

const (
	forward  heading = 1
	backward heading = -1
)

// straight is the offsets of so many places side by side, the lowest being 0.
func (q search) straight(places int, h heading) []layout.LED {
	offsets := make([]layout.LED, places)
	for i := range offsets {
		offsets[i] = layout.LED(i * q.perField)
	}
	if h == backward {
		slices.Reverse(offsets)
	}
	return offsets
}

// taken marks the LEDs that have a place.
func (q search) taken() []bool {
	taken := make([]bool, q.count)
	for _, leds := range q.found {
		for _, led := range leds {
			taken[led] = true
		}
	}
	return taken
}

// anywhere gives a guess for each position of each shape that covers only free LEDs
// and has odds above zero.
func (q search) anywhere(odds func(guess) float64, shapes ...[]layout.LED) []guess {
	var guesses []guess
	taken := q.taken()
	for _, shape := range shapes {
		length := int(slices.Max(shape)) + q.perField
		for origin := 0; origin+length <= q.count; origin++ {
			g := guess{offsets: shape, origin: layout.LED(origin)}
			if slices.Contains(taken[origin:origin+length], true) {
				continue
			}
			if g.odds = odds(g); g.odds > 0 {
				guesses = append(guesses, g)
			}
		}
	}
	return guesses
}

// fieldOdds ranks the candidates for the next field: first the next LED in the same direction, then a small skip or a
// reversal, then the LED after the highest one so far.
func (q search) fieldOdds() func(guess) float64 {
	step := layout.LED(q.perField)
	last, furthest, stride := -step, -step, step
	for _, g := range q.laid {
		last, furthest, stride = g.origin, max(furthest, g.origin), g.origin-last
	}
	if stride < 0 {
		step = -step
	}
	steady := len(q.laid) >= 3 && q.laid[len(q.laid)-3].origin == last-2*stride
	return func(g guess) float64 {
		odds := 0.002 + nearness(g.origin-last-step, step) + 0.6*nearness(last-step-g.origin, step)
		if steady && g.origin == last+stride {
			odds += 2
		}
		return odds + 0.3*nearness(g.origin-furthest-layout.LED(q.perField), 1)
	}
}

// nearness is 1 for no gap and falls as the gap grows. It is 0 for a gap against the direction of step.
func nearness(gap, step layout.LED) float64 {
	if step < 0 {
		gap = -gap
	}
	if gap < 0 {
		return 0
	}
	return 1 / (1 + float64(gap)*(1+float64(gap)/4))
}
