package holder

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

var threeButtons = [engine.ButtonCount]bool{engine.Dice: true, engine.Next: true, engine.Back: true}

func TestThePiecesShareOutTheWallAndTheirDecksFitTheBedApart(t *testing.T) {
	for name, d := range randomDesigns(t) {
		p, err := d.divide()
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var decks [][]Rect
		length := 0.0
		for _, piece := range p.pieces {
			var deck []Rect
			for _, s := range piece {
				deck, length = append(deck, d.deckUnder(s.from, s.to)...), length+s.to-s.from
			}
			if b := boundsOf(deck); max(b.Max.X-b.Min.X, b.Max.Y-b.Min.Y) > largestPiece {
				t.Errorf("%s: a piece takes %v", name, b)
			}
			for _, other := range slices.Concat(decks...) {
				if slices.ContainsFunc(deck, other.overlaps) {
					t.Errorf("%s: two pieces have the deck at %v", name, other)
				}
			}
			decks = append(decks, deck)
		}
		if want := p.wallEnd() - d.Path[1].Start; length < want-slack || length > want+slack {
			t.Errorf("%s: the pieces have %.2f mm of wall, want %.2f", name, length, want)
		}
	}
}

func TestTheModelIsSelfContainedAndHasTheBoardsFigures(t *testing.T) {
	model, err := designOf(t, layout.Spec{Kind: layout.Frame, First: 3}, 40, 7.5).Model([engine.ButtonCount]bool{engine.Dice: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"board_size = 300;", "board_thickness = 7.5;", "has_next_button = false;", "// WARNING: the deck has room for 2", "raised rim",
		`part = "assembled"; // [assembled, ` + strings.Join(model.Parts, ", ") + "]",
	} {
		if !strings.Contains(string(model.Source), want) {
			t.Errorf("the model lacks %q", want)
		}
	}
	if found := regexp.MustCompile(`(use|include) *<|import *\(|\{\{`).Find(model.Source); found != nil {
		t.Errorf("the model has %q", found)
	}
}

func TestADeckThatFitsNoBedIsRefused(t *testing.T) {
	_, err := designOf(t, layout.Spec{Kind: layout.Outline, Measures: layout.Measures{Size: 700}}, 40, 0).Model(threeButtons)
	if _, ok := errors.AsType[Message](err); !ok || !strings.Contains(err.Error(), "use a frame") {
		t.Errorf("got %v", err)
	}
}
