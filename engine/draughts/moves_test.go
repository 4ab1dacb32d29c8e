package draughts

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pawnlight/engine"
)

func TestMoves(t *testing.T) {
	tests := []struct {
		name, position string
		// brazilian and russian are given only where they differ from jawo.
		jawo, brazilian, russian string
	}{
		{name: "a man steps forward", position: "W:Wc3,h2:Bb8", jawo: "c3-b4 c3-d4 h2-g3"},
		{name: "Black's forward is down", position: "B:Wa1:Bd6", jawo: "d6-c5 d6-e5"},
		{name: "a king flies up to a piece", position: "W:WKa1,e5:Bd6,c7,f6,g7,f4,g3", jawo: "a1-b2 a1-c3 a1-d4"},
		{name: "a capture is compulsory", position: "W:Wc3,h2:Bd4", jawo: "c3xe5"},
		{name: "a man captures backward", position: "W:We5:Bd4", jawo: "e5xc3"},
		{name: "a man has no run-up", position: "W:Wa1:Bc3", jawo: "a1-b2"},
		{name: "no capture wraps round the edge", position: "W:Wg3:Bh4,a5", jawo: "g3-f4"},
		{name: "a capture goes on", position: "W:Wc3:Bd4,f6", jawo: "c3xe5xg7"},
		{name: "a king captures from the far end", position: "W:WKa1:Bg7", jawo: "a1xh8"},
		{name: "a king lands anywhere beyond", position: "W:WKa1:Be5", jawo: "a1xf6 a1xg7 a1xh8"},
		{name: "a king lands where it can go on", position: "W:WKa1:Bc3,f4", jawo: "a1xe5xg3 a1xe5xh2"},
		{name: "two in a row are safe", position: "W:WKa1:Bc3,d4", jawo: "a1-b2"},
		{name: "a ring ends where it began", position: "W:Wc1:Bb2,b4,d2,d4", jawo: "c1xa3xc5xe3xc1"},
		{name: "of several landings on one line, the first by name", position: "W:WKh8:Bg7,b2", jawo: "h8xc3xa1"},
		{
			name: "a taken piece blocks until the move ends", position: "W:WKe1:Bc3,b6,d6,d4",
			jawo:      "e1xa5xc7xe5 e1xa5xc7xf4 e1xa5xc7xg3 e1xa5xc7xh2 e1xb4xe7 e1xb4xf8",
			brazilian: "e1xa5xc7xe5 e1xa5xc7xf4 e1xa5xc7xg3 e1xa5xc7xh2",
		},
		{
			name: "the choice among captures", position: "W:Wa3,g1:Bb4,d6,f2",
			jawo: "a3xc5xe7 g1xe3", brazilian: "a3xc5xe7",
		},
		{name: "a king counts as one piece", position: "W:Wa3,Kh2:Bb4,Kg3,e5,f4", jawo: "a3xc5"},
		{
			name: "a man on the far row has no run-up, unless Russian", position: "W:Wb6:Bc7,f6",
			jawo: "b6xd8", russian: "b6xd8xg5 b6xd8xh4",
		},
		{
			name: "a man leaves the far row as a man, unless Russian", position: "W:Wb6:Bc7,e7",
			jawo: "b6xd8xf6", russian: "b6xd8xf6 b6xd8xg5 b6xd8xh4",
		},
		{
			name: "so does Black's", position: "B:Wd2,f2:Bg3",
			jawo: "g3xe1xc3", russian: "g3xe1xa5 g3xe1xb4 g3xe1xc3",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for i, want := range []string{test.jawo, test.brazilian, test.russian} {
				if want == "" {
					want = test.jawo
				}
				got := strings.Join(slices.Sorted(slices.Values(moveTexts(mustState(t, books[i], test.position)))), " ")
				if got != want {
					t.Errorf("%s: %s, want %s", books[i], got, want)
				}
			}
		})
	}
}

func TestCrowning(t *testing.T) {
	tests := []struct {
		book               engine.Book
		before, move, want string
		crowns             bool
	}{
		{engine.JAWO, "W:Wa7:Bh6", "a7-b8", "B:WKb8:Bh6", true},
		{engine.JAWO, "B:Wh4:Bb2", "b2-c1", "W:Wh4:BKc1", true},
		{engine.JAWO, "W:WKa7:Bh6", "a7-b8", "B:WKb8:Bh6", false},
		{engine.JAWO, "W:Wc3:Bd2,h6", "c3xe1", "B:We1:Bh6", false},
		{engine.JAWO, "W:Wb6:Bc7,f6", "b6xd8", "B:WKd8:Bf6", true},
		{engine.JAWO, "W:Wb6:Bc7,e7,h2", "b6xd8xf6", "B:Wf6:Bh2", false},
		{engine.Brazilian, "W:Wb6:Bc7,e7,h2", "b6xd8xf6", "B:Wf6:Bh2", false},
		{engine.Russian, "W:Wb6:Bc7,e7,h2", "b6xd8xf6", "B:WKf6:Bh2", true},
		{engine.Russian, "B:Wa7,d2,f2:Bg3", "g3xe1xa5", "W:Wa7:BKa5", true},
		{engine.Russian, "W:Wb6:Bc7,h2", "b6xd8", "B:WKd8:Bh2", true},
		{engine.JAWO, "W:Wb6:Bc7,e7,g7,h2", "b6xd8xf6xh8", "B:WKh8:Bh2", true},
		// The other route of a man that could be crowned leaves it a man.
		{engine.Russian, "W:Wf6:Be7,b6,g5", "f6xh4", "B:Wh4:Bb6,e7", false},
		// A king that comes full circle is still a king, and a taken king leaves no crown behind.
		{engine.JAWO, "W:WKc1:Bb2,Kb4,d2,d4,h8", "c1xa3xc5xe3xc1", "B:WKc1:Bh8", false},
	}
	for _, test := range tests {
		s := mustState(t, test.book, test.before)
		m := mustMove(t, s, test.move)
		if got, want := s.Apply(m).(*state), mustState(t, test.book, test.want).(*state); got.board != want.board {
			t.Errorf("%s %s %s gives %s with kings %#x, want %s", test.book, test.before, test.move, got, got.kings, want)
		}
		if got := s.Route(m).Crowns; got != test.crowns {
			t.Errorf("%s %s %s: Crowns is %t", test.book, test.before, test.move, got)
		}
	}
}

func TestRouteListsLandingsAndVictimsInOrder(t *testing.T) {
	at := func(name string) engine.Place { return engine.Square.At(8*int(name[1]-'1') + int(name[0]-'a')) }
	s := mustState(t, engine.JAWO, "B:WKf6,b4,d2:BKh8")
	want := engine.Route{
		Seat: engine.Black,
		Path: []engine.Place{at("h8"), at("c3"), at("a5")},
		Taken: []engine.Capture{
			{Piece: engine.Piece{Seat: engine.White, Place: at("f6"), King: true}},
			{Piece: engine.Piece{Seat: engine.White, Place: at("b4")}},
		},
		King: true,
		Text: "h8xc3xa5",
	}
	if diff := cmp.Diff(want, s.Route(mustMove(t, s, want.Text))); diff != "" {
		t.Error(diff)
	}
}

func TestMovesAreOfferedFromThePlayersLeft(t *testing.T) {
	for position, want := range map[string]string{
		"W:W21-32:B1-12":        "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4",
		"B:W21-32:B1-12":        "h6-g5 f6-g5 f6-e5 d6-e5 d6-c5 b6-c5 b6-a5",
		"W:Wa1,a5:Bh8":          "a5-b6 a1-b2",
		"W:WKb2:Be5,f6":         "b2-a3 b2-c3 b2-d4 b2-c1 b2-a1",
		"W:We3:Bd4,f4,f6":       "e3xg5xe7 e3xc5",
		"W:Wa1,e3:Bb2,d4,f4,c3": "e3xc5 e3xg5",
	} {
		if got := strings.Join(moveTexts(mustState(t, engine.JAWO, position)), " "); got != want {
			t.Errorf("%s: %s, want %s", position, got, want)
		}
	}
}
