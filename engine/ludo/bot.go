package ludo

import (
	"math/rand/v2"

	"pawnlight/engine"
)

// Think plays a person's seat as the hard bot would, which is what a hint needs.
func (s *state) Think(level engine.Player, seed uint64) engine.Move {
	if s.movable == 0 {
		return engine.Pass
	}
	var pawn int
	switch {
	case level == engine.Easy:
		pawn = s.best(s.kindness(seed))
	case level == engine.Normal || s.movable.count() == 1:
		pawn = s.best(s.sensible)
	default:
		pawn = newSearch(fitted(), s, s.turn, nodeLimit).choose(s)
	}
	return s.step(pawn).move()
}

// best is the movable pawn whose move is worth most, the leading one among equals.
func (s *state) best(worth func(pawn int) float32) int {
	best, most := -1, float32(0)
	for pawn := range s.movable.all() {
		if value := worth(pawn); best < 0 || value >= most {
			best, most = pawn, value
		}
	}
	return best
}

// kindness is the easy bot: it captures only when it has no other move, brings
// pawns in as a child expects, and otherwise moves any pawn.
func (s *state) kindness(seed uint64) func(pawn int) float32 {
	whim := rand.New(rand.NewPCG(seed, 0))
	return func(pawn int) float32 {
		step := s.step(pawn)
		if victim, taken := s.standingAt(step.to); taken {
			return -float32(victim.progress)
		}
		if step.from == base {
			return 1
		}
		return whim.Float32()
	}
}

// What the normal bot thinks things are worth, in fields.
const (
	worthEntering = 12
	worthHoming   = 25
	worthMovingUp = 6 // inside the home, which clears its door and wins back the tries
	worthLeading  = 10
	worthCapture  = 24 // on top of the victim's progress
)

// sensible is the normal bot's rules of thumb. It looks no further than its own move.
func (s *state) sensible(pawn int) float32 {
	r, step := s.rules, s.step(pawn)
	worth := s.exposure(step.from) - s.exposure(step.to)
	if victim, taken := s.standingAt(step.to); taken {
		loss := worthCapture + float32(victim.progress)
		if victim.seat == s.turn {
			return worth - loss
		}
		worth += loss / float32(s.order.count-1)
	}
	switch {
	case step.from == base:
		return worth + worthEntering
	case r.inHome(step.from):
		return worth + worthMovingUp
	case r.inHome(step.to):
		return worth + worthHoming
	default:
		return worth + worthLeading*float32(step.to)/float32(r.lap)
	}
}

// exposure is the fields that a pawn of the seat in turn can expect to lose at p
// before its next turn.
func (s *state) exposure(p progress) float32 {
	r := s.rules
	if !r.onTrack(p) || p == start && r.safeStart {
		return 0
	}
	hits := 0
	for _, seat := range s.order.all() {
		target := r.progressAt(seat, r.field(s.turn, p))
		if seat == s.turn || target > r.lap {
			continue
		}
		for _, hunter := range s.team(seat) {
			if hunter == base && target == start || hunter != base && hunter < target && target-hunter <= progress(six) {
				hits++
			}
		}
	}
	return float32(hits) / engine.Faces * (worthEntering + float32(p))
}
