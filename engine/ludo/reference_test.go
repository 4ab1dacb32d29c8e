//go:build reference

package ludo

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pawnlight/engine"
)

// referenceRows reads a table of the shared folder, without its header.
func referenceRows(t *testing.T, name string, columns int) (rows [][]string) {
	t.Helper()
	table, err := os.ReadFile(filepath.Join(os.Getenv("PAWNLIGHT_SHARED"), "reference", name))
	if err != nil {
		t.Fatalf("set PAWNLIGHT_SHARED to the folder that holds reference/: %v", err)
	}
	for line := range strings.Lines(string(table)) {
		row := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(row) != columns {
			t.Fatalf("%q does not have %d columns", line, columns)
		}
		rows = append(rows, row)
	}
	if len(rows) < 2 {
		t.Fatal("the table has no positions")
	}
	t.Logf("%d positions", len(rows)-1)
	return rows[1:]
}

// columnsOf spells a position as the tables do: itself, then its moves in the order of
// their start, how many pawns each takes, and who rolls after each.
func columnsOf(s engine.State) []string {
	var moves, taken, roll []string
	for _, move := range slices.Sorted(slices.Values(s.Moves(nil))) {
		if move == engine.Pass {
			continue
		}
		route, next, who := s.Route(move), s.Apply(move), "next"
		if next.Phase() == engine.Rolling && next.Turn() == s.Turn() {
			who = "again"
		}
		moves, taken, roll = append(moves, route.Text), append(taken, strconv.Itoa(len(route.Taken))), append(roll, who)
	}
	return []string{s.String(), strings.Join(moves, " "), strings.Join(taken, " "), strings.Join(roll, " ")}
}

// TestReference compares the moves with those of OpenSpiel's "maedn".
func TestReference(t *testing.T) {
	for _, want := range referenceRows(t, "ludo-moves.tsv", 2) {
		got := columnsOf(positionOf(t, "djeco must_enter=true must_clear_start=true", want[0]))[:2]
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// TestReferenceStars compares the book with LibreLudo, and its blockades with PettingZoo-Ludo.
func TestReferenceStars(t *testing.T) {
	for _, want := range referenceRows(t, "ludo-stars.tsv", 5) {
		withBlockades := columnsOf(positionOf(t, "stars blockade=true", want[0]))[1]
		if got := append(columnsOf(positionOf(t, "stars", want[0])), withBlockades); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
