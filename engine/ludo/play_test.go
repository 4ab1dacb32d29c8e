package ludo

import (
	"testing"

	"pawnlight/engine"
	"pawnlight/engine/internal/gametest"
)

func TestRandomPlay(t *testing.T) {
	for _, book := range []engine.Book{engine.Djeco, engine.JAWO} {
		rules, err := New(book)
		if err != nil {
			t.Fatal(err)
		}
		gametest.Run(t, rules)
	}
}
