package layout

import "pawnlight/engine"

// Point is a spot on the board, seen from yellow's or White's seat. It counts
// fields from the board's centre: X to the right and Y toward the viewer.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point, times float64) Point { return Point{p.X + q.X*times, p.Y + q.Y*times} }

// turned is the point after so many clockwise quarter turns about the centre.
func (p Point) turned(quarters int) Point {
	for range quarters {
		p = Point{-p.Y, p.X}
	}
	return p
}

var (
	rightward = Point{X: 1}
	downward  = Point{Y: 1}
)

// PerField is the number of LEDs along a field, and so a field's width in LED pitches.
func (l *Layout) PerField() int {
	switch {
	case l.kind == Grid:
		return len(l.LEDs(darkSquare(0)))
	case l.game == engine.Draughts:
		return l.ringSquares().perField
	default:
		return len(l.LEDs(engine.Track.At(0)))
	}
}

// Reach is half the width of the playing area, in fields. A ring lies just
// outside it, and a die lies below it.
func (l *Layout) Reach() float64 {
	switch {
	case l.kind == Grid:
		return squaresPerRow / 2
	case l.game == engine.Draughts:
		return l.ringSquares().reach()
	case l.kind == Ring:
		return float64(fieldsPerSide(l.board)) / 2
	default:
		return crossOf(l.board).reach()
	}
}

// Centre is the middle of a place of the layout's game, whether it has LEDs or not.
// That of a file, a rank or a side is in the middle of its line of squares or its edge.
func (l *Layout) Centre(p engine.Place) Point {
	switch {
	case l.kind == Grid:
		return gridSquare(p)
	case l.kind != Ring:
		return crossOf(l.board).field(p).middle
	case p.Area == engine.Die:
		return ringDie(l.Reach(), p).middle
	case l.game == engine.Draughts:
		return l.ringSquares().centre(p)
	default:
		return ringField(l.board, p, ringFieldDepth).middle
	}
}

// Lights says where each of LEDs(p) lies. On a ring and a cross they are beside
// the field, where a pawn does not cover them.
func (l *Layout) Lights(p engine.Place) []Point {
	count := len(l.LEDs(p))
	switch {
	case l.kind == Grid:
		return span{gridSquare(p), rightward}.spread(count)
	case l.kind != Ring:
		return crossOf(l.board).lights(p, count)
	case p.Area == engine.Die:
		return ringDie(l.Reach(), p).spread(count)
	case l.game == engine.Draughts:
		return l.ringSquares().lights(p, count)
	default:
		return ringField(l.board, p, ringStripDepth).spread(count)
	}
}

// span is the piece of strip at a place: its middle, and the step from end to end.
type span struct{ middle, along Point }

func (s span) turned(quarters int) span {
	return span{s.middle.turned(quarters), s.along.turned(quarters)}
}

// spread spaces count LEDs evenly along the span.
func (s span) spread(count int) []Point {
	points := make([]Point, count)
	for i := range points {
		points[i] = s.middle.plus(s.along, (float64(i)+0.5)/float64(count)-0.5)
	}
	return points
}

func gridSquare(square engine.Place) Point {
	const middle = (squaresPerRow - 1) / 2.0
	return Point{float64(square.File().Index) - middle, middle - float64(square.Rank().Index)}
}
