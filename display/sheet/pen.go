package sheet

import (
	"image/color"

	"pawnlight/display/layout"
)

// pen is a canvas with a transform: an origin, a scale and a rotation. A part is drawn in its own coordinates, and placed by
// the pen.
type pen struct {
	canvas canvas
	origin point
	scale  float64
	turn   degrees
}

func penOn(c canvas) pen { return pen{canvas: c, scale: 1} }

func (p pen) onPage(q point) point { return p.origin.plus(q.times(p.scale).turned(p.turn)) }

func (p pen) at(q point) pen {
	p.origin = p.onPage(q)
	return p
}

func (p pen) scaled(by float64) pen {
	p.scale *= by
	return p
}

func (p pen) turned(by degrees) pen {
	p.turn += by
	return p
}

// fitting returns a pen that scales and centres a drawing of those bounds into room.
func (p pen) fitting(bounds, room box) pen {
	return p.at(room.centre()).scaled(min(room.size().x/bounds.size().x, room.size().y/bounds.size().y)).at(bounds.centre().times(-1))
}

func (p pen) upright() pen { return p.turned(-p.turn) }

func (p pen) style(s style) style {
	s.width *= p.scale
	s.dash *= p.scale
	return s
}

func (p pen) path(o outline, s style) {
	moved := outline{start: p.onPage(o.start), steps: make([]step, len(o.steps)), closed: o.closed}
	for i, st := range o.steps {
		moved.steps[i] = step{st.curved, p.onPage(st.first), p.onPage(st.second), p.onPage(st.to)}
	}
	p.canvas.path(moved, p.style(s))
}

func (p pen) line(s style, points ...point) { p.path(through(points...), s) }

func (p pen) circle(centre point, radius float64, s style) {
	p.canvas.circle(p.onPage(centre), radius*p.scale, p.style(s))
}

func (p pen) lamp(led layout.LED, centre point, radius float64, s style) {
	p.canvas.lamp(led, p.onPage(centre), radius*p.scale, p.style(s))
}

// clip needs a pen that is not turned.
func (p pen) clip(b box, draw func()) { p.canvas.clip(box{p.onPage(b.min), p.onPage(b.max)}, draw) }

// arrowhead has its middle at a point.
func (p pen) arrowhead(at point, toward degrees, size float64, c color.RGBA) {
	p.at(at).turned(toward).scaled(size).path(polygon(point{0.55, 0}, point{-0.45, 0.5}, point{-0.45, -0.5}), filled(c))
}

// text draws words with their capitals centred vertically on a point.
func (p pen) text(at point, words string, f font) {
	const halfCapital = 0.36
	if words == "" {
		return
	}
	at.y += f.size * halfCapital
	f.size *= p.scale
	p.canvas.text(label{f, words, p.onPage(at), p.turn})
}

// paragraph wraps words to a width from a top left corner, and returns its height.
func (p pen) paragraph(corner point, width float64, words string, f font) float64 {
	f.anchor = start
	lines := f.wrapAfter(0, words, width)
	for i, line := range lines {
		p.text(corner.plus(point{y: (float64(i) + 0.5) * f.leading()}), line, f)
	}
	return float64(len(lines)) * f.leading()
}
