package calibrate

import (
	"maps"
	"math"
	"slices"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// The odds in this file only choose what to ask first. Poor ones cost presses,
// but every guess that fits on the strip can still be reached.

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
		guesses = q.anywhere(q.dieOdds(), q.straight(engine.Faces, forward), q.straight(engine.Faces, backward))
	default:
		guesses = q.sideGuesses()
	}
	if q.isOptional(next) && !slices.ContainsFunc(q.places(), func(p engine.Place) bool { return p.Area == next.Area && q.found[p] != nil }) {
		guesses = append(guesses, guess{odds: 0.02})
	}
	return guesses
}

// heading is the way along the strip in which a run's places follow each other.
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

func (g guess) heading() heading {
	if g.led(1) < g.led(0) {
		return backward
	}
	return forward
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

// anywhere slides shapes along the strip, and keeps where they lie on free LEDs
// and have any odds.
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

// fieldOdds expects the strip to go on as it went, else to skip a few LEDs or turn
// round, else to take up again past the furthest LED so far.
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

// nearness falls off with a gap, which counts only if it has the sign of step.
func nearness(gap, step layout.LED) float64 {
	if step < 0 {
		gap = -gap
	}
	if gap < 0 {
		return 0
	}
	return 1 / (1 + float64(gap)*(1+float64(gap)/4))
}

const sides = 4

// sideGuesses lays a ring's next side where the others would still fit.
func (q search) sideGuesses() []guess {
	places := (len(q.places()) - engine.Faces) / sides
	length, taken := places*q.perField, q.taken()
	odds := func(g guess) float64 {
		if roomFor(length, taken[:g.origin])+roomFor(length, taken[int(g.origin)+length:]) < sides-1-len(q.laid) {
			return 0
		}
		return q.sideOdds(g, length)
	}
	if len(q.laid) > 0 {
		return q.anywhere(odds, q.straight(places, q.laid[0].heading()))
	}
	return q.anywhere(odds, q.straight(places, forward), q.straight(places, backward))
}

// roomFor counts the runs of a length that the free LEDs could hold.
func roomFor(length int, taken []bool) int {
	runs, free := 0, 0
	for _, isTaken := range taken {
		if free++; isTaken {
			free = 0
		} else if free == length {
			runs, free = runs+1, 0
		}
	}
	return runs
}

// sideOdds expects few spare LEDs at a corner, and as many at one as at another.
func (q search) sideOdds(g guess, length int) float64 {
	if len(q.laid) == 0 {
		return firstSideOdds(int(g.origin), length, q.count)
	}
	spare, corners := spareBefore(q.laid, g, length)
	odds := 0.0005
	if spare >= 0 {
		odds += math.Pow(0.75, spare) / float64(corners)
	}
	if len(q.laid) > 1 {
		if first, _ := spareBefore(q.laid[:1], q.laid[1], length); spare == first {
			odds++
		}
	}
	return odds
}

// firstSideOdds expects yellow's side to follow none to three others, with the
// strip's spare LEDs shared out fairly evenly before, between and after them.
func firstSideOdds(origin, length, count int) float64 {
	spare := float64(count - sides*length)
	odds := 0.5 / max(spare, 25)
	if spare > 2*float64(length) {
		spare = float64(length) // the rest is most likely an uncut tail
	}
	for before := range sides {
		if unused := float64(origin - before*length); unused >= 0 && unused <= spare {
			miss := (unused - spare*(0.25+0.13*float64(before))) / (1 + spare/4)
			odds += math.Exp(-miss * miss / 2)
		}
	}
	return odds
}

// spareBefore is the spare LEDs at the corner before the next side. If the strip
// begins at that corner, it is the mean of the corners from there to the first side.
func spareBefore(laid []guess, next guess, length int) (spare float64, corners int) {
	ahead := func(from, to guess) float64 { return float64(to.origin-from.origin) * float64(next.heading()) }
	if distance := ahead(laid[len(laid)-1], next); distance > 0 {
		return distance - float64(length), 1
	}
	corners = sides - len(laid)
	return ahead(next, laid[0])/float64(corners) - float64(length), corners
}

// dieOdds expects the die just past the ring's end, else just before its start.
func (q search) dieOdds() func(guess) float64 {
	leds := slices.Concat(slices.Collect(maps.Values(q.found))...)
	after, before := slices.Max(leds)+1, slices.Min(leds)-layout.LED(engine.Faces*q.perField)
	return func(g guess) float64 {
		return 0.002 + nearness(g.origin-after, 1) + 0.5*nearness(before-g.origin, 1)
	}
}
