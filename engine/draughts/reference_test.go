//go:build reference

package draughts

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pawnlight/engine"
)

func TestReferenceMoves(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("PAWNLIGHT_SHARED"), "reference", "draughts-moves.tsv"))
	if err != nil {
		t.Fatalf("%v: set PAWNLIGHT_SHARED to the folder that holds reference/", err)
	}
	rows := strings.Split(strings.TrimRight(string(data), "\r\n"), "\n")[1:]
	if len(rows) == 0 {
		t.Fatal("the file has no positions")
	}
	for _, row := range rows {
		columns := strings.Split(row, "\t")
		var book engine.Book
		if err := book.UnmarshalText([]byte(columns[0])); err != nil || len(columns) != 3 {
			t.Fatalf("cannot read the row %q", row)
		}
		s, err := mustRules(t, book).ParsePosition(columns[1])
		if err != nil {
			t.Fatalf("%s: %v", columns[1], err)
		}
		if s.String() != columns[1] {
			t.Errorf("%s is written as %s", columns[1], s)
		}
		if got, want := referenceMoves(s), strings.Fields(columns[2]); !slices.Equal(got, want) {
			t.Errorf("%s %s:\n got %v\nwant %v", book, s, got, want)
		}
	}
	t.Logf("checked %d positions", len(rows))
}

// referenceMoves spells the moves as the file does: from-to, or from:to:taken,taken.
func referenceMoves(s engine.State) []string {
	var moves []string
	for _, m := range s.Moves(nil) {
		route := s.Route(m)
		var taken []string
		for _, capture := range route.Taken {
			taken = append(taken, capture.Piece.Place.String())
		}
		slices.Sort(taken)
		text := route.Text
		if len(taken) > 0 {
			text = route.Path[0].String() + ":" + route.Path[len(route.Path)-1].String() + ":" + strings.Join(taken, ",")
		}
		moves = append(moves, text)
	}
	slices.Sort(moves)
	return moves
}
