package ludo

import (
	"iter"
	"math/bits"
	"slices"

	"pawnlight/engine"
)

// pawnSet has a bit for each index into the team of the seat in turn. Of the
// pawns in the base, only the first is ever in it.
type pawnSet uint8

func (p pawnSet) has(pawn int) bool { return p&(1<<pawn) != 0 }
func (p pawnSet) count() int        { return bits.OnesCount8(uint8(p)) }

// all goes from the hindmost pawn to the leading one.
func (p pawnSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := p; rest != 0 && yield(bits.TrailingZeros8(uint8(rest))); {
			rest &= rest - 1
		}
	}
}

// step is a pawn's move.
type step struct{ from, to progress }

func (m step) move() engine.Move { return engine.Move(m.from)<<8 | engine.Move(m.to) }

// piece is a pawn outside the base.
type piece struct {
	seat     engine.Seat
	progress progress
}

func (s *state) Moves(buffer []engine.Move) []engine.Move {
	switch {
	case s.over:
		return buffer
	case s.die == 0:
		return append(buffer, engine.Roll(1), engine.Roll(2), engine.Roll(3), engine.Roll(4), engine.Roll(5), engine.Roll(6))
	case s.movable == 0:
		return append(buffer, engine.Pass)
	}
	team := s.team(s.turn)
	if s.movable.has(0) && team[0] == base {
		buffer = append(buffer, s.step(0).move())
	}
	for pawn := len(team) - 1; pawn >= 0 && team[pawn] != base; pawn-- {
		if s.movable.has(pawn) {
			buffer = append(buffer, s.step(pawn).move())
		}
	}
	return buffer
}

// step is where the die would take a pawn of the seat in turn.
func (s *state) step(pawn int) step {
	from := s.pawns[s.turn][pawn]
	if from == base {
		return step{base, start}
	}
	return step{from, from + progress(s.die)}
}

// pawnOf is the pawn that makes a move, if the move is legal.
func (s *state) pawnOf(move engine.Move) (int, bool) {
	for pawn := range s.movable.all() {
		if s.step(pawn).move() == move {
			return pawn, true
		}
	}
	return 0, false
}

// legal is the pawns that may use the die, once the compulsory moves have ruled out the rest.
func (s *state) legal() pawnSet {
	r, team := s.rules, s.team(s.turn)
	var possible pawnSet
	waiting := s.waiting(s.turn)
	if waiting > 0 && s.canEnter() {
		if r.mustEnter {
			return 1
		}
		possible = 1
	}
	for pawn := waiting; pawn < len(team); pawn++ {
		if !s.canAdvance(pawn) {
			continue
		}
		if r.mustClearStart && waiting > 0 && team[pawn] == start {
			return 1 << pawn
		}
		possible |= 1 << pawn
	}
	if r.mustCapture {
		if capturing := s.capturing(possible); capturing != 0 {
			return capturing
		}
	}
	return possible
}

func (s *state) canEnter() bool {
	return (s.die == six || s.die == 1 && s.rules.enterOnOne) && !slices.Contains(s.team(s.turn), start)
}

func (s *state) canAdvance(pawn int) bool {
	r, to := s.rules, s.step(pawn).to
	if to > r.end {
		return false
	}
	for _, ahead := range s.team(s.turn)[pawn+1:] {
		landsOn := ahead == to && (r.inHome(to) || !r.captureOwn)
		jumps := ahead < to && r.inHome(ahead) && !r.jumpInHome
		if landsOn || jumps {
			return false
		}
	}
	if r.safeStart {
		victim, taken := s.standingAt(to)
		return !taken || victim.progress != start
	}
	return true
}

// capturing is those of the pawns that would capture an opponent.
func (s *state) capturing(pawns pawnSet) pawnSet {
	var capturing pawnSet
	for pawn := range pawns.all() {
		if victim, taken := s.standingAt(s.step(pawn).to); taken && victim.seat != s.turn {
			capturing |= 1 << pawn
		}
	}
	return capturing
}

// standingAt is the pawn on the track field that the seat in turn counts as p.
func (s *state) standingAt(p progress) (piece, bool) {
	r := s.rules
	if !r.onTrack(p) {
		return piece{}, false
	}
	field := r.field(s.turn, p)
	for _, seat := range s.order.all() {
		there := r.progressAt(seat, field)
		if there <= r.lap && slices.Contains(s.pawns[seat][:], there) {
			return piece{seat, there}, true
		}
	}
	return piece{}, false
}
