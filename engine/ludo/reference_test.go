//go:build reference

package ludo

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestReference compares the moves with those of OpenSpiel's "maedn".
func TestReference(t *testing.T) {
	const rules = "djeco must_enter=true must_clear_start=true"
	table, err := os.ReadFile(filepath.Join(os.Getenv("PAWNLIGHT_SHARED"), "reference", "ludo-moves.tsv"))
	if err != nil {
		t.Fatalf("set PAWNLIGHT_SHARED to the folder that holds reference/: %v", err)
	}
	rows := slices.Collect(strings.Lines(string(table)))
	if len(rows) < 2 {
		t.Fatal("the table has no positions")
	}
	for _, row := range rows[1:] {
		position, moves, _ := strings.Cut(row, "\t")
		s, want := positionOf(t, rules, position), strings.Fields(moves)
		got := slices.DeleteFunc(moveTexts(s), func(text string) bool { return text == "pass" })
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) || s.String() != position {
			t.Errorf("%s: got %v, want %v for %s", s, got, want, position)
		}
	}
	t.Logf("%d positions", len(rows)-1)
}
