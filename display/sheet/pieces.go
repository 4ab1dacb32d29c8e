package sheet

import (
	"cmp"
	"math"
	"slices"

	"pawnlight/display/layout"
)

// light is an LED, where it lies, and where a diagram shows it.
type light struct {
	led       layout.LED
	at, shown point
}

// piece is a straight length of strip. Its ends may be dark LEDs, which lights leaves out.
type piece struct {
	first, last layout.LED
	// from and to are where a diagram shows its ends.
	from, to point
	lights   []light
}

func (p piece) count() int { return int(p.last-p.first) + 1 }

// pieces finds where the strip has to be cut: wherever its next LED does not lie
// straight ahead, at the strip's pitch.
func (b board) pieces() []piece {
	strip := b.strip()
	var lights []light
	for _, place := range strip.Places() {
		for i, at := range strip.Lights(place) {
			lights = append(lights, light{strip.LEDs(place)[i], pointOf(at), pointOf(at).plus(b.look().toField(place))})
		}
	}
	slices.SortFunc(lights, func(a, b light) int { return cmp.Compare(a.led, b.led) })
	pitch := 1 / float64(strip.PerField())
	var pieces []piece
	for _, next := range lights {
		if len(pieces) == 0 || !pieces[len(pieces)-1].reaches(next, pitch) {
			pieces = append(pieces, piece{first: next.led, from: next.shown})
		}
		open := &pieces[len(pieces)-1]
		open.last, open.to, open.lights = next.led, next.shown, append(open.lights, next)
	}
	if b.Kind() == layout.Grid {
		for i := range pieces {
			pieces[i].spanRow(b.Reach(), pitch)
		}
	}
	return pieces
}

// slack is the tolerance for floating-point comparisons.
const slack = 1e-6

// stride is the vector from one LED to the next, if the strip runs straight between two lights.
func stride(from, to light) point { return to.at.minus(from.at).times(1 / float64(to.led-from.led)) }

func (p piece) reaches(next light, pitch float64) bool {
	ahead := stride(p.lights[len(p.lights)-1], next)
	if len(p.lights) > 1 {
		return ahead.minus(stride(p.lights[0], p.lights[1])).length() < slack
	}
	return math.Abs(ahead.length()-pitch) < slack
}

// spanRow extends a grid's row over the light square at its end, if the strip runs under light squares too.
func (p *piece) spanRow(reach, pitch float64) {
	if p.count() == len(p.lights) {
		return
	}
	step := stride(p.lights[0], p.lights[1])
	if math.Abs(step.x*step.y) > slack {
		return
	}
	room := func(from light, way point) layout.LED {
		toEdge := reach - (from.at.x*way.x+from.at.y*way.y)/pitch
		if toEdge > 2 || toEdge < 1 {
			return 0
		}
		return layout.LED(toEdge / pitch)
	}
	before, after := min(room(p.lights[0], step.times(-1)), p.first), room(p.lights[len(p.lights)-1], step)
	p.first, p.from = p.first-before, p.from.minus(step.times(float64(before)))
	p.last, p.to = p.last+after, p.to.plus(step.times(float64(after)))
}
