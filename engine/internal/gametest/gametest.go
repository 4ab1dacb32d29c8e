// Package gametest is the one suite of seeded random play that every game must pass.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"pawnlight/engine"
)

const (
	defaultGames = 6
	// stepLimit is far past the longest game that any rules give.
	stepLimit = 200_000
	// botGap spaces out the choices that are put to the bots, since hard is slow.
	botGap = 50
)

// Run plays a few random games, and checks every step against the contract of engine.State.
func Run(t testing.TB, rules engine.Rules) {
	t.Helper()
	for seed := range uint64(defaultGames) {
		Play(t, rules, seed)
	}
}

// Play is one game of Run. The seed picks the seats, their order and every move.
func Play(t testing.TB, rules engine.Rules, seed uint64) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	state, err := rules.Start(someSeats(rules.Game(), random))
	if err != nil {
		t.Fatalf("seed %d: Start: %v", seed, err)
	}
	for range stepLimit {
		next, err := step(state, random)
		if err != nil {
			t.Fatalf("seed %d, %s %v, at %s: %v", seed, rules.Book(), rules.Settings(), state.Whole(), err)
		}
		if next == nil {
			return
		}
		state = next
	}
	t.Fatalf("seed %d, %s %v: no end after %d steps, at %s", seed, rules.Book(), rules.Settings(), stepLimit, state.Whole())
}

func someSeats(game engine.Game, random *rand.Rand) []engine.Seat {
	seats := game.Seats()
	if len(seats) == 2 {
		return seats
	}
	random.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	return seats[:2+random.IntN(len(seats)-1)]
}

// step checks a state and makes a random move. It returns nil once the game is over.
func step(state engine.State, random *rand.Rand) (engine.State, error) {
	whole := state.Whole()
	if err := CheckState(state); err != nil || state.Phase() == engine.Over {
		return nil, err
	}
	moves := state.Moves(nil)
	if state.Phase() == engine.Moving {
		if err := checkRoutes(state, moves); err != nil {
			return nil, err
		}
		if len(moves) > 1 && random.IntN(botGap) == 0 {
			if err := checkBots(state, moves, random.Uint64()); err != nil {
				return nil, err
			}
		}
	}
	next := state.Apply(moves[random.IntN(len(moves))])
	scribble(state.Position())
	if state.Whole() != whole {
		return nil, fmt.Errorf("the state changed from %s", whole)
	}
	if winner, won := state.Winner(); won {
		if later, stillWon := next.Winner(); !stillWon || later != winner {
			return nil, fmt.Errorf("%s is no longer the winner at %s", winner, next.Whole())
		}
	}
	return next, nil
}

// scribble overwrites a Position, to expose a state that shares memory with it.
func scribble(position engine.Position) {
	clear(position.Pieces)
	clear(position.Seats)
	clear(position.Podium)
}

func checkBots(state engine.State, moves []engine.Move, seed uint64) error {
	for _, level := range []engine.Player{engine.Easy, engine.Normal, engine.Hard} {
		move := state.Think(level, seed)
		if !slices.Contains(moves, move) {
			return fmt.Errorf("%s chose the illegal move %#x", level, move)
		}
		if again := state.Think(level, seed); again != move {
			return fmt.Errorf("%s chose %s and then %s", level, state.Route(move).Text, state.Route(again).Text)
		}
	}
	return nil
}

// differ reports how two positions differ, whatever the order of their pieces.
func differ(want, got engine.Position) error {
	want.Pieces, got.Pieces = sorted(want.Pieces), sorted(got.Pieces)
	if slices.Equal(want.Pieces, got.Pieces) && slices.Equal(want.Seats, got.Seats) && slices.Equal(want.Podium, got.Podium) &&
		want.Turn == got.Turn && want.Die == got.Die && want.Tries == got.Tries && want.Ending == got.Ending && want.SixLost == got.SixLost {
		return nil
	}
	return fmt.Errorf("the positions differ (-want +got):\n%s", cmp.Diff(want, got, cmpopts.EquateEmpty()))
}

func sorted(pieces []engine.Piece) []engine.Piece {
	key := func(p engine.Piece) int {
		return int(p.Place.Area)<<24 | int(p.Place.Seat)<<16 | int(p.Place.Index)<<8 | int(p.Seat)
	}
	return slices.SortedFunc(slices.Values(pieces), func(a, b engine.Piece) int { return key(a) - key(b) })
}
