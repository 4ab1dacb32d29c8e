// Package layout says which LEDs light each place of a game, and where they lie.
//
// Build makes the layouts of a regularly laid strip, and New makes one from any map.
package layout

import "pawnlight/engine"

// LED is a position along the strip, from 0.
type LED int

// Layout maps the places of one game to LEDs. It never changes.
type Layout struct {
	kind   Kind
	game   engine.Game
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

// Places lists the places that have LEDs, in the sequence of Order. The caller
// must not change the list.
func (l *Layout) Places() []engine.Place { return l.places }

// Board is the shape of the Ludo board that the layout was made for.
func (l *Layout) Board() engine.Board { return l.board }

// Count is the length of the shortest strip that has all of the layout's LEDs.
func (l *Layout) Count() int { return l.count }

// Kind is the shape in which the LEDs lie.
func (l *Layout) Kind() Kind { return l.kind }

// Game is the game whose places the layout lights.
func (l *Layout) Game() engine.Game { return l.game }

// ItemPlace is the place of a menu item: a dark square on a grid, else a track
// field. A ring shows the menu through its Ludo layout, whatever the game.
func (l *Layout) ItemPlace(item engine.Item) engine.Place {
	if l.kind == Grid {
		return darkSquare(int(item))
	}
	return engine.Track.At(int(item))
}
