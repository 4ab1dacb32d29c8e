package ludo

import (
	"fmt"
	"testing"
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
	} {
		s := positionOf(t, c.rules, c.position)
		route := s.Route(s.Moves(nil)[0])
		if got := fmt.Sprint(route.Path, route.Taken); got != c.want {
			t.Errorf("%s: got %s, want %s", s, got, c.want)
		}
	}
}
