package simulate

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/engine"
)

// timedGames is how many games have their animation timed.
const timedGames = 100

// series is the games to play. Each depends only on the seed and its own number, so the result does not depend on
// scheduling.
type series struct {
	opening engine.State
	seats   []engine.Seat
	players []player
	seed    uint64
	speed   engine.Speed
}

// tally sums up games.
type tally struct {
	games, draws int
	// wins is indexed like the players.
	wins           [engine.SeatCount]int
	steps, choices int64
	// animation is how long the timedSteps took.
	timedSteps int64
	animation  time.Duration
}

func (t *tally) add(other tally) {
	t.games += other.games
	t.draws += other.draws
	for i, wins := range other.wins {
		t.wins[i] += wins
	}
	t.steps += other.steps
	t.choices += other.choices
	t.timedSteps += other.timedSteps
	t.animation += other.animation
}

// playAll plays until the games are done or ctx ends, and counts them in played.
func (s *series) playAll(ctx context.Context, count, workers int, played *atomic.Int64) tally {
	var (
		taken   atomic.Int64
		group   sync.WaitGroup
		tallies = make([]tally, workers)
	)
	for worker := range tallies {
		group.Go(func() {
			for ctx.Err() == nil {
				number := taken.Add(1) - 1
				if number >= int64(count) {
					return
				}
				tallies[worker].add(s.play(int(number)))
				played.Add(1)
			}
		})
	}
	group.Wait()
	var total tally
	for _, part := range tallies {
		total.add(part)
	}
	return total
}

// playerAt is the index of who has a seat in one game.
func (s *series) playerAt(seat engine.Seat, number int) int {
	return (slices.Index(s.seats, seat) + number) % len(s.players)
}

func (s *series) play(number int) tally {
	// With a stream of its own, the die is the same whoever plays.
	seeds := rand.NewPCG(s.seed, uint64(number))
	die := rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
	random := rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))

	playout := games.Playout{Die: die, Choose: func(state engine.State, moves []engine.Move) engine.Move {
		return s.players[s.playerAt(state.Turn(), number)].choose(state, moves, random)
	}}
	if number < timedGames {
		playout.Speed = &s.speed
	}
	course := playout.From(s.opening)
	game := tally{games: 1, steps: course.Steps, choices: course.Choices, animation: course.Animation}
	if playout.Speed != nil {
		game.timedSteps = course.Steps
	}
	if winner, won := course.End.Winner(); won {
		game.wins[s.playerAt(winner, number)]++
	} else {
		game.draws++
	}
	return game
}
