package display

import "pawnlight/engine"

// paintStandIn shows the base and home of one seat on a bare track: the base on the free fields after
// its start, and the home on those that lie beside it on a cross, from the arm's tip inward.
// A pawn there is no brighter than a glow.
func (c *canvas) paintStandIn(place engine.Place, light colour, on layer) {
	if place.Seat != c.focus() {
		return
	}
	if on >= moverLayer {
		level := between(0.5, 1, light.peak()/c.top) * c.glow()
		light, on = light.times(level/light.peak()), pointerLayer
	}
	if place.Area == engine.Base {
		c.paint(c.freeField(c.origin(place.Seat), 1, int(place.Index)), light, on)
	} else {
		c.paint(c.freeField(c.tip(place.Seat)-1, -1, int(place.Index)), light, on)
	}
}

// focus is the seat that the scene is about.
func (c *canvas) focus() engine.Seat {
	switch view := c.view; {
	case len(view.Routes) > 0:
		return view.Routes[0].Seat
	case len(view.Put) > 0:
		return view.Put[int(c.elapsed/breathPeriod)%len(view.Put)].Seat
	default:
		return view.Position.Turn
	}
}

// freeField is the nth field without a pawn, going on from one field in a direction.
func (c *canvas) freeField(at, direction, nth int) engine.Place {
	for range c.fields {
		at += direction
		if c.occupied&(1<<c.field(at).Index) == 0 {
			if nth--; nth < 0 {
				break
			}
		}
	}
	return c.field(at)
}
