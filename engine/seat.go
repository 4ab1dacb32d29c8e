package engine

import "pawnlight/engine/names"

// Seat is a player's place at the table, named after its usual Colour.
type Seat uint8

// Ludo's four seats, then the two of draughts.
const (
	Yellow Seat = iota
	Green
	Blue
	Red
	White
	Black
)

// SeatCount is the length of an array indexed by Seat.
const SeatCount = 6

var seatNames = []string{"yellow", "green", "blue", "red", "white", "black"}

func (s Seat) String() string { return names.Of(s, seatNames) }

// MarshalText writes the seat's name.
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name in any letter case.
func (s *Seat) UnmarshalText(text []byte) error { return names.Parse(s, text, "seat", seatNames) }

// Player says who plays a seat. Its number is how many lights show it in the menu.
type Player uint8

// Nobody, the three levels of bot, and a person.
const (
	Empty Player = iota
	Easy
	Normal
	Hard
	Person
)

var playerNames = []string{"empty", "easy", "normal", "hard", "person"}

// IsBot reports whether the board chooses this player's moves.
func (p Player) IsBot() bool { return p >= Easy && p <= Hard }

func (p Player) String() string { return names.Of(p, playerNames) }

// MarshalText writes the player's name.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the name in any letter case.
func (p *Player) UnmarshalText(text []byte) error { return names.Parse(p, text, "player", playerNames) }
