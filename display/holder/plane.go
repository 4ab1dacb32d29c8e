package holder

import (
	"math"
	"slices"

	"pawnlight/display/layout"
)

// slack is room for rounding.
const slack = 1e-6

// along is the point so far from p in the direction of a unit vector.
func along(p, way layout.Point, distance float64) layout.Point {
	return layout.Point{X: p.X + way.X*distance, Y: p.Y + way.Y*distance}
}

func minus(p, q layout.Point) layout.Point { return along(p, q, -1) }

func dot(p, q layout.Point) float64 { return p.X*q.X + p.Y*q.Y }

func distance(p, q layout.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// toward is the unit vector from p to q.
func toward(p, q layout.Point) layout.Point {
	return along(layout.Point{}, minus(q, p), 1/distance(p, q))
}

// turned is the point after so many clockwise quarter turns about the centre.
func turned(p layout.Point, quarters int) layout.Point {
	for range quarters {
		p = layout.Point{X: -p.Y, Y: p.X}
	}
	return p
}

// rotated is a direction after a turn in radians, which is positive if clockwise.
func rotated(way layout.Point, turn float64) layout.Point {
	return along(along(layout.Point{}, way, math.Cos(turn)), turned(way, 1), math.Sin(turn))
}

// angleBetween is the turn from one direction to another in radians, positive if clockwise.
func angleBetween(from, to layout.Point) float64 {
	return math.Atan2(dot(turned(from, 1), to), dot(from, to))
}

// Rect has its sides along the axes.
type Rect struct{ Min, Max layout.Point }

// span is the smallest Rect that holds the points.
func span(first layout.Point, others ...layout.Point) Rect {
	r := Rect{first, first}
	for _, p := range others {
		r = Rect{layout.Point{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)}, layout.Point{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)}}
	}
	return r
}

func boundsOf(rects []Rect) Rect {
	bounds := rects[0]
	for _, r := range rects {
		bounds = span(bounds.Min, bounds.Max, r.Min, r.Max)
	}
	return bounds
}

// overlaps is false for two that only touch.
func (r Rect) overlaps(other Rect) bool {
	return min(r.Max.X-other.Min.X, other.Max.X-r.Min.X, r.Max.Y-other.Min.Y, other.Max.Y-r.Min.Y) > slack
}

// distanceTo is zero for a point inside.
func (r Rect) distanceTo(p layout.Point) float64 {
	return math.Hypot(max(r.Min.X-p.X, p.X-r.Max.X, 0), max(r.Min.Y-p.Y, p.Y-r.Max.Y, 0))
}

// outline lists the corners, clockwise, of the outside of rectangles that hang together.
func outline(rects []Rect) []layout.Point {
	var xs, ys []float64
	for _, r := range rects {
		xs, ys = append(xs, r.Min.X, r.Max.X), append(ys, r.Min.Y, r.Max.Y)
	}
	lines := func(all []float64) []float64 {
		slices.Sort(all)
		return slices.CompactFunc(all, func(a, b float64) bool { return math.Abs(a-b) < slack })
	}
	xs, ys = lines(xs), lines(ys)
	// The walk goes from node to node of the grid of all edges, with the deck on its right.
	covered := func(node, way, side layout.Point) bool {
		cell := along(along(node, way, 0.5), side, 0.5)
		i, j := int(math.Floor(cell.X)), int(math.Floor(cell.Y))
		return i >= 0 && j >= 0 && i+1 < len(xs) && j+1 < len(ys) && slices.ContainsFunc(rects, func(r Rect) bool {
			return r.distanceTo(layout.Point{X: (xs[i] + xs[i+1]) / 2, Y: (ys[j] + ys[j+1]) / 2}) == 0
		})
	}
	start, way := layout.Point{}, layout.Point{X: 1}
	for !covered(start, way, turned(way, 1)) {
		start.X++
	}
	var corners []layout.Point
	for node := start; len(corners) == 0 || node != start; {
		node = along(node, way, 1)
		switch {
		case !covered(node, way, turned(way, 1)):
			way = turned(way, 1)
		case covered(node, way, turned(way, 3)):
			way = turned(way, 3)
		default:
			continue
		}
		corners = append(corners, layout.Point{X: xs[int(node.X)], Y: ys[int(node.Y)]})
	}
	return corners
}
