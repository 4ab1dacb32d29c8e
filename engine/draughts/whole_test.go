package draughts

import (
	"strings"
	"testing"

	"pawnlight/engine"
)

// Saved games hold these lines, so every later version must read them alike.
var savedStates = map[string]engine.Ending{
	openingFEN:                       engine.NotEnded,
	"W:WKd2:BKa7,h8 quiet=c1d2,b8a7": engine.NotEnded,
	"B:Wc3:Bh8 agreed":               engine.DrawAgreed,
	"B:WKd2:BKb8 quiet=c1d2 agreed":  engine.DrawAgreed,
	"W:WKc1:BKb8 quiet=c1d2,b8a7,d2c1,a7b8,c1d2,b8a7,d2c1,a7b8": engine.DrawByRepetition,
}

func TestSavedStatesAreReadAndWrittenUnchanged(t *testing.T) {
	for text, ending := range savedStates {
		s := mustState(t, engine.JAWO, text)
		expectEnding(t, s, ending)
		if s.Whole() != text {
			t.Errorf("%s is written as %s", text, s.Whole())
		}
	}
}

var damagedStates = map[string]string{
	"B:WKd2:BKb8 quiet=":                                        "no king's move",
	"B:WKd2:BKb8 quiet=c1-d2":                                   "no king's move",
	"B:Wd2:BKb8 quiet=c1d2":                                     "no king's move",
	"W:WKd2:BKb8 quiet=c1d2":                                    "no king's move",
	"B:WKd2:BKb8 quiet=a1d2":                                    "no king's move",
	"B:WKd2:BKb8 quiet=d2d2":                                    "no king's move",
	"B:WKd2,c1:BKb8 quiet=c1d2":                                 "no king's move",
	"B:WKd2,e3:BKb8 quiet=f4d2":                                 "no king's move",
	"B:WKd2:BKb8 quiet=c1d2,c1d2":                               "no king's move",
	"B:WKd2:BKb8 resigned":                                      "is not a square",
	"B:WKd2:BKb8 quiet=" + strings.Repeat("c1d2,", 30) + "c1d2": "31 quiet moves",
}

func TestDamagedStatesAreRefused(t *testing.T) {
	for text, want := range damagedStates {
		t.Run(text, func(t *testing.T) {
			_, err := mustRules(t, engine.JAWO).ParseState(text)
			expectError(t, err, want)
		})
	}
}

func FuzzParseState(f *testing.F) {
	for text := range savedStates {
		f.Add(text)
	}
	for text := range damagedStates {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkParser(t, text, engine.Rules.ParseState) })
}
