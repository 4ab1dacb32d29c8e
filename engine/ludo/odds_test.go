package ludo

import (
	"strings"
	"testing"

	"pawnlight/engine"
)

func TestOddsAreOnlyAPosition(t *testing.T) {
	for _, c := range []struct{ rules, odds, want string }{
		{"djeco", "2out", "0,0,1,2"},
		{"djeco head_start=true", "1out", "0,0,0,1"},
		{"djeco head_start=true", "3out", "0,1,2,3"},
		{"djeco pawns=2", "4out", "1,2"},
		{"djeco", "2home", "0,0,43,44"},
		{"djeco pawns=2 head_start=true", "3home", "1,44"},
		{"djeco pawns=1", "1home", "0"},
		{"djeco", "2men", "0,0,0,0"},
		{"stars", "3out", "0,1,1,1"},
		{"stars", "3home", "0,57,57,57"},
		{"stars stacks=false", "2out", "0,0,1,2"},
		{"djeco centre=true", "2home", "0,0,45,45"},
	} {
		var odds engine.Odds
		if err := odds.UnmarshalText([]byte(c.odds)); err != nil {
			t.Fatal(err)
		}
		opening := startGame(t, rulesOf(t, c.rules), engine.Yellow, engine.Blue)
		plain := opening.String()
		given := WithOdds(opening, engine.Yellow, odds)
		typed := positionOf(t, c.rules, given.String())
		if !strings.HasPrefix(given.String(), "yellow="+c.want+" blue") || typed.Whole() != given.Whole() || opening.String() != plain {
			t.Errorf("%v gives %s", c, given.Whole())
		}
	}
}
