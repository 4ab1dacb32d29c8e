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
		pawn = s.best(s.easyScores(seed))
	case level == engine.Normal || s.movable.count() == 1:
		pawn = s.best(s.normalScore)
	default:
		pawn = newSearch(s.rules.network(), s, s.turn, nodeLimit).choose(s)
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

// easyScores is the easy bot: it captures only when it has no other move, brings
// pawns in when it can, and otherwise moves any pawn.
func (s *state) easyScores(seed uint64) func(pawn int) float32 {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(pawn int) float32 {
		step := s.step(pawn)
		if victims := s.victims(step.to); victims.count > 0 {
			return -float32(victims.progress) * float32(victims.count)
		}
		if step.from == base {
			return 1
		}
		return random.Float32()
	}
}

// The normal bot's weights, in fields of progress.
const (
	worthEntering = 12
	worthHoming   = 25
	worthMovingUp = 6 // inside the home, which frees its entrance and restores the three tries
	worthLeading  = 10
	worthCapture  = 24 // on top of the victim's progress
	worthSafety   = 4  // of a safe field, while no opponent is near yet
)

// normalScore is the normal bot's rules of thumb. It looks no further than its own move.
func (s *state) normalScore(pawn int) float32 {
	r, step := s.rules, s.step(pawn)
	worth := s.risk(step.from, s.countAt(s.turn, step.from)-1) - s.risk(step.to, s.countAt(s.turn, step.to))
	if victims := s.victims(step.to); victims.count > 0 {
		loss := (worthCapture + float32(victims.progress)) * float32(victims.count)
		if victims.seat == s.turn {
			return worth - loss
		}
		worth += loss / float32(s.order.count-1)
	}
	switch {
	case step.from == base:
		return worth + worthEntering
	case step.to == r.centre:
		return worth + worthHoming
	case r.inHome(step.from) && r.features.Centre:
		return worth // The pawn is safe already, and needs an exact roll from any field.
	case r.inHome(step.from):
		return worth + worthMovingUp
	case r.inHome(step.to):
		return worth + worthHoming
	default:
		return worth + worthLeading*float32(step.to)/float32(r.lap)
	}
}

// risk is the expected loss, in fields, of the seat in turn having a pawn at p, where it has that many others already.
func (s *state) risk(p progress, others uint8) float32 {
	switch r := s.rules; {
	case !r.onTrack(p), r.blockade && others > 1:
		return 0
	case r.isSafe(r.field(s.turn, p)):
		return -worthSafety
	case r.blockade && others == 1:
		return -s.exposure(p) // The second pawn shields the first.
	default:
		return s.exposure(p)
	}
}

// exposure is the fields that a pawn of the seat in turn can expect to lose at p
// before its next turn.
func (s *state) exposure(p progress) float32 {
	r := s.rules
	if r.isSafeFor(s.turn, p) {
		return 0
	}
	hits := 0
	for _, seat := range s.order.all() {
		target := r.progressAt(seat, r.field(s.turn, p))
		if seat == s.turn || target > r.lap {
			continue
		}
		team := s.team(seat)
		for i, hunter := range team {
			if r.features.Stacks && i > 0 && hunter == team[i-1] {
				continue // The pawns of a stack all need the same face.
			}
			if hunter == base && target == start || hunter != base && hunter < target && target-hunter <= progress(six) {
				hits++
			}
		}
	}
	return float32(hits) / engine.Faces * (worthEntering + float32(p))
}
