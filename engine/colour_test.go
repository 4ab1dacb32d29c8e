package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"pawnlight/engine"
)

func coloursNamed(t *testing.T, words string) []engine.Colour {
	t.Helper()
	colours := make([]engine.Colour, len(strings.Fields(words)))
	for i, word := range strings.Fields(words) {
		if err := colours[i].UnmarshalText([]byte(word)); err != nil {
			t.Fatal(err)
		}
	}
	return colours
}

func TestANewColourTakesTheFirstSeatThatWasLeftOut(t *testing.T) {
	for words, want := range map[string]string{
		"red blue green yellow":     "[red blue green yellow]",
		"yellow green red Black":    "[yellow green red blue]",
		"purple red white green":    "[yellow red blue green]",
		"white black purple orange": "[yellow green blue red]",
	} {
		listed := coloursNamed(t, words)
		clockwise, colours, err := engine.SeatColours(listed)
		if err != nil || fmt.Sprint(clockwise) != want {
			t.Fatalf("%s: seats %v (%v), want %s", words, clockwise, err, want)
		}
		for i, seat := range clockwise {
			if back, ok := colours.Seat(listed[i]); colours.Of(seat) != listed[i] || !ok || back != seat {
				t.Errorf("%s: %s has %s, and %s has the seat %s", words, seat, colours.Of(seat), listed[i], back)
			}
		}
		if own := words == "red blue green yellow"; own != (colours == engine.Colours{}) {
			t.Errorf("%s gives %v", words, colours)
		}
	}
	if seat, ok := (engine.Colours{}).Seat(engine.ColourBlack); ok {
		t.Errorf("black has the seat %s on a board without black pawns", seat)
	}
}

func TestABoardHasFourDifferentColours(t *testing.T) {
	for words, want := range map[string]string{
		"":                            "four colours, not 0",
		"yellow green blue red black": "four colours, not 5",
		"black green black red":       "black is listed twice",
		"red red red red":             "red is listed twice",
	} {
		if _, _, err := engine.SeatColours(coloursNamed(t, words)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", words, err, want)
		}
	}
}
