package draughts

import (
	"strings"
	"testing"

	"pawnlight/engine"
	"pawnlight/engine/internal/gametest"
)

const openingFEN = "W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8"

var fenSpellings = map[string][]string{
	"W:Wa1,Kc3:Bb6,Kh8": {
		"W:Wa1,Kc3:Bb6,Kh8",
		"W:WKc3,a1:BKh8,b6",
		"W:Bb6,Kh8:Wa1,Kc3",
		"W:W29,K22:B9,K4",
		"W:W29,K22:B09,K04.",
		"w:wa1,kc3:bb6,kh8",
		"W:WA1,KC3:BB6,KH8",
		" W : W a1 , K c3 : B b6 , Kh8 . \r\n",
		"W:Wa1 Kc3:Bb6\tKh8",
		"W:Wa1,Kc3,:Bb6,Kh8,",
		"\ufeffW:Wa1,\u00a0Kc3:Bb6,Kh8",
		`[FEN "W:Wa1,Kc3:Bb6,Kh8"]`,
		`[ fen " W:W29,K22:B9,K4. " ]`,
		`[FEN “W:Wa1,Kc3:Bb6,Kh8”]`,
		`[FEN W:Wa1,Kc3:Bb6,Kh8]`,
		`FEN "W:Wa1,Kc3:Bb6,Kh8"`,
		`"W:Wa1,Kc3:Bb6,Kh8"`,
		"W:Wa1,Kc3:Bb6,Kh8:H0:F1",
	},
	openingFEN:           {"W:W21-32:B1-12", "W:W21 - 28,29-32:B1-11,12."},
	"B:WKb8,Kd8,Kf8:Bg3": {"B:WK1-3:B24-24", "b:wk1,k2,k3:b24"},
	"W:W:Bb6":            {"W:W:Bb6", "W:B9:W"},
}

func TestFENIsReadAsOtherProgramsWriteIt(t *testing.T) {
	r := mustRules(t, engine.JAWO)
	for want, spellings := range fenSpellings {
		for _, text := range spellings {
			if s, err := r.ParsePosition(text); err != nil || s.String() != want {
				t.Errorf("%q is read as %v, %v; want %s", text, s, err, want)
			}
		}
	}
	if got := start(t, engine.JAWO).String(); got != openingFEN {
		t.Errorf("the game starts from %s", got)
	}
}

var badFENs = map[string]string{
	"":                     "is not a draughts position",
	"W:Wa1":                "is not a draughts position",
	"yellow=0,0,0,5 die=6": "is not a draughts position",
	"W:Wa1:Bb6:Wc3":        "is not a draughts position",
	"?:Wa1:Bb6":            `"?" is not a side to move`,
	"White:Wa1:Bb6":        "is not a side to move",
	"W:Wa1:Wb6":            "once each",
	"W:a1:Bb6":             "once each",
	"W:Wa1:b6":             "lacks the B before black's",
	"W:Wa1,K22:Bb6":        "mixes names and numbers",
	"W:Wa2:Bb6":            "a2 is a light square",
	"W:Wa9:Bb6":            `"a9" is not a square`,
	"W:Wi1:Bb6":            `"i1" is not a square`,
	"W:Wa1c3:Bb6":          `"a1c3" is not a square`,
	"W:Wa1-c3:Bb6":         `"a1-c3" is not a square`,
	"W:WK:Bb6":             "is not a square",
	"W:W31-50:B1-20":       `"31-50" is not on the 8×8 board`,
	"W:W0:B1":              "is not on the 8×8 board",
	"W:W277:B1":            "is not on the 8×8 board",
	"W:W32-21:B1":          "runs backwards",
	"W:Wc3,c3:Bb6":         "c3 (square 22) holds two pieces",
	"W:W22:BK22":           "c3 (square 22) holds two pieces",
	"W:W20-32:B1":          "white has 13 pieces",
	"W:W32:B1-12,K13":      "black has 13 pieces",
	"W:Wb8:Bb6":            "the white man on b8 (square 1) would have been crowned",
	"W:Wc3:Bg1":            "the black man on g1 (square 32) would have been crowned",
	"W:W:B":                "the board is empty",
	"W:Wa1:B":              "black has no pieces, so it cannot have moved last",
	"W:Wa1:Bb6 quiet=c1d2": "is not a square",
}

func TestBadFENIsRefusedWithItsReason(t *testing.T) {
	for text, want := range badFENs {
		t.Run(text, func(t *testing.T) {
			_, err := mustRules(t, engine.JAWO).ParsePosition(text)
			expectError(t, err, want)
		})
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, spellings := range fenSpellings {
		for _, text := range spellings {
			f.Add(text)
		}
	}
	for text := range badFENs {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkParser(t, text, engine.Rules.ParsePosition) })
}

// checkParser expects one line of error, or a state that is sound under every book.
func checkParser(t *testing.T, text string, parse func(engine.Rules, string) (engine.State, error)) {
	t.Helper()
	for _, book := range books {
		s, err := parse(mustRules(t, book), text)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\r\n") {
				t.Fatalf("the error has several lines: %q", err)
			}
			return
		}
		if err := gametest.CheckState(s); err != nil {
			t.Fatalf("%s: %v", book, err)
		}
	}
}
