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
	// lap is the progress of the last track field, end that of the last home field.
	lap, end progress
	track    int
	starts   [maxSeats]int
}

func newGeometry(board engine.Board) geometry {
	g := geometry{lap: progress(board.Lap), end: progress(board.Lap + board.Home), track: board.Track}
	for _, seat := range board.Clockwise {
		g.starts[seat] = board.Start(seat)
	}
	return g
}

func (g *geometry) onTrack(p progress) bool { return p != base && p <= g.lap }
func (g *geometry) inHome(p progress) bool  { return p > g.lap }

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
	if g.inHome(p) {
		return engine.Home.Of(seat, int(p-g.lap-1))
	}
	return engine.Track.At(g.field(seat, p))
}
