package holder

import (
	"math"
	"slices"

	"pawnlight/display/layout"
)

// slack is the tolerance for floating-point comparisons.
const slack = 1e-6

func minus(p, q layout.Point) layout.Point { return p.Plus(q, -1) }

func dot(p, q layout.Point) float64 { return p.X*q.X + p.Y*q.Y }

func distance(p, q layout.Point) float64 { return minus(p, q).Length() }

// toward is the unit vector from p to q.
func toward(p, q layout.Point) layout.Point {
	return layout.Point{}.Plus(minus(q, p), 1/distance(p, q))
}

// rotated is a direction after a turn in radians, which is positive if clockwise.
func rotated(way layout.Point, turn float64) layout.Point {
	return layout.Point{}.Plus(way, math.Cos(turn)).Plus(way.Turned(1), math.Sin(turn))
}

// angleBetween is the turn from one direction to another in radians, positive if clockwise.
func angleBetween(from, to layout.Point) float64 {
	return math.Atan2(dot(from.Turned(1), to), dot(from, to))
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

// outline lists the corners, clockwise, of the outer boundary of a connected set of rectangles.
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
		cell := node.Plus(way, 0.5).Plus(side, 0.5)
		i, j := int(math.Floor(cell.X)), int(math.Floor(cell.Y))
		return i >= 0 && j >= 0 && i+1 < len(xs) && j+1 < len(ys) && slices.ContainsFunc(rects, func(r Rect) bool {
			return r.distanceTo(layout.Point{X: (xs[i] + xs[i+1]) / 2, Y: (ys[j] + ys[j+1]) / 2}) == 0
		})
	}
	start, way := layout.Point{}, layout.Point{X: 1}
	for !covered(start, way, way.Turned(1)) {
		start.X++
	}
	var corners []layout.Point
	for node := start; len(corners) == 0 || node != start; {
		node = node.Plus(way, 1)
		switch {
		case !covered(node, way, way.Turned(1)):
			way = way.Turned(1)
		case covered(node, way, way.Turned(3)):
			way = way.Turned(3)
		default:
			continue
		}
		corners = append(corners, layout.Point{X: xs[int(node.X)], Y: ys[int(node.Y)]})
	}
	return corners
}
