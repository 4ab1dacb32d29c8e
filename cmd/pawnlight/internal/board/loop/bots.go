package loop

import (
	"runtime"

	"pawnlight/engine"
	"pawnlight/engine/table"
)

// bots runs the bots' searches on a goroutine of their own, one at a time.
type bots struct {
	requests chan table.Think
	thoughts chan table.Thought
}

func startBots(chance *Chance) *bots {
	// With fewer Ps, a search or a set-up request would delay frames by a whole time slice of Go's scheduler.
	if runtime.GOMAXPROCS(0) < 3 {
		runtime.GOMAXPROCS(3)
	}
	t := &bots{make(chan table.Think, 1), make(chan table.Thought, 1)}
	go func() {
		YieldToLights()
		for request := range t.requests {
			replace(t.thoughts, table.Thought{Ticket: request.Ticket, Move: think(request, chance.seedFor(request.State))})
		}
	}()
	return t
}

func think(request table.Think, seed uint64) engine.Move {
	if duel, ok := request.State.(engine.Duel); ok && request.Rung != 0 {
		return duel.ThinkOn(request.Rung, seed)
	}
	return request.State.Think(request.Level, seed)
}

// ask replaces any request that has not been started, since the table wants only the latest.
func (t *bots) ask(request table.Think) { replace(t.requests, request) }

// stop does not wait for a search in progress.
func (t *bots) stop() { close(t.requests) }

// replace sends value on a channel of capacity 1, dropping what is in it. The channel must have a single sender.
func replace[T table.Think | table.Thought | receipt](slot chan T, value T) {
	select {
	case <-slot:
	default:
	}
	slot <- value
}
