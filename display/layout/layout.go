// Package layout says which LEDs light each place of a game, and where they lie.
package layout

import "pawnlight/engine"

// LED is a position along the strip, from 0.
type LED int

// Point is a spot on the board, seen from above: (0, 0) is its top left corner
// and (1, 1) its bottom right.
type Point struct{ X, Y float64 }

// Layout maps the places of one game to LEDs. It never changes.
type Layout struct {
	board  engine.Board
	places []engine.Place
	leds   [slotCount][]LED
	count  int
}

// Set holds each game's layout, or nil for a game that the board cannot show.
type Set [engine.GameCount]*Layout

// Places are looked up for every frame, so they index an array, not a map.
const (
	slotsPerArea = 64
	slotsPerSeat = 8
	slotCount    = (int(engine.Die) + 1) * slotsPerArea
)

func slot(p engine.Place) int {
	return int(p.Area)*slotsPerArea + int(p.Seat)*slotsPerSeat + int(p.Index)
}

// LEDs lists the LEDs of a place, if it has any. The caller must not change the list.
func (l *Layout) LEDs(p engine.Place) []LED { return l.leds[slot(p)] }

// Places lists the places that have LEDs. The caller must not change the list.
func (l *Layout) Places() []engine.Place { return l.places }

// Board is the shape of the Ludo board that the layout was made for.
func (l *Layout) Board() engine.Board { return l.board }

// Count is the length of the shortest strip that has all of the layout's LEDs.
func (l *Layout) Count() int { return l.count }
