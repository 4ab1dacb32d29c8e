package ludo

import (
	"fmt"
	"testing"

	"pawnlight/engine"
)

func TestRoutes(t *testing.T) {
	for _, c := range []struct{ rules, position, want string }{
		{"djeco", "yellow=0,0,0,0 blue=0,0,0,9 turn=blue die=6", "[blue base 3 track 21] []"},
		{"djeco", "yellow=0,0,0,0 green=0,0,0,39 turn=green die=3", "[track 9 track 10 green home 1 green home 2] []"},
		{"djeco lap=39", "yellow=0,0,0,0 green=0,0,0,39 turn=green die=1", "[track 9 green home 1] []"},
		{"djeco", "yellow=0,0,0,0 red=0,0,0,10 turn=red die=2", "[track 40 track 1 track 2] []"},
		{"djeco", "yellow=0,0,0,12 green=0,0,3,9 turn=yellow die=1", "[track 12 track 13] [{{green track 13 false} [track 12 track 11 green base 3]}]"},
		{"djeco colours=red,yellow,blue,green", "yellow=0,0,0,0 red=0,0,0,0 turn=red die=6", "[red base 4 track 31] []"},
		{"djeco", "yellow=0,0,0,0 red=0,0,0,0 turn=red die=2", "[] []"},
		{"stars", "yellow=0,0,0,55 red=0,0,0,0 turn=yellow die=2", "[yellow home 4 yellow home 5 yellow centre] []"},
		{"stars", "yellow=0,0,0,14 green=0,2,2,9 turn=yellow die=1",
			"[track 14 track 15] [{{green track 15 false} [track 14 green base 2]} {{green track 15 false} [track 14 green base 3]}]"},
	} {
		s := positionOf(t, c.rules, c.position)
		route := s.Route(s.Moves(nil)[0])
		if got := fmt.Sprint(route.Path, route.Taken); got != c.want {
			t.Errorf("%s: got %s, want %s", s, got, c.want)
		}
	}
}

func TestRoutesSayWhyASeatRollsAgain(t *testing.T) {
	for _, c := range []struct {
		position, steps string
		want            engine.Again
		sixLost         bool
	}{
		{"yellow=0,10 green=0,3", "2", engine.NotAgain, false},
		{"yellow=10,57 green=0,3", "6", engine.AgainForSix, false},
		{"yellow=55,57 green=0,3", "6", engine.AgainForSix, false},
		{"yellow=0,12 green=0,3", "4", engine.AgainForCapture, false},
		{"yellow=0,55 green=0,3", "2", engine.AgainForFinish, false},
		{"yellow=51,57 green=0,3 red=0,0", "6", engine.NotAgain, false},
		{"yellow=2,57 green=0,0", "6 2-8 6 8-14 6", engine.NotAgain, true},
	} {
		s := perform(t, positionOf(t, "stars pawns=2", c.position+" turn=yellow"), c.steps)
		if got := s.Route(s.Moves(nil)[0]).Again; got != c.want || s.Position().SixLost != c.sixLost {
			t.Errorf("%s: Again is %d and SixLost %t", s.Whole(), got, s.Position().SixLost)
		}
	}
}
