package sheet

import (
	"image/color"
	"math"

	"pawnlight/display/layout"
)

// canvas is the drawing backend, SVG or PDF. Its units are the page's, with Y pointing down.
type canvas interface {
	path(outline, style)
	circle(centre point, radius float64, s style)
	// lamp is a circle that stands for an LED.
	lamp(led layout.LED, centre point, radius float64, s style)
	text(label)
	// clip hides whatever draw puts outside the box.
	clip(b box, draw func())
}

type point struct{ x, y float64 }

func pointOf(p layout.Point) point { return point{p.X, p.Y} }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) bearing() degrees      { return degrees(math.Atan2(p.y, p.x) * 180 / math.Pi) }

func (p point) turned(by degrees) point {
	sin, cos := math.Sincos(float64(by) * math.Pi / 180)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// degrees turn clockwise, from pointing right.
type degrees float64

func polar(radius float64, angle degrees) point { return point{x: radius}.turned(angle) }

type box struct{ min, max point }

func boxAround(centre point, width, height float64) box {
	half := point{width / 2, height / 2}
	return box{centre.minus(half), centre.plus(half)}
}

func square(reach float64) box { return boxAround(point{}, 2*reach, 2*reach) }

func (b box) size() point          { return b.max.minus(b.min) }
func (b box) centre() point        { return b.min.plus(b.max).times(0.5) }
func (b box) grown(by float64) box { return box{b.min.minus(point{by, by}), b.max.plus(point{by, by})} }

func (b box) times(k float64) box { return box{b.min.times(k), b.max.times(k)} }

func (b box) holds(p point) bool {
	return p.x >= b.min.x && p.x <= b.max.x && p.y >= b.min.y && p.y <= b.max.y
}

func (b box) overlaps(other box) bool {
	return b.min.x < other.max.x && other.min.x < b.max.x && b.min.y < other.max.y && other.min.y < b.max.y
}

func (b box) with(p point) box {
	return box{point{min(b.min.x, p.x), min(b.min.y, p.y)}, point{max(b.max.x, p.x), max(b.max.y, p.y)}}
}

// outline is one unbroken line of straight and curved steps.
type outline struct {
	start  point
	steps  []step
	closed bool
}

// step is a cubic Bézier curve if it is curved, else a straight line.
type step struct {
	curved            bool
	first, second, to point
}

func through(points ...point) outline {
	o := outline{start: points[0]}
	for _, p := range points[1:] {
		o = o.line(p)
	}
	return o
}

func polygon(points ...point) outline { return through(points...).close() }

func (o outline) line(to point) outline {
	o.steps = append(o.steps, step{to: to})
	return o
}

func (o outline) curve(first, second, to point) outline {
	o.steps = append(o.steps, step{true, first, second, to})
	return o
}

// arc goes on along a circle; it first draws a line to the arc's beginning.
func (o outline) arc(centre point, radius float64, from, to degrees) outline {
	o = o.line(centre.plus(polar(radius, from)))
	pieces := math.Ceil(math.Abs(float64(to-from)) / 90)
	sweep := (to - from) / degrees(pieces)
	handle := radius * 4 / 3 * math.Tan(float64(sweep)*math.Pi/720)
	for range int(pieces) {
		a, b := centre.plus(polar(radius, from)), centre.plus(polar(radius, from+sweep))
		o = o.curve(a.plus(polar(handle, from+90)), b.minus(polar(handle, from+sweep+90)), b)
		from += sweep
	}
	return o
}

func (o outline) close() outline {
	o.closed = true
	return o
}

func arc(centre point, radius float64, from, to degrees) outline {
	return through(centre.plus(polar(radius, from))).arc(centre, radius, from, to)
}

func (b box) rounded(radius float64) outline {
	if radius == 0 {
		return polygon(b.min, point{b.max.x, b.min.y}, b.max, point{b.min.x, b.max.y})
	}
	in := b.grown(-radius)
	return arc(in.min, radius, 180, 270).arc(point{in.max.x, in.min.y}, radius, 270, 360).
		arc(in.max, radius, 0, 90).arc(point{in.min.x, in.max.y}, radius, 90, 180).close()
}

// style paints a shape. A zero colour paints nothing, and a zero dash is a solid line.
type style struct {
	fill, stroke color.RGBA
	width, dash  float64
}

func filled(c color.RGBA) style                 { return style{fill: c} }
func stroked(c color.RGBA, width float64) style { return style{stroke: c, width: width} }

// anchor says which part of a text is at its position.
type anchor uint8

const (
	middle anchor = iota
	start
	end
)

type font struct {
	size   float64
	colour color.RGBA
	bold   bool
	anchor anchor
}

// label is a line of text, at a point on its baseline.
type label struct {
	font
	words string
	at    point
	turn  degrees
}
