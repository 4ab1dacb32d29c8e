package loop_test

import (
	"strconv"
	"testing"
	"testing/synctest"

	"pawnlight/cmd/pawnlight/internal/testkit/playtest"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

// people is the default set-up with only these seats taken.
func people(seats ...engine.Seat) engine.Setup {
	setup := engine.DefaultSetup()
	for _, seat := range engine.Ludo.Seats() {
		setup.Players[seat] = engine.Empty
	}
	for _, seat := range seats {
		setup.Players[seat] = engine.Person
	}
	return setup
}

func ring(t testing.TB) playtest.Wiring {
	return playtest.Regular(t, layout.Spec{}, engine.StandardBoard())
}

func TestAPersonPlaysAWholeGameOfLudo(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		end, moves := playtest.Start(t, playtest.Scenario{Real: ring(t), Setup: engine.DefaultSetup(), Seed: 1}).Play()
		if _, won := end.Winner(); !won || moves < 100 {
			t.Errorf("the game ended in %s after %d moves", end, moves)
		}
	})
}

func TestEveryLayoutPlaysLudoToTheEnd(t *testing.T) {
	t.Parallel()
	small := engine.Board{Track: 24, Lap: 24, Home: 6, Clockwise: [4]engine.Seat{engine.Red, engine.Yellow, engine.Blue, engine.Green}}
	common := engine.Board{Track: 52, Lap: 51, Home: 5, Clockwise: engine.StandardBoard().Clockwise}
	for name, c := range map[string]struct {
		spec  layout.Spec
		board engine.Board
		book  engine.Book
	}{
		"cross":                   {layout.Spec{Kind: layout.Cross}, engine.StandardBoard(), engine.JAWO},
		"cross of 52":             {layout.Spec{Kind: layout.Cross}, common, engine.Djeco},
		"track":                   {layout.Spec{Kind: layout.Track}, engine.StandardBoard(), engine.Djeco},
		"small track":             {layout.Spec{Kind: layout.Track, Direction: layout.Anticlockwise}, small, engine.Djeco},
		"small ring, two a field": {layout.Spec{PerField: 2, First: 3, Spare: [4]int{1, 0, 2, 1}}, small, engine.Djeco},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				setup := people(engine.Green, engine.Red)
				setup.Books[engine.Ludo] = c.book
				order := c.board.Clockwise
				settings := []engine.Setting{
					{Name: "pawns", Value: "2"},
					{Name: "track", Value: strconv.Itoa(c.board.Track)},
					{Name: "lap", Value: strconv.Itoa(c.board.Lap)},
					{Name: "home", Value: strconv.Itoa(c.board.Home)},
					{Name: "colours", Value: order[0].String() + "," + order[1].String() + "," + order[2].String() + "," + order[3].String()},
				}
				session := playtest.Start(t, playtest.Scenario{Real: playtest.Regular(t, c.spec, c.board), Setup: setup, Settings: settings, Seed: 2})
				if end, _ := session.Play(); end.Phase() != engine.Over {
					t.Errorf("the game stopped in %s", end)
				}
			})
		})
	}
}

// draughtsPresses plays a whole game and returns its presses and moves.
func draughtsPresses(t *testing.T, spec layout.Spec, book engine.Book, seed uint64) (presses, moves int) {
	synctest.Test(t, func(t *testing.T) {
		setup := engine.DefaultSetup()
		setup.Game, setup.Books[engine.Draughts] = engine.Draughts, book
		session := playtest.Start(t, playtest.Scenario{Real: playtest.Regular(t, spec, engine.StandardBoard()), Setup: setup, Seed: seed})
		_, moves = session.Play()
		presses = session.Presses
	})
	return presses, moves
}

func TestAThreatenedKingTurnsWhiteOnAGrid(t *testing.T) {
	t.Parallel()
	for _, order := range []hw.Order{hw.GRB, hw.GRBW} {
		for _, opening := range []string{"W:We3:BKd4", "B:WKd4:Be5"} {
			t.Run(order.String()+" "+opening, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					setup, grid := engine.DefaultSetup(), playtest.Regular(t, layout.Spec{Kind: layout.Grid}, engine.StandardBoard())
					setup.Game, grid.Strip.Order = engine.Draughts, order
					// The person plays a capture only once they have seen its victim in white.
					if _, moves := playtest.Start(t, playtest.Scenario{Real: grid, Setup: setup, Opening: opening}).Play(); moves != 1 {
						t.Errorf("the game took %d moves", moves)
					}
				})
			})
		}
	}
}

func TestAPersonPlaysAWholeGameOfDraughts(t *testing.T) {
	t.Parallel()
	for name, spec := range map[string]layout.Spec{
		"ring":         {},
		"panel":        {Kind: layout.Grid, Snake: true, Corner: layout.H8},
		"dark squares": {Kind: layout.Grid, Squares: 32},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if presses, moves := draughtsPresses(t, spec, engine.JAWO, uint64(len(name))); presses >= 6*moves {
				t.Errorf("%d presses for %d moves, want under six a move", presses, moves)
			}
		})
	}
}
