package simulate

import (
	"context"
	"math"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/engine"
)

func newSeries(t testing.TB, game engine.Game, players ...player) *series {
	t.Helper()
	return seriesUnder(t, game, engine.DefaultSetup().Books[game], players...)
}

func seriesUnder(t testing.TB, game engine.Game, book engine.Book, players ...player) *series {
	t.Helper()
	rules, err := games.New(game, book)
	if err != nil {
		t.Fatal(err)
	}
	s, err := (&Command{Games: 1, Seed: new(uint64(1)), Players: players}).series(rules, engine.NormalSpeed)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func run(t testing.TB, s *series, games, workers int) tally {
	return s.playAll(t.Context(), games, workers, new(atomic.Int64))
}

func TestTheSeedAloneDecides(t *testing.T) {
	for game := range engine.Game(engine.GameCount) {
		s := newSeries(t, game, player{engine.Easy}, player{})
		one, several := run(t, s, 150, 1), run(t, s, 150, 5)
		if one != several || one.games != 150 || one.wins[0]+one.wins[1]+one.draws != 150 {
			t.Errorf("%s: one core gave %+v, five %+v", game, one, several)
		}
		if s.seed++; run(t, s, 150, 1) == one {
			t.Errorf("%s: another seed gave the same games", game)
		}
	}
}

func TestSeatsRotate(t *testing.T) {
	s := newSeries(t, engine.Ludo)
	for _, seat := range s.seats {
		sat := make(map[int]bool)
		for number := range s.players {
			sat[s.playerAt(seat, number)] = true
		}
		if len(sat) != len(s.players) {
			t.Errorf("only the players %v have %s", sat, seat)
		}
	}
}

func TestWinsGoToThePlayerNotTheSeat(t *testing.T) {
	total := run(t, newSeries(t, engine.Ludo, player{}, player{}, player{engine.Normal}, player{}), 1000, 2)
	if wins := total.wins; wins[2] < 380 || max(wins[0], wins[1], wins[3]) > 250 {
		t.Errorf("the third player is the only bot, but the wins are %v", wins)
	}
}

func TestDrawsAreCounted(t *testing.T) {
	s := newSeries(t, engine.Draughts, player{engine.Normal}, player{engine.Normal})
	var err error
	if s.opening, err = s.opening.Rules().ParsePosition("W:WKc1:BKf8"); err != nil {
		t.Fatal(err)
	}
	if total := run(t, s, 4, 1); total.draws != 4 {
		t.Errorf("king against king gave %+v", total)
	}
}

func TestInterruption(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if total := newSeries(t, engine.Ludo).playAll(ctx, 1000, 2, new(atomic.Int64)); total.games != 0 {
		t.Errorf("%d games were played", total.games)
	}
}

func TestReport(t *testing.T) {
	total := tally{games: 1000, wins: [engine.SeatCount]int{500, 500}, steps: 300_000, choices: 60_000, timedSteps: 30_000, animation: 1000 * time.Minute}
	r := newReport(newSeries(t, engine.Ludo), total)
	// Ten minutes of animation, 300 rolls at 1 s and 60 choices at 3 s.
	for name, c := range map[string]struct{ got, want float64 }{
		"steps":             {r.MeanSteps, 300},
		"minutes":           {r.MeanMinutes, 10 + 5 + 3},
		"margin of a half":  {r.Margins[0], 0.0309},
		"margin of no wins": {r.Margins[2], 0.0027},
	} {
		if math.Abs(c.got-c.want) > 1e-4 {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal, pipe strings.Builder
		for _, m := range []*meter{startMeter(&terminal, 10), showProgress(&pipe, 10)} {
			m.played.Store(3)
			time.Sleep(refresh * 3 / 2)
			m.stop()
		}
		if want := "\r3 of 10 games"; !strings.HasPrefix(terminal.String(), want) || !strings.HasSuffix(terminal.String(), "   \r") || pipe.Len() > 0 {
			t.Errorf("the terminal got %q and the pipe %q", &terminal, &pipe)
		}
	})
}

// BenchmarkRandomLudo plays four-seat games on one core, as "pawnlight simulate" does.
func BenchmarkRandomLudo(b *testing.B) {
	for _, book := range []engine.Book{engine.Djeco, engine.Stars} {
		b.Run(book.String(), func(b *testing.B) {
			run(b, seriesUnder(b, engine.Ludo, book), b.N, 1)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
