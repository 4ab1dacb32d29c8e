package loop

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/display"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

var (
	starsGames = boxOfGames{engine.Board{Track: 52, Lap: 51, Home: 5, Clockwise: engine.StandardBoard().Clockwise}, startCrowded}
	starsSpecs = []layout.Spec{
		{Kind: layout.Outline},
		{Kind: layout.Frame, Measures: layout.Measures{Size: 380, Ludo: 320}},
		{Kind: layout.Ring},
		{Kind: layout.Cross},
		{Kind: layout.Track},
	}
)

// startCrowded begins stars with what random presses seldom reach: three colours on a star,
// stacks in reach of a capture, and pawns in the homes and the centre.
func startCrowded(setup engine.Setup) (engine.State, error) {
	if setup.Game != engine.Ludo {
		return startGame(setup)
	}
	rules, err := games.New(engine.Ludo, engine.Stars,
		engine.Setting{Name: "track", Value: "52"}, engine.Setting{Name: "lap", Value: "51"}, engine.Setting{Name: "home", Value: "5"})
	if err != nil {
		return nil, err
	}
	position := "turn=" + setup.Seats()[0].String()
	for _, seat := range setup.Seats() {
		position = fmt.Sprint(seat, "=", [...]string{"6,9,9,54", "48,48,55,57", "35,38,38,57", "0,24,53,53"}[seat], " ", position)
	}
	return rules.ParsePosition(position)
}

// starsViews adds a lost six, and the longest round of a shared field, to the views of crowded games.
func starsViews(t *testing.T, spec layout.Spec) []engine.View {
	views := slices.DeleteFunc(starsGames.viewsOn(t, spec), func(v engine.View) bool { return v.Setup.Game != engine.Ludo })
	turn := views[slices.IndexFunc(views, func(v engine.View) bool { return v.Scene == engine.SceneTurn })]
	losing, lost, heap := turn, turn, turn
	losing.Scene, losing.Position.Die, losing.Position.SixLost = engine.SceneRoll, 6, true
	lost.LastRoll = engine.Throw{Seat: engine.Red, Face: 6, Lost: true}
	heap.Again, heap.Position.Pieces = engine.AgainForCapture, nil
	for i := range 16 {
		heap.Position.Pieces = append(heap.Position.Pieces, engine.Piece{Seat: engine.Seat(i / 4), Place: engine.Track.At(8)})
	}
	return append(views, losing, lost, heap)
}

func TestStarsKeepsTheRulesOfLight(t *testing.T) {
	t.Parallel()
	for _, spec := range starsSpecs {
		t.Run(spec.Kind.String(), func(t *testing.T) {
			t.Parallel()
			l, views := newLamp(t, spec, starsGames.board, noLimit), starsViews(t, spec)
			l.holdToTheRules(t, views, 10*time.Second)
			for what, is := range map[string]func(engine.Route) bool{
				"a captured stack": func(r engine.Route) bool { return len(r.Taken) > 1 },
				"the centre":       func(r engine.Route) bool { return len(r.Path) > 0 && r.Path[len(r.Path)-1].Area == engine.Centre },
			} {
				if !slices.ContainsFunc(views, func(v engine.View) bool { return slices.ContainsFunc(v.Routes, is) }) {
					t.Errorf("%s was not looked at", what)
				}
			}
			for i, view := range views {
				if atRest(view.Scene) && view.Length == 0 && (i%4 == 0 || view.Again != engine.NotAgain || i >= len(views)-3) {
					l.needsNoFlashFilter(t, view)
				}
			}
		})
	}
}

// needsNoFlashFilter fails if a view at rest flashes so often that the filter would take a pawn below its floor.
func (l lamp) needsNoFlashFilter(t *testing.T, view engine.View) {
	t.Helper()
	view.Setup.Brightness, view.Touch, view.Hold = engine.Brightest, engine.Touch{}, engine.Hold{}
	var filter display.FlashFilter
	for now := view.Start; now < view.Start+8*time.Second; now += 25 * time.Millisecond {
		painted := l.at(&view, now)
		if filter.Apply(l.frame, now); !slices.Equal(painted, bytesOf(l.frame)) {
			t.Fatalf("after %v the filter dims %+v", now-view.Start, view)
		}
	}
}

func TestStarsKeepsTheLimitsOfFlashesAndCurrentUnderAnyPresses(t *testing.T) {
	t.Parallel()
	for seed, spec := range starsSpecs {
		s := starsGames.harness(t, spec, uint64(seed), threeButtons)
		guardFrames(s)
		mash(s, 250, func(*harness) {})
	}
}

func TestAFrameOfStarsAllocatesNothing(t *testing.T) {
	for _, spec := range starsSpecs[:3] {
		l := newLamp(t, spec, starsGames.board, hw.DefaultBudget)
		views := starsViews(t, spec)
		if n := testing.AllocsPerRun(1, func() {
			for i := range views {
				l.painter.Paint(l.frame, &views[i], views[i].Start+views[i].Length/2)
			}
		}); n > 0 {
			t.Errorf("%s: %v allocations", spec.Kind, n)
		}
	}
}
