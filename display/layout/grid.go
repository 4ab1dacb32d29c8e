package layout

import (
	"math"
	"slices"

	"pawnlight/engine"
)

// grid is a draughts board with so many rows of LEDs under each square.
type grid struct{ rows int }

func gridShape(l *Layout) shape {
	rows := l.blockRows()
	return shape{placer: grid{rows}, perField: len(l.LEDs(darkSquare(0))) / rows, reach: squaresPerRow / 2}.within(0.6, 0.6)
}

func (grid) centre(square engine.Place) Point { return gridSquare(square) }

func (g grid) lights(square engine.Place, leds []LED) (points []Point) {
	for _, middle := range (span{gridSquare(square), Point{Y: -1}}).spread(g.rows) {
		points = append(points, span{middle, rightward}.spread(len(leds)/g.rows)...)
	}
	return points
}

func gridSquare(square engine.Place) Point {
	const middle = (squaresPerRow - 1) / 2.0
	return Point{float64(square.File().Index) - middle, middle - float64(square.Rank().Index)}
}

// blockRows is the number of LED rows under each square: 1 if a square's LEDs are consecutive, else the side of its block.
func (l *Layout) blockRows() int {
	perSquare := len(l.LEDs(darkSquare(0)))
	side, scattered := int(math.Sqrt(float64(perSquare))), false
	for _, square := range l.places {
		leds := l.LEDs(square)
		if len(leds) != side*side {
			return 1
		}
		scattered = scattered || int(slices.Max(leds)-slices.Min(leds)) >= perSquare
	}
	if !scattered {
		return 1
	}
	return side
}

// gridMap lists the rows of a block from White's side.
func gridMap(spec Spec, _ engine.Board, strip *reel) Map {
	leds, block := Map{}, max(spec.Block, 1)
	strip.perField *= block
	for i := range squaresPerRow * block {
		rank := i / block
		if spec.Corner == A8 || spec.Corner == H8 {
			rank = squaresPerRow - 1 - rank
		}
		squares := row(engine.Square.At(rank*squaresPerRow), squaresPerRow)
		if spec.Squares == darkSquares {
			squares = slices.DeleteFunc(squares, isLight)
		}
		fromFileH := spec.Corner == H1 || spec.Corner == H8
		strip.assign(leds, squares, fromFileH != (spec.Snake && i%2 == 1))
	}
	for square := range leds {
		if isLight(square) {
			delete(leds, square)
		} else if spec.Corner == A8 || spec.Corner == H8 {
			rows := slices.Collect(slices.Chunk(leds[square], strip.perField))
			slices.Reverse(rows)
			leds[square] = slices.Concat(rows...)
		}
	}
	return leds
}

func isLight(square engine.Place) bool { return (square.File().Index+square.Rank().Index)%2 == 1 }
