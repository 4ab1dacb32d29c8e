package draughts

import (
	"iter"
	"math/bits"

	"pawnlight/engine"
)

// square numbers the dark squares with a gap after every second rank, so that a
// diagonal step is the same addition everywhere and a step off the board lands
// on a number that no square has.
//
//	8    32  33  34  35
//	7  27  28  29  30
//	6    23  24  25  26
//	5  18  19  20  21
//	4    14  15  16  17
//	3   9  10  11  12
//	2     5   6   7   8
//	1   0   1   2   3
//	    a b c d e f g h
type square uint8

const (
	boardSize   = 8
	darkSquares = 32
	squareLimit = 36 // the squares and the gaps between them
)

// squareAt is the dark square on a file and a rank, both counted from 0.
func squareAt(file, rank int) square { return square((9*rank + file) / 2) }

func isDark(file, rank int) bool { return (file+rank)%2 == 0 }

func (s square) rank() int { return 2 * int(s) / 9 }

func (s square) file() int { return 2 * int(s) % 9 }

func (s square) set() squares { return 1 << (s & 63) }

func (s square) place() engine.Place { return engine.Square.At(boardSize*s.rank() + s.file()) }

func (s square) String() string { return s.place().String() }

// seenBy turns the board round for Black, so that each side plays up from a1.
func (s square) seenBy(viewer side) square {
	if viewer == black {
		return squareLimit - 1 - s
	}
	return s
}

// compareNames orders squares alphabetically.
func compareNames(a, b square) int {
	return boardSize*(a.file()-b.file()) + a.rank() - b.rank()
}

// direction is what a diagonal step adds to a square. North is towards Black.
type direction int

const (
	northWest direction = 4
	northEast direction = 5
	southEast           = -northWest
	southWest           = -northEast
)

var directions = [...]direction{northWest, northEast, southEast, southWest}

// heading is the direction from one square to another on the same diagonal.
func heading(from, to square) direction {
	north, east := to.rank() > from.rank(), to.file() > from.file()
	switch {
	case north && east:
		return northEast
	case north:
		return northWest
	case east:
		return southEast
	default:
		return southWest
	}
}

// squares is a bitboard: a set with one bit for each square.
type squares uint64

const (
	everywhere squares = (1<<squareLimit - 1) &^ (1<<4 | 1<<13 | 1<<22 | 1<<31)
	rank1      squares = 0xf
	rank8      squares = 0xf << 32
)

// step moves every square of the set. Those that leave the board end up outside
// everywhere, so they drop out when the result is intersected with real squares.
func (s squares) step(d direction) squares { return squares(bits.RotateLeft64(uint64(s), int(d))) }

func (s squares) has(one square) bool { return s&one.set() != 0 }

func (s squares) first() square { return square(bits.TrailingZeros64(uint64(s))) }

func (s squares) count() int { return bits.OnesCount64(uint64(s)) }

func (s squares) all() iter.Seq[square] {
	return func(yield func(square) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// flight is the run of empty squares that begins one step from a square.
func (s squares) flight(d direction, empty squares) squares {
	var run squares
	for s = s.step(d); s&empty != 0; s = s.step(d) {
		run |= s
	}
	return run
}
