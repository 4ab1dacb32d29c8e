package display

import (
	"math"
	"time"
)

const (
	breathPeriod = 2 * time.Second
	pulsePeriod  = time.Second
)

func share(part, whole time.Duration) float32 { return float32(part) / float32(whole) }

// wave goes smoothly from 0 to 1 and back, once a period.
func wave(at, period time.Duration) float32 { return arch(share(at%period, period)) }

// arch rises from 0 to 1 and falls again as x goes from 0 to 1, and is 0 elsewhere.
func arch(x float32) float32 {
	if x <= 0 || x >= 1 {
		return 0
	}
	return float32(1-math.Cos(2*math.Pi*float64(x))) / 2
}

func between(low, high, x float32) float32 { return low + (high-low)*x }

func (c *canvas) breath() float32 { return wave(c.now, breathPeriod) }

// pulse starts at its top, so that a new selection shows at once.
func (c *canvas) pulse() float32 { return 1 - wave(c.elapsed, pulsePeriod) }

// beat cuts the scene into count equal parts: it returns the current one, and its progress.
func (c *canvas) beat(count int) (int, float32) {
	at := c.progress * float32(count)
	return int(at), at - float32(int(at))
}
