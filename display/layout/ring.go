package layout

import (
	"slices"

	"pawnlight/engine"
)

// How far outside the playing area a ring's parts lie, in fields. Outside it,
// the four sides cannot run into each other at the corners.
const (
	ringStripDepth = 0.45
	ringFieldDepth = 1.35
	ringDieDepth   = 3.15
)

func ringField(board engine.Board, p engine.Place, depth float64) span {
	side, along := quarter(board, p.Seat), int(p.Index)
	switch p.Area {
	case engine.Track:
		fields := board.Track / 4
		side, along = along/fields, board.Home+engine.BaseSize+along%fields
	case engine.Base:
		along += board.Home
	default:
	}
	reach := float64(fieldsPerSide(board)) / 2
	return span{Point{reach - 0.5 - float64(along), reach + depth}, Point{X: -1}}.turned(side)
}

// ringDie runs on from the corner at which the ring ends, outside yellow's home.
func ringDie(reach float64, p engine.Place) span {
	return span{Point{reach - 0.5 - float64(p.Index), reach + ringDieDepth}, Point{X: -1}}
}

// ringSquares is a draughts board inside a ring, measured in LEDs.
type ringSquares struct {
	// width is that of a square; before and after are what a side has left over,
	// at the end by file a or rank 1 and at the other.
	width, before, after int
	perField             int
}

// ringSquares reads the measures off the map, so that they hold for any wiring.
func (l *Layout) ringSquares() ringSquares {
	width := max(len(l.LEDs(engine.File.At(0)))/2, 1)
	spare := max(len(l.LEDs(engine.Side.Of(engine.White, 0))), 2)
	r := ringSquares{width: width, before: spare / 2, after: spare - spare/2, perField: max(width/2, 1)}
	if side, fields := width*squaresPerRow+spare, fieldsPerSide(l.board); side%fields == 0 {
		r.perField = side / fields
	}
	return r
}

func (r ringSquares) fields(leds int) float64 { return float64(leds) / float64(r.perField) }

func (r ringSquares) reach() float64 { return r.fields(r.before+r.width*squaresPerRow+r.after) / 2 }

// line is how far right of the centre a file lies, or how far beyond it a rank.
func (r ringSquares) line(index uint8) float64 {
	return r.fields(r.before) + r.fields(r.width)*(float64(index)+0.5) - r.reach()
}

func (r ringSquares) centre(p engine.Place) Point {
	switch p.Area {
	case engine.File:
		return Point{X: r.line(p.Index)}
	case engine.Rank:
		return Point{Y: -r.line(p.Index)}
	case engine.Side:
		return Point{Y: r.edge(p.Seat)}
	default:
		return Point{r.line(p.File().Index), -r.line(p.Rank().Index)}
	}
}

func (r ringSquares) edge(seat engine.Seat) float64 {
	if seat == engine.Black {
		return -r.reach() - ringStripDepth
	}
	return r.reach() + ringStripDepth
}

func (r ringSquares) lights(p engine.Place, count int) []Point {
	at, width := r.centre(p), r.fields(r.width)
	near, far := r.edge(engine.White), r.edge(engine.Black)
	var first, second span
	switch p.Area {
	case engine.File:
		first, second = span{Point{at.X, near}, Point{X: width}}, span{Point{at.X, far}, Point{X: width}}
	case engine.Rank:
		first, second = span{Point{far, at.Y}, Point{Y: -width}}, span{Point{near, at.Y}, Point{Y: -width}}
	default:
		before, after := r.fields(r.before), r.fields(r.after)
		first = span{Point{before/2 - r.reach(), at.Y}, Point{X: before}}
		second = span{Point{r.reach() - after/2, at.Y}, Point{X: after}}
	}
	return slices.Concat(first.spread(count/2), second.spread(count-count/2))
}
