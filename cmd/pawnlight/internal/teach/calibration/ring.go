package calibration

import (
	"slices"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

const sides = 4

// Up to this many unused LEDs count as usual: before the layout's first, and at
// a corner or beside the die.
const (
	usualLead  = 8
	usualSpare = 3
)

// spareOdds weighs a number of spare LEDs: 1 up to the usual number, and falling quickly beyond.
func spareOdds(spare, usual int) float64 {
	switch over := float64(spare - usual); {
	case spare < 0:
		return 0
	case over <= 0:
		return 1
	default:
		return 0.2 / (over * over)
	}
}

// loop is the stretch of the strip from a ring's first field to its last. Its ends
// meet on the board, at a corner or in the middle of a side.
type loop struct{ first, last layout.LED }

func (l loop) length() int { return int(l.last-l.first) + 1 }

// step moves a number of LEDs round the loop, wrapping at its ends.
func (l loop) step(from layout.LED, leds int, h heading) layout.LED {
	length := layout.LED(l.length())
	return l.first + ((from-l.first+layout.LED(leds)*layout.LED(h))%length+length)%length
}

// isLoop reports whether the strip goes round the board in one piece.
func (f facts) isLoop() bool { return f.way == way{layout.Ring, byCorners} || f.way.kind.IsFence() }

func (f facts) dieLength() int { return engine.Faces * f.perField }

// sideGuesses lists where the next side may lie. Yellow's can be anywhere on the loop; each other follows the one before,
// after some of the loop's spare LEDs.
func (q search) sideGuesses() []guess {
	var guesses []guess
	if len(q.laid) == 0 {
		for led := q.ring.first; led <= q.ring.last; led++ {
			guesses = append(guesses, q.side(led, forward, 1)...)
			guesses = append(guesses, q.side(led, backward, 1)...)
		}
		return guesses
	}
	last, spare := q.laid[len(q.laid)-1], q.ring.length()-q.needed()
	for _, g := range q.laid {
		spare -= g.spare
	}
	rest := cornerOdds(sides-len(q.laid), spare)
	for here := range spare + 1 {
		from := q.ring.step(last.led(0), q.needed()/sides+here, last.heading)
		for _, g := range q.side(from, last.heading, spareOdds(here, usualSpare)*rest[spare-here]) {
			g.spare = here
			guesses = append(guesses, g)
		}
	}
	return guesses
}

// side is the guess that a side begins at an LED. There is none if a field would then
// straddle the loop's ends, or if either end would belong to no field.
func (q search) side(from layout.LED, h heading, odds float64) []guess {
	g := guess{heading: h, odds: odds}
	for along := 0; along < q.needed()/sides; along += q.perField {
		led := q.ring.step(from, along, h)
		if int(q.ring.last-led) < q.perField-1 {
			return nil
		}
		g.offsets = append(g.offsets, led)
	}
	if len(q.laid) == sides-1 {
		taken := q.taken()
		for _, end := range []layout.LED{q.ring.first, q.ring.last - layout.LED(q.perField-1)} {
			if !taken[end] && !slices.Contains(g.offsets, end) {
				return nil
			}
		}
	}
	return []guess{g}
}

// cornerOdds returns, for each total from 0 to most, the odds that the corners together hold that many spare LEDs.
func cornerOdds(corners, most int) []float64 {
	odds := make([]float64, most+1)
	odds[0] = 1
	for range corners {
		next := make([]float64, len(odds))
		for sum := range next {
			for here := range sum + 1 {
				next[sum] += spareOdds(here, usualSpare) * odds[sum-here]
			}
		}
		odds = next
	}
	return odds
}

// dieGuesses expects the die just past the ring's end, or just before its start.
func (q search) dieGuesses() []guess {
	odds := func(g guess) float64 {
		return 0.002 + spareOdds(int(g.origin-q.ring.last)-1, usualSpare) + spareOdds(int(q.ring.first-g.origin)-q.dieLength(), usualSpare)
	}
	guesses := q.anywhere(odds, q.straight(engine.Faces, forward), q.straight(engine.Faces, backward))
	for i, g := range guesses {
		if g.led(1) < g.led(0) {
			guesses[i].heading = backward
		}
	}
	return guesses
}
