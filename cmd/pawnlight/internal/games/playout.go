package games

import (
	"math/rand/v2"
	"time"

	"pawnlight/engine"
	"pawnlight/engine/table"
)

// Pace is a game's name for a step, and the time that people are assumed to take beyond the animation: Step for every step,
// plus Choice for one that offers a choice.
type Pace struct {
	Unit         string
	Step, Choice time.Duration
}

// Paces has each game's. A step is a roll with its move in Ludo, and a move in draughts.
var Paces = [engine.GameCount]Pace{
	engine.Ludo:     {"roll", time.Second, 3 * time.Second},
	engine.Draughts: {"move", 3 * time.Second, 10 * time.Second},
}

// Playout is a game without lights, played to its first winner.
type Playout struct {
	Die    *rand.Rand
	Choose func(state engine.State, moves []engine.Move) engine.Move
	// Speed is that at which the animation is timed. Nil leaves that out, since it costs more than the playing.
	Speed *engine.Speed
}

// Course is the result and the statistics of a playout.
type Course struct {
	End            engine.State
	Steps, Choices int64
	Animation      time.Duration
}

// From plays on from a state.
func (p Playout) From(state engine.State) (c Course) {
	var moves []engine.Move
	for {
		if _, won := state.Winner(); won || state.Phase() == engine.Over {
			c.End = state
			return c
		}
		var move engine.Move
		if state.Phase() == engine.Rolling {
			move = engine.Roll(engine.Face(1 + p.Die.IntN(engine.Faces)))
		} else {
			c.Steps++
			moves = state.Moves(moves[:0])
			if move = moves[0]; len(moves) > 1 {
				c.Choices++
				move = p.Choose(state, moves)
			}
		}
		if p.Speed != nil {
			c.Animation += table.Duration(state, move, *p.Speed)
		}
		state = state.Apply(move)
	}
}

// Length estimates how long a game takes at the table, from a sample of random games. Bots take no time of their own.
func Length(opening engine.State, setup engine.Setup) time.Duration {
	const sample = 40
	chance := rand.New(rand.NewPCG(1, 1))
	playout := Playout{chance, func(_ engine.State, moves []engine.Move) engine.Move { return moves[chance.IntN(len(moves))] }, &setup.Speed}
	var animation, thinking, people time.Duration
	for range sample {
		course, pace := playout.From(opening), Paces[setup.Game]
		animation += course.Animation
		thinking += time.Duration(course.Steps)*pace.Step + time.Duration(course.Choices)*pace.Choice
	}
	seats := setup.Seats()
	for _, seat := range seats {
		if !setup.Players[seat].IsBot() {
			people++
		}
	}
	return (animation + thinking*people/time.Duration(len(seats))) / sample
}
