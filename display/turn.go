package display

import (
	"time"

	"pawnlight/engine"
)

const tryTime = 500 * time.Millisecond

// turnBeat breathes from 1 to 0 and back. While a roll is awaited it starts at its top, or beats once for each of several tries.
func (c *canvas) turnBeat() float32 {
	beats := time.Duration(c.view.Position.Tries) * tryTime
	switch scene := c.view.Scene; {
	case scene != engine.SceneTurn && scene != engine.SceneTapDie:
		return 1 - c.breath()
	case beats <= tryTime:
		return 1 - wave(c.elapsed, breathPeriod)
	case c.elapsed%(beats+2*tryTime) < beats:
		return wave(c.elapsed, tryTime)
	}
	return 0
}

// beckon lets a seat's side of a fence glow.
func (c *canvas) beckon(seat engine.Seat, life float32) {
	c.fill(c.beacons[seat], c.hue(seat).times(c.glow()*between(0.55, 1, life)), turnLayer)
}

// glimmer asks for DICE once the wood has been moved.
func (c *canvas) glimmer() { c.wash(white.times(c.glow()*c.breath()), turnLayer) }

// fromMiddle is 0 in the middle of a side and 1 at its ends. What goes by it is
// mirrored, and so draws no hooks on the cross.
func fromMiddle(i, count int) float32 {
	offset := float32(2*i+1-count) / float32(count)
	return max(offset, -offset)
}
