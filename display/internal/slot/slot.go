// Package slot numbers the places of a board. They are looked up for every frame, so they index arrays, not maps.
package slot

import "pawnlight/engine"

const (
	perArea = 64
	perSeat = 8
	// Count is the length of an array indexed by Of.
	Count = engine.AreaCount * perArea
)

// Of is a place's index.
func Of(p engine.Place) int { return int(p.Area)*perArea + int(p.Seat)*perSeat + int(p.Index) }
