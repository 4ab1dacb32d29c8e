package display

import "pawnlight/engine"

// colour is a hue whose strongest channel is 1, or that hue times a level.
type colour struct{ r, g, b float32 }

func (c colour) times(level float32) colour { return colour{c.r * level, c.g * level, c.b * level} }

// toward blends from c (at 0) to other (at 1).
func (c colour) toward(other colour, share float32) colour {
	return colour{c.r + (other.r-c.r)*share, c.g + (other.g-c.g)*share, c.b + (other.b-c.b)*share}
}

// paled mixes in a share of white, at the same level.
func (c colour) paled(share float32) colour { return c.toward(white.times(c.peak()), share) }

func (c colour) peak() float32 { return max(c.r, c.g, c.b) }

func (c colour) luminance() float32 { return 0.2126*c.r + 0.7152*c.g + 0.0722*c.b }

// The colours that belong to no seat.
var (
	white    = colour{1, 1, 1}
	landing  = colour{0, 1, 0}
	liftOff  = colour{1, 0, 0}
	warning  = colour{1, 0.4, 0}
	faultHue = colour{0.6, 0, 1}
)

// An LED's red is twice as strong as white needs it, so yellow has more green than red.
var palettes = [...][engine.SeatCount]colour{
	engine.Classic: {
		engine.Yellow: {0.68, 1, 0}, engine.Green: {0, 1, 0}, engine.Blue: {0, 0.15, 1}, engine.Red: {1, 0, 0},
		engine.White: {0.95, 1, 0.15}, engine.Black: {0.4, 0.1, 1},
	},
	// Without red or green cones, only the share of blue tells hues apart, so the
	// four seats are spread along it.
	engine.Distinct: {
		engine.Yellow: {0.68, 1, 0}, engine.Green: {0, 1, 0.3}, engine.Blue: {0, 0, 1}, engine.Red: {1, 0, 0.65},
		engine.White: {0.95, 1, 0.15}, engine.Black: {0.4, 0.1, 1},
	},
}
