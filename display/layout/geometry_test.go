package layout_test

import (
	"math"
	"testing"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

const rounding = 1e-9

func distance(a, b layout.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func lights(l *layout.Layout) map[layout.LED]layout.Point {
	all := map[layout.LED]layout.Point{}
	for _, place := range l.Places() {
		for i, at := range l.Lights(place) {
			all[l.LEDs(place)[i]] = at
		}
	}
	return all
}

func TestBothGamesAgreeOnWhereARingLies(t *testing.T) {
	for board := range everyBoard() {
		for _, spec := range []layout.Spec{{}, {PerField: 2, Direction: layout.Anticlockwise}, {PerField: 3, First: 5}} {
			set := build(t, spec, board)
			ludo, pitch, breaks := lights(set[engine.Ludo]), 1/float64(set[engine.Ludo].PerField()), 0
			for led := spec.First + 1; int(led) < set[engine.Ludo].Count(); led++ {
				if math.Abs(distance(ludo[led-1], ludo[led])-pitch) > rounding {
					breaks++
				}
			}
			if breaks != 4 {
				t.Errorf("%+v, %v: the strip breaks %d times, want once after each side", spec, board, breaks)
			}
			if set[engine.Draughts] == nil {
				continue
			}
			for led, at := range lights(set[engine.Draughts]) {
				if distance(at, ludo[led]) > rounding {
					t.Fatalf("%+v, %v: LED %d is at %v for draughts and %v for Ludo", spec, board, led, at, ludo[led])
				}
			}
		}
	}
}

func TestACrossCanBeWalked(t *testing.T) {
	for board := range everyBoard() {
		l := build(t, layout.Spec{Kind: layout.Cross}, board)[engine.Ludo]
		for i, a := range l.Places() {
			for _, b := range l.Places()[:i] {
				if a.Area != engine.Die && distance(l.Centre(a), l.Centre(b)) < 1-rounding {
					t.Fatalf("%v: %s overlaps %s", board, a, b)
				}
			}
		}
		track := func(i int) layout.Point { return l.Centre(engine.Track.At(i % board.Track)) }
		step := distance(track(0), track(1))
		for i := range board.Track {
			if distance(track(i), track(i+1)) > step*math.Sqrt2+rounding {
				t.Errorf("%v: the track jumps after field %d", board, i)
			}
		}
		for _, seat := range board.Clockwise {
			last, home := track(board.Start(seat)+board.Lap-1), l.Centre(engine.Home.Of(seat, 0))
			if math.Abs(distance(last, home)-1) > rounding {
				t.Errorf("%v: %s's lap ends at %v, but its home begins at %v", board, seat, last, home)
			}
		}
	}
}

func TestFamiliarBoardsLookFamiliar(t *testing.T) {
	for _, c := range []struct {
		board engine.Board
		reach float64
		want  map[engine.Place]layout.Point
	}{
		{engine.StandardBoard(), 5.5, map[engine.Place]layout.Point{
			engine.Track.At(0): {X: -1, Y: 5}, engine.Track.At(4): {X: -1, Y: 1}, engine.Track.At(10): {X: -5, Y: -1},
			engine.Home.Of(engine.Yellow, 3): {Y: 1}, engine.Base.Of(engine.Blue, 0): {X: 3, Y: -4},
		}},
		{commonBoard, 7.5, map[engine.Place]layout.Point{
			engine.Track.At(0): {X: -1, Y: 6}, engine.Track.At(4): {X: -1, Y: 2}, engine.Track.At(5): {X: -2, Y: 1},
			engine.Track.At(50): {Y: 7}, engine.Home.Of(engine.Yellow, 4): {Y: 2},
		}},
	} {
		l := build(t, layout.Spec{Kind: layout.Track}, c.board)[engine.Ludo]
		if l.Reach() != c.reach {
			t.Errorf("%d fields reach %v, want %v", c.board.Track, l.Reach(), c.reach)
		}
		for place, want := range c.want {
			if got := l.Centre(place); got != want {
				t.Errorf("%d fields: %s is at %v, want %v", c.board.Track, place, got, want)
			}
		}
	}
}

func TestEachCentreLiesInTheHubBeforeItsHome(t *testing.T) {
	for board := range everyBoard() {
		l := build(t, layout.Spec{Kind: layout.Cross}, board)[engine.Ludo]
		for _, field := range l.Fields(engine.Features{Centre: true}) {
			at := l.Centre(field)
			out := max(math.Abs(at.X), math.Abs(at.Y))
			if field.Area != engine.Centre {
				if out < l.Hub()+0.499 {
					t.Fatalf("%+v: %s reaches into the hub", board, field)
				}
				continue
			}
			home := l.Centre(engine.Home.Of(field.Seat, 0))
			if out >= l.Hub() || at.X*home.X+at.Y*home.Y <= 0 || l.LEDs(field) != nil {
				t.Fatalf("%+v: %s is at %v, in a hub of %g", board, field, at, l.Hub())
			}
		}
	}
}
