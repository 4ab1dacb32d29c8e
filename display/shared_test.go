package display_test

import (
	"strings"
	"testing"
	"time"

	"pawnlight/display"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

var ludoKinds = []layout.Kind{layout.Outline, layout.Frame, layout.Ring, layout.Cross, layout.Track}

// story spells a place's light over time: a letter for each stretch in one colour, "!" for a wink, and "~" for any other swell.
func story(t *testing.T, kind layout.Kind, view *engine.View, place engine.Place, length time.Duration) string {
	t.Helper()
	set := build(t, layout.Spec{Kind: kind})
	l, painter, frame := set[engine.Ludo], display.NewPainter(set), paint(t, layout.Spec{Kind: kind}, view, 0)
	var (
		text        strings.Builder
		hue         string
		pale, rises bool
		before      uint16
	)
	for now := time.Duration(0); now < length; now += 50 * ms {
		painter.Paint(frame, view, now)
		light := brightest(frame, l.LEDs(place))
		isPale := min(light.R, light.G, light.B) > 0
		isRising := !isPale && now > 0 && peakOf(light) > before
		switch name := letter(light, l, view); {
		case name != hue:
			hue = name
			text.WriteString(name)
		case isPale && !pale:
			text.WriteString("!")
		case isRising && !rises:
			text.WriteString("~")
		}
		pale, rises, before = isPale, isRising, peakOf(light)
	}
	return text.String()
}

func TestASharedFieldTellsWhoStandsThereAndWhoMoves(t *testing.T) {
	const crowd = "stars yellow=0,0,1,1 green=0,0,0,31 red=0,0,0,0 turn="
	for _, kind := range ludoKinds {
		for want, c := range map[string]struct {
			view   *engine.View
			length time.Duration
		}{
			"Y!!G!Y!!G!": {scene(t, engine.SceneTurn, 0, crowd+"red", ""), 6 * time.Second},
			"G~~!Y!!":    {scene(t, engine.SceneChoice, 0, crowd+"green die=2", "31-33"), 5500 * ms},
			"Y!G!":       {scene(t, engine.SceneMove, time.Hour, crowd+"yellow die=2", "1-3"), 2400 * ms},
		} {
			if got := story(t, kind, c.view, engine.Track.At(0), c.length); got != want {
				t.Errorf("%s: %q, want %q", kind, got, want)
			}
		}
	}
}

func TestStarsAtAnInstant(t *testing.T) {
	const ending = "stars yellow=0,42,45,45 red=0,0,0,0 turn=yellow"
	home, track := engine.Home.Of(engine.Yellow, 0), engine.Track.At(0)
	finishing := scene(t, engine.SceneChoice, 0, ending+" die=3", "42-45")
	twoVictims := scene(t, engine.SceneCapture, 1500*ms, "stars yellow=0,0,0,12 red=0,0,25,25 turn=yellow die=3", "12x15")
	lost := scene(t, engine.SceneTurn, 0, ending, "")
	lost.LastRoll = engine.Throw{Seat: engine.Red, Face: 6, Lost: true}
	for name, c := range map[string]struct {
		kind  layout.Kind
		view  *engine.View
		now   time.Duration
		first engine.Place
		want  string
	}{
		"two dim lights are two pawns in the centre": {layout.Cross, scene(t, engine.SceneTurn, 0, ending, ""), 0, home, ".Yyy"},
		"the whole home marks the centre":            {layout.Ring, finishing, 0, home, "wYww"},
		"a bare track has it after the home":         {layout.Track, scene(t, engine.SceneTurn, 0, ending, ""), 0, engine.Track.At(33), "y..y."},
		"two victims run one behind the other":       {layout.Ring, twoVictims, 700 * ms, track, "....RrRrr.....Y."},
		"a lost six blinks: on":                      {layout.Ring, lost, 0, engine.Die.At(0), "RRRRRR"},
		"and off":                                    {layout.Ring, lost, 350 * ms, engine.Die.At(0), "rrrrrr"},
	} {
		if got := row(t, c.kind, c.view, c.now, c.first, len(c.want)); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyRulesLikeStarsHaveASignForTheExtraRollOfASix(t *testing.T) {
	for _, kind := range ludoKinds {
		for _, book := range []string{"", "stars "} {
			view := scene(t, engine.SceneTurn, 0, book+"yellow=0,0,0,7 red=0,0,0,0 turn=yellow", "")
			usual := paint(t, layout.Spec{Kind: kind}, view, 350*ms)
			view.Again = engine.AgainForSix
			if differs := string(usual.Pix) != string(paint(t, layout.Spec{Kind: kind}, view, 350*ms).Pix); differs != (book != "") {
				t.Errorf("%s, book %q: a sign of the extra roll: %t", kind, book, differs)
			}
		}
	}
}

func TestAPawnBesideAHomesPointerIsNotTakenForTheEndOfAMove(t *testing.T) {
	spec := layout.Spec{Kind: layout.Outline}
	l := build(t, spec)[engine.Ludo]
	// Red stands on field 3, whose LED is one of the two that point at yellow's second home field.
	view := scene(t, engine.SceneChoice, 0, "stars yellow=0,0,0,40 red=0,0,13,25 turn=yellow die=2", "40-42")
	frame := paint(t, spec, view, 0)
	inTheWay, elsewhere := brightest(frame, l.LEDs(engine.Track.At(2))), brightest(frame, l.LEDs(engine.Track.At(14)))
	if inTheWay != elsewhere || peakOf(inTheWay) == 0 {
		t.Errorf("the pawn in the way is %v, and another %v", inTheWay, elsewhere)
	}
}
