package layout

import (
	"slices"

	"pawnlight/engine"
	"pawnlight/engine/names"
)

// Kind is a shape in which LEDs lie.
type Kind uint8

// The kinds.
const (
	// Ring runs round the board's edge, and ends in a row of six lights for the die.
	Ring Kind = iota
	// Track lights only the track of a cross-shaped board.
	Track
	// Cross lights a cross-shaped board's track, homes and bases, and a die of seven pips.
	Cross
	// Grid lights the dark squares of a draughts board.
	Grid
	// Outline stands on edge along the outside of the cross on the family's own board.
	Outline
	// Frame stands on edge in a square around that board.
	Frame
)

var kindNames = []string{"ring", "track", "cross", "grid", "outline", "frame"}

// traits are all that sets one kind of layout apart from the others.
type traits struct {
	// games are those that it can show. The strip is laid for the first, and the other follows from that.
	games []engine.Game
	// order lists the first game's places.
	order func(engine.Board) []engine.Place
	// lay deals out a regular strip to the places. It is nil for a fence, which has a course instead.
	lay    func(Spec, engine.Board, *reel) Map
	course *course
	shape  func(*Layout) shape
}

func (k Kind) traits() traits {
	ludo, both := []engine.Game{engine.Ludo}, []engine.Game{engine.Ludo, engine.Draughts}
	switch k {
	case Ring:
		return traits{games: both, order: ringOrder, lay: ringMap, shape: ringShape}
	case Track:
		return traits{games: ludo, order: trackOrder, lay: crossMap, shape: crossShape}
	case Cross:
		return traits{games: ludo, order: crossOrder, lay: crossMap, shape: crossShape}
	case Grid:
		return traits{games: []engine.Game{engine.Draughts}, order: gridOrder, lay: gridMap, shape: gridShape}
	case Outline:
		return traits{games: ludo, order: fenceOrder, course: &outlineCourse, shape: fenceShape}
	case Frame:
		return traits{games: both, order: fenceOrder, course: &frameCourse, shape: fenceShape}
	default:
		return traits{}
	}
}

// IsFence reports whether the kind is one piece of strip on edge, worked out from Measures.
func (k Kind) IsFence() bool { return k.traits().course != nil }

// Shows reports whether a layout of this kind can show the game. A ring or
// a frame must also suit the squares: see Build.
func (k Kind) Shows(game engine.Game) bool { return slices.Contains(k.traits().games, game) }

// Game is the one that the strip is laid and calibrated for. The draughts of a ring
// or a frame follows from its Ludo.
func (k Kind) Game() engine.Game {
	if k.Shows(engine.Ludo) {
		return engine.Ludo
	}
	return engine.Draughts
}

func (k Kind) String() string { return names.Of(k, kindNames) }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the name in any letter case.
func (k *Kind) UnmarshalText(text []byte) error { return names.Parse(k, text, "layout", kindNames) }
