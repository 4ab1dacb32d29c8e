package display

import "pawnlight/engine"

// colour is linear light, each channel from 0 to 1.
type colour struct{ r, g, b float32 }

func (c colour) times(level float32) colour { return colour{c.r * level, c.g * level, c.b * level} }

// toward blends from c (at 0) to other (at 1).
func (c colour) toward(other colour, share float32) colour {
	return colour{c.r + (other.r-c.r)*share, c.g + (other.g-c.g)*share, c.b + (other.b-c.b)*share}
}

func (c colour) peak() float32 { return max(c.r, c.g, c.b) }

func (c colour) luminance() float32 { return 0.2126*c.r + 0.7152*c.g + 0.0722*c.b }

// The colours that belong to no seat.
var (
	white    = colour{1, 1, 1}
	landing  = colour{0, 1, 0.15}
	liftOff  = colour{1, 0, 0}
	warning  = colour{1, 0.25, 0}
	faultHue = colour{0.6, 0, 1}
)

// Every seat's channels add up to 1 or more, and those of draughts to 1.6 or
// more, which the levels below rely on to keep a piece eight times an empty field.
var palettes = [...][engine.SeatCount]colour{
	engine.Classic: {
		engine.Yellow: {1, 0.62, 0}, engine.Green: {0, 1, 0.04}, engine.Blue: {0, 0.12, 1}, engine.Red: {1, 0, 0},
		engine.White: {1, 0.72, 0.36}, engine.Black: {0.42, 0.2, 1},
	},
	// Without red or green cones, only the share of blue tells hues apart, so the
	// four seats are spread along it.
	engine.Distinct: {
		engine.Yellow: {1, 0.62, 0}, engine.Green: {0, 1, 0.5}, engine.Blue: {0, 0.02, 1}, engine.Red: {1, 0, 0.72},
		engine.White: {1, 0.72, 0.36}, engine.Black: {0.42, 0.2, 1},
	},
}

// Levels, as shares of the brightness in force.
const (
	pawnLevel  = 0.47
	manLevel   = 0.3
	manBreath  = 0.45
	kingLevel  = 0.8
	rollLevel  = 0.8
	markLevel  = 0.16
	glowLevel  = 0.07
	washLevel  = 0.14
	paleLevel  = 0.12
	paleShare  = 0.3 // of white, in a light that stands in for a missing place
	dimmedGain = 0.06
)

// step is one brightness on offer: its gain, and the bytes that an empty field
// and the field just left have on the wire. The lowest gain is the least at
// which a red pawn still has eight times the light of an empty field.
type step struct{ gain, empty, left float32 }

var steps = [...]step{{0.21, 1, 2}, {0.32, 1, 2}, {0.47, 1, 2}, {0.69, 1, 3}, {1, 2, 5}}

func stepOf(view *engine.View) step {
	if view.Dim {
		// Empty fields cannot be dimmed any further, so they go out.
		return step{gain: dimmedGain}
	}
	return steps[min(max(view.Setup.Brightness, engine.Dimmest), engine.Brightest)-engine.Dimmest]
}

// Gain is the brightness at which a view's frames are to be sent, from 0 to 1.
func Gain(view *engine.View) float64 { return float64(stepOf(view).gain) }
