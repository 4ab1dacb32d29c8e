package holder

import (
	"math"

	"pawnlight/display/layout"
)

// In millimetres.
const (
	// trayDepth is the deck in front of the die. Behind it, a base's pawns may be near.
	trayDepth = 12
	// earReach is the deck on each side of the input's leads, and beyond their tie.
	earReach = 8
)

// Deck lists the corners of the deck's outer edge, clockwise. Ring is its inner edge.
func (d *Design) Deck() []layout.Point { return outline(d.deckUnder(0, math.Inf(1))) }

// deckUnder returns rectangles that cover the deck between two lengths of the path. The inside of Ring must still be
// subtracted.
func (d *Design) deckUnder(start, end float64) []Rect {
	var rects []Rect
	for i, run := range d.Path {
		if start >= run.Start+run.Straight() || end <= run.Start {
			continue
		}
		var from, to layout.Point
		front, back := 0.0, float64(DeckWidth)
		switch run.Role {
		case Input:
			from, to, front, back = d.Tie.Plus(run.Way, -earReach), run.To, earReach, earReach
		case Die:
			from, to, front, back = d.Ring[0].At, run.To.Plus(run.Way, wallDepth), trayDepth, wallDepth
		case Wall:
			if math.Abs(run.Way.X*run.Way.Y) > slack {
				continue // the flat of an inner corner stands on its neighbours' decks
			}
			from, to = d.Ring[i-1].At.Plus(run.Way, -DeckWidth), d.Ring[i%len(d.Ring)].At.Plus(run.Way, DeckWidth)
			if d.isOutermost(run) {
				back += max(d.Edge-d.reach(), 0)
			}
		}
		if start > run.Start {
			from = run.at(start)
		}
		if end < run.Start+run.Straight() {
			to = run.at(end)
		}
		rects = append(rects, span(from.Plus(run.Facing, front), to.Plus(run.Facing, -back)))
	}
	return rects
}

// isOutermost reports whether a run is a frame's side or the end of an outline's arm, which have the skirt.
func (d *Design) isOutermost(run Run) bool {
	return run.Role == Wall && math.Abs(dot(run.From, run.Facing)+d.reach()) < slack
}
