package ludo

import "pawnlight/engine"

// progress is how far a pawn has come, counted from its own seat.
type progress uint8

const (
	base  progress = 0
	start progress = 1
)

// geometry turns a seat's progress into the places that all seats share.
type geometry struct {
	// lap is the progress of the last track field, end that of the centre or else the last home field.
	lap, end progress
	// goal is the least progress at which a pawn counts towards winning.
	goal progress
	// centre is past every pawn's reach if the rules have none.
	centre progress
	track  int
	starts [maxSeats]int
	// safe has a bit for each track field on which nobody is captured.
	safe uint64
}

func newGeometry(board engine.Board, features engine.Features) geometry {
	g := geometry{lap: progress(board.Lap), end: progress(board.Lap + board.Home), track: board.Track}
	g.goal, g.centre = g.lap+1, g.end+1
	if features.Centre {
		g.goal, g.end = g.centre, g.centre
	}
	for _, seat := range board.Clockwise {
		g.starts[seat] = board.Start(seat)
	}
	if features.SafeStars {
		for _, place := range board.SafeFields() {
			g.safe |= 1 << place.Index
		}
	}
	return g
}

func (g *geometry) onTrack(p progress) bool { return p != base && p <= g.lap }
func (g *geometry) isSafe(field int) bool   { return g.safe&(1<<field) != 0 }

// inHome includes the centre.
func (g *geometry) inHome(p progress) bool { return p > g.lap }

// field is the track index of a pawn that is on the track.
func (g *geometry) field(seat engine.Seat, p progress) int {
	field := g.starts[seat] + int(p-start)
	if field >= g.track {
		field -= g.track
	}
	return field
}

// progressAt is the inverse of field. It is past the lap for a field that the
// seat's pawns never visit.
func (g *geometry) progressAt(seat engine.Seat, field int) progress {
	steps := field - g.starts[seat]
	if steps < 0 {
		steps += g.track
	}
	return start + progress(steps)
}

// place is where a pawn stands once it has left the base.
func (g *geometry) place(seat engine.Seat, p progress) engine.Place {
	if p == g.centre {
		return engine.Centre.Of(seat, 0)
	}
	if g.inHome(p) {
		return engine.Home.Of(seat, int(p-g.lap-1))
	}
	return engine.Track.At(g.field(seat, p))
}
