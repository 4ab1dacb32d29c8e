package display

import (
	"math"
	"slices"

	"pawnlight/display/layout"
)

// spot is the LEDs that make one light, each with its share of the level.
type spot []ray

type ray struct {
	led    layout.LED
	weight float32
	// borrowed is set for a neighbouring LED, dimly lit to shift the light's apparent centre toward its field.
	borrowed bool
}

func evenSpot(leds ...layout.LED) spot {
	s := make(spot, len(leds))
	for i, led := range leds {
		s[i] = ray{led: led, weight: 1}
	}
	return s
}

const (
	// borrowedWeight keeps another field's LED too dim to pass for a pawn there.
	borrowedWeight = 1.0 / 3
	// spotWeight bounds the current of a pawn's light on a field with many LEDs.
	spotWeight = 1.8
)

// weighedSpot weights a place's LEDs on a fence so that the light appears at centre, in millimetres: those most in line with
// it are the brightest. Where all lie to one side, it borrows the next LED on the other.
func weighedSpot(rim []layout.Post, leds []layout.LED, centre layout.Point, pitch float64, mostWeight float32) spot {
	closeness := func(offset float64) float32 { return float32(max(1-math.Abs(offset)/pitch, 0.1)) }
	var own, borrowed spot
	for i, post := range rim {
		if !slices.Contains(leds, post.LED) {
			continue
		}
		aside := func(p layout.Post) float64 {
			return (centre.X-p.At.X)*post.Facing.Y - (centre.Y-p.At.Y)*post.Facing.X
		}
		own = append(own, ray{led: post.LED, weight: closeness(aside(post))})
		for _, next := range []layout.Post{rim[(i+1)%len(rim)], rim[(i+len(rim)-1)%len(rim)]} {
			sameWall := next.Facing.X*post.Facing.X+next.Facing.Y*post.Facing.Y > 0.5
			if sameWall && aside(next)*aside(post) < 0 && math.Abs(aside(post)) > pitch/5 && !slices.Contains(leds, next.LED) {
				borrowed = append(borrowed, ray{next.LED, closeness(aside(next)), true})
			}
		}
	}
	var brightest, full, partial float32
	for _, r := range own {
		brightest = max(brightest, r.weight)
	}
	for i := range own {
		if own[i].weight /= brightest; own[i].weight > 0.99 {
			own[i].weight, full = 1, full+1
		} else {
			partial += own[i].weight
		}
	}
	for i, r := range own {
		if r.weight < 1 {
			own[i].weight *= min(max((mostWeight-full)/partial, 0.5), 1)
		}
	}
	for i, r := range borrowed {
		borrowed[i].weight = min(r.weight/brightest, borrowedWeight)
	}
	return append(own, borrowed...)
}
