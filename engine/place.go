package engine

import (
	"fmt"
	"slices"
)

// Area is a kind of place.
type Area uint8

// Pieces stand on Track, Home, Base, Square and Centre; the others only carry lights.
const (
	Nowhere Area = iota
	// Track counts clockwise from yellow's start field.
	Track
	// Home counts from the field next to the track.
	Home
	Base
	// Square counts a1 = 0, b1 = 1 … h8 = 63.
	Square
	// File (a = 0) and Rank (1 = 0) point at squares from the board's edges.
	File
	Rank
	// Side marks the edge at which a seat sits.
	Side
	// Die is a row of six lights, or seven pips: the left three from the top, the
	// centre, and the right three from the top.
	Die
	// Centre is a seat's part of the middle of the board, where any number of its
	// pawns finish. Its index is always 0.
	Centre
)

// AreaCount is the length of an array indexed by Area.
const AreaCount = int(Centre) + 1

// BaseSize is the number of places in a base.
const BaseSize = 4

// Place is somewhere on the board. Seat is set only for Home, Base, Side and Centre.
type Place struct {
	Area  Area
	Seat  Seat
	Index uint8
}

// At is a place that belongs to no seat.
func (a Area) At(index int) Place { return Place{Area: a, Index: uint8(index)} }

// Of is a place that belongs to a seat.
func (a Area) Of(seat Seat, index int) Place { return Place{Area: a, Seat: seat, Index: uint8(index)} }

// File is the file of a square.
func (p Place) File() Place { return File.At(int(p.Index % 8)) }

// Rank is the rank of a square.
func (p Place) Rank() Place { return Rank.At(int(p.Index / 8)) }

// String names the place as people count, from 1.
func (p Place) String() string {
	switch p.Area {
	case Track:
		return fmt.Sprintf("track %d", p.Index+1)
	case Home:
		return fmt.Sprintf("%s home %d", p.Seat, p.Index+1)
	case Base:
		return fmt.Sprintf("%s base %d", p.Seat, p.Index+1)
	case Square:
		return fmt.Sprintf("%c%d", 'a'+p.Index%8, p.Index/8+1)
	case File:
		return fmt.Sprintf("file %c", 'a'+p.Index)
	case Rank:
		return fmt.Sprintf("rank %d", p.Index+1)
	case Side:
		return fmt.Sprintf("%s side", p.Seat)
	case Die:
		return fmt.Sprintf("die %d", p.Index+1)
	case Centre:
		return fmt.Sprintf("%s centre", p.Seat)
	default:
		return "nowhere"
	}
}

// Board is the shape of a Ludo board.
type Board struct {
	// Track is the number of shared fields, Lap how many of them a pawn visits,
	// and Home the number of fields in each home.
	Track, Lap, Home int
	// Clockwise is the order of the colours around the board.
	Clockwise [4]Seat
}

// StandardBoard is the default board of the books Djeco and JAWO.
func StandardBoard() Board {
	return Board{Track: 40, Lap: 40, Home: 4, Clockwise: [4]Seat{Yellow, Green, Blue, Red}}
}

// Start is the track index of a seat's start field.
func (b Board) Start(seat Seat) int {
	quarters := slices.Index(b.Clockwise[:], seat) - slices.Index(b.Clockwise[:], Yellow)
	return (quarters + 4) % 4 * b.Track / 4
}

// Starter is the seat whose start field a place is, if it is one.
func (b Board) Starter(place Place) (Seat, bool) {
	for _, seat := range b.Clockwise {
		if place == Track.At(b.Start(seat)) {
			return seat, true
		}
	}
	return 0, false
}

// Only the board of 52 fields has stars, each eight fields after a start field.
const (
	starredTrack   = 52
	starAfterStart = 8
)

// Stars lists the fields that are printed with a star, clockwise from yellow's start.
func (b Board) Stars() []Place {
	if b.Track != starredTrack {
		return nil
	}
	return b.afterEachStart(starAfterStart)
}

// SafeFields lists the start fields and then the Stars. They are safe under Features.SafeStars.
func (b Board) SafeFields() []Place { return append(b.afterEachStart(0), b.Stars()...) }

func (b Board) afterEachStart(fields int) []Place {
	places := make([]Place, len(b.Clockwise))
	for quarter := range places {
		places[quarter] = Track.At(quarter*b.Track/4 + fields)
	}
	return places
}
