package display

import (
	"slices"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// pointAt shines white at a place on a fence. Where a pawn's light is in the way, the
// white moves to both sides of it, so a home's field never loses one of its two lights.
func (c *canvas) pointAt(place engine.Place, level float32) {
	for i, r := range c.spotAt(place) {
		if c.leds[r.led].layer < moverLayer {
			c.fill(c.spotAt(place)[i:i+1], white.times(level), pointerLayer)
		} else if !r.borrowed {
			c.flank(r, white.times(level), moverLayer)
		}
	}
	c.standOut(place)
}

// standOut brightens a pawn that is in a pointer's way, to tell it from its neighbours. Where fields are
// shared, a bright pawn also marks a move's end, so a pointer that still has an LED of its own brightens none.
func (c *canvas) standOut(place engine.Place) {
	if c.canShare() && slices.ContainsFunc(c.spotAt(place), func(r ray) bool { return !r.borrowed && c.leds[r.led].layer < moverLayer }) {
		return
	}
	for _, r := range c.spotAt(place) {
		c.swellTo(r, c.top)
	}
}

// flank lights the nearest LED on each side of one, skipping those whose layer is over or higher.
func (c *canvas) flank(of ray, light colour, over layer) {
	for _, way := range [...]int{-1, 1} {
		c.fill(spot{{led: c.nextBelow(of.led, way, over), weight: 1}}, light, pointerLayer)
	}
}

// nextBelow is the next LED along the rim, one way or the other, whose layer is below a given one.
func (c *canvas) nextBelow(led layout.LED, way int, limit layer) layout.LED {
	for n := 1; n < len(c.rim); n++ {
		if next := c.rim[wrap(c.onRim[led]+way*n, len(c.rim))]; c.leds[next].layer < limit {
			return next
		}
	}
	return led
}

// pulseAt marks where a pawn is, or is to be put: its own light swells, or else a white one does.
// The white never goes dark, so any single frame shows it.
func (c *canvas) pulseAt(place engine.Place, life float32) {
	if !c.showsPawn(place) {
		c.pointAt(place, between(c.glow(), c.lively(0.3), life))
		return
	}
	for _, r := range c.spotAt(place) {
		c.swellTo(r, c.lively(life))
	}
}

// swellTo changes the level of a pawn's LED, and keeps its colour.
func (c *canvas) swellTo(r ray, level float32) {
	if led := &c.leds[r.led]; !r.borrowed && led.layer >= moverLayer {
		led.colour = led.times(level * r.weight / led.peak())
	}
}

func (c *canvas) showsPawn(place engine.Place) bool {
	return c.has(place) && c.topLayer(c.spotAt(place)) >= moverLayer
}

// merge reports whether white lights at two places would look like one: at most one LED lies between them, not counting pawns'.
func (c *canvas) merge(a, b engine.Place) bool {
	if c.showsPawn(a) || c.showsPawn(b) {
		return false
	}
	for _, r := range c.spotAt(a) {
		for _, way := range [...]int{-1, 1} {
			for led, steps := r.led, 0; steps <= 2; led, steps = c.nextBelow(led, way, moverLayer), steps+1 {
				if slices.ContainsFunc(c.spotAt(b), func(other ray) bool { return other.led == led }) {
					return true
				}
			}
		}
	}
	return false
}
