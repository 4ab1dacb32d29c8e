package ludo

import (
	"strings"
	"testing"
)

func TestLegalMoves(t *testing.T) {
	const idle = " green=0,0,0,0"
	// The moves are in the order offered: entering, then from the leading pawn back.
	for _, c := range []struct{ name, rules, position, want string }{
		{"only a six enters", "djeco|jawo", "yellow=0,0,0,0" + idle + " die=5", "pass"},
		{"a six enters or moves", "djeco|jawo", "yellow=0,0,0,5" + idle + " die=6", "0-1 5-11"},
		{"own pawn on the start", "djeco|jawo", "yellow=0,0,0,1" + idle + " die=6", "1-7"},
		{"entering captures", "djeco|jawo", "yellow=0,0,0,5 green=0,0,1,31 die=6", "0x1 5x11"},
		{"own pawn in the way", "djeco|jawo", "yellow=0,0,3,5" + idle + " die=2", "5-7"},
		{"past the home", "djeco|jawo", "yellow=0,0,0,40" + idle + " die=5", "pass"},
		{"the home is not the track", "djeco|jawo", "yellow=0,0,0,39 green=0,0,0,31 die=2", "39-41"},
		{"jumping in the home", "djeco|jawo jump_in_home=true", "yellow=0,0,39,41" + idle + " die=3", "41-44 39-42"},
		{"no jumping into the home", "jawo|djeco jump_in_home=false", "yellow=0,0,39,41" + idle + " die=3", "41-44"},
		{"no jumping inside the home", "jawo", "yellow=0,0,41,42" + idle + " die=2", "42-44"},
		{"jumping on the track", "djeco|jawo", "yellow=0,9,10,12 green=0,0,0,1 die=4", "12-16 10-14 9-13"},
		{"a pawn in its home is safe", "djeco", "yellow=0,0,0,8 green=0,0,0,41 die=3", "8-11"},
		{"the last track field is not", "djeco", "yellow=0,0,0,8 green=0,0,0,40 die=2", "8x10"},
		{"entering comes first", "djeco", "yellow=0,3,20,30" + idle + " die=6", "0-1 30-36 20-26 3-9"},

		{"must enter", "djeco must_enter=true", "yellow=0,0,0,5" + idle + " die=6", "0-1"},
		{"must enter, but cannot", "djeco must_enter=true", "yellow=0,0,1,5" + idle + " die=6", "5-11 1-7"},
		{"must enter on a one", "djeco must_enter=true enter_on_one=true", "yellow=0,0,0,5" + idle + " die=1", "0-1"},
		{"must clear the start", "djeco must_clear_start=true", "yellow=0,0,1,5" + idle + " die=2", "1-3"},
		{"must clear, but cannot", "djeco must_clear_start=true", "yellow=0,0,1,5" + idle + " die=4", "5-9"},
		{"nobody waits for the start", "djeco must_clear_start=true", "yellow=1,5,43,44" + idle + " die=2", "5-7 1-3"},
		{"must capture", "djeco must_capture=true", "yellow=0,5,7,20 green=0,0,1,3 die=6", "7x13 5x11"},
		{"nothing to capture", "djeco must_capture=true", "yellow=0,0,0,5" + idle + " die=6", "0-1 5-11"},
		{"entering before capturing", "djeco must_capture=true must_enter=true", "yellow=0,0,0,5 green=0,0,0,1 die=6", "0-1"},
		{"clearing before capturing", "djeco must_capture=true must_clear_start=true", "yellow=0,0,1,9 green=0,0,0,1 die=2", "1-3"},
		{"own pawns need not be captured", "djeco must_capture=true capture_own=true", "yellow=0,0,3,5" + idle + " die=2", "5-7 3x5"},
		{"never own by entering", "djeco capture_own=true", "yellow=0,0,0,1" + idle + " die=6", "1-7"},
		{"never own in the home", "djeco capture_own=true", "yellow=0,0,40,44" + idle + " die=4", "pass"},
		{"safe start", "djeco safe_start=true", "yellow=0,0,0,5 green=0,0,1,31 die=6", "0x1"},
		{"a safe pawn may be jumped", "djeco safe_start=true", "yellow=0,0,0,9 green=0,0,0,1 die=3", "9-12"},
		{"safe only on its own start", "djeco safe_start=true", "yellow=0,0,0,19 green=0,0,0,11 die=2", "19x21"},
		{"enter on one", "jawo enter_on_one=true", "yellow=0,0,0,5" + idle + " die=1", "0-1 5-6"},
		{"two pawns", "djeco pawns=2", "yellow=0,5 green=0,1 die=6", "0-1 5x11"},

		{"a short track", "djeco track=24", "yellow=0,0,3,23 green=0,0,0,1 die=4", "23-27 3x7"},
		{"a long home", "djeco track=64 home=6", "yellow=0,0,64,65" + idle + " die=6", "0-1 64-70"},
		{"a lap that is one short", "djeco track=52 lap=51 home=5", "yellow=0,0,0,50 green=0,0,0,39 die=2", "50-52"},
		{"the skipped field is not the home", "djeco track=52 lap=51 home=5", "yellow=0,0,0,10 green=0,0,0,52 die=3", "10-13"},
		{"other colours", "djeco colours=yellow,red,blue,green", "yellow=0,0,5,25 green=0,0,0,1 die=6", "0-1 25x31 5-11"},

		{"a stack moves once", "stars|djeco stacks=true", "yellow=0,3,3,5" + idle + " die=2", "5-7 3-5"},
		{"entering onto one's own", "stars|jawo stacks=true", "yellow=0,0,0,1" + idle + " die=6", "0-1 1-7"},
		{"entering before clearing", "stars must_enter=true must_clear_start=true", "yellow=0,0,1,5" + idle + " die=6", "0-1"},
		{"a stack in the home is not its own obstacle", "jawo stacks=true", "yellow=0,39,41,41" + idle + " die=3", "41-44"},
		{"a star and a start are safe", "stars", "yellow=0,0,3,21 green=0,0,14,48 die=6", "0-1 21-27 3-9"},
		{"other boards have only the starts", "djeco safe_stars=true", "yellow=0,0,7,19 green=0,0,11,39 die=2", "19-21 7x9"},
		{"one's own share no safe field", "djeco safe_stars=true|djeco safe_stars=true capture_own=true", "yellow=0,0,9,11" + idle + " die=2", "11-13"},
		{"a safe pawn compels no capture", "stars must_capture=true", "yellow=0,0,7,20 green=0,0,0,48 die=2", "20-22 7-9"},
		{"the centre takes an exact roll", "stars", "yellow=0,54,55,57" + idle + " die=3", "54-57"},
		{"only the centre is shared", "djeco centre=true", "yellow=0,41,43,45" + idle + " die=2", "43-45"},
		{"a blockade is not passed", "stars blockade=true", "yellow=12,13,15,17 green=0,0,3,3 die=3", "17-20 12-15"},
		{"nor entered upon", "djeco stacks=true blockade=true", "yellow=0,0,0,5 green=0,0,31,31 die=6", "5-11"},
		{"its owner passes", "stars blockade=true", "yellow=0,3,4,4" + idle + " die=3", "4-7 3-6"},
		{"a safe pair is none", "stars blockade=true|stars blockade=true safe_stars=false safe_start=true", "yellow=0,0,0,12 green=0,0,1,1 die=3", "12-15"},
		{"nor is a pair past the turn home", "stars blockade=true", "yellow=0,0,0,50 green=0,0,39,39 die=3", "50-53"},
	} {
		for rules := range strings.SplitSeq(c.rules, "|") {
			s := positionOf(t, rules, c.position+" turn=yellow")
			if got := strings.Join(moveTexts(s), " "); got != c.want {
				t.Errorf("%s: under %s, %s has the moves %q, want %q", c.name, rules, s, got, c.want)
			}
		}
	}
}
