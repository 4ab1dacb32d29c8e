package loop

import (
	"math"
	"math/bits"
	"slices"
	"testing"
	"time"

	"pawnlight/display"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// everyChoiceOfColours lists the 70 sets of four colours, each in both directions, since the order decides the seats.
func everyChoiceOfColours(t *testing.T) (choices []engine.Colours) {
	t.Helper()
	for set := range uint(1 << engine.ColourCount) {
		var listed []engine.Colour
		for colour := range engine.Colour(engine.ColourCount) {
			if set&(1<<colour) != 0 {
				listed = append(listed, colour)
			}
		}
		for n := 0; n < 2 && bits.OnesCount(set) == 4; n++ {
			_, colours, err := engine.SeatColours(listed)
			if err != nil {
				t.Fatal(err)
			}
			choices = append(choices, colours)
			slices.Reverse(listed)
		}
	}
	if len(choices) != 2*70 {
		t.Fatalf("%d choices", len(choices))
	}
	return choices
}

// signLights gives the brightest LED of a press's white, of a refusal and of a fault code.
func signLights(l lamp, setup engine.Setup) (leds []rgb) {
	for _, view := range []engine.View{
		{Touch: engine.Touch{Any: true}},
		{Touch: engine.Touch{Any: true, Refused: true}},
		{Fault: engine.FaultStorage, FaultSince: -300 * time.Millisecond},
	} {
		view.Scene, view.Start, view.Setup = engine.SceneOff, -time.Minute, setup
		leds = append(leds, slices.MaxFunc(l.at(&view, 0), func(a, b rgb) int { return int(a.peak()) - int(b.peak()) }))
	}
	return leds
}

func TestAnyFourColoursStayApartFromEachOtherAndFromTheSigns(t *testing.T) {
	t.Parallel()
	choices := everyChoiceOfColours(t)
	for _, kind := range []layout.Kind{layout.Track, layout.Outline} {
		l, view, least := newLamp(t, layout.Spec{Kind: kind}, engine.StandardBoard(), noLimit), opening(t, engine.Ludo), math.Inf(1)
		setup := &view.Setup
		for _, setup.Colours = range choices {
			for _, setup.Palette = range []engine.Palette{engine.Classic, engine.Distinct} {
				for setup.Brightness = engine.Dimmest; setup.Brightness <= engine.Brightest; setup.Brightness++ {
					seats := seatLights(t, l, view)
					for chip, light := range chips {
						for name, eye := range eyes {
							if apart := closestPair(eye, light, seats); apart < distinct && (name == "normal" || setup.Palette == engine.Distinct) {
								t.Fatalf("%s, %+v, %s, %s eyes: the seats are %.3f apart", kind, *setup, chip, name, apart)
							}
						}
						seat, found := setup.Colours.Seat(engine.ColourOrange)
						if !found || display.SeatLight(seat, setup.Colours, setup.Palette) != engine.ColourOrange {
							continue
						}
						for _, other := range append(signLights(l, *setup), slices.Delete(slices.Clone(seats), int(seat), int(seat)+1)...) {
							least = min(least, closestPair(eyes["normal"], light, []rgb{seats[seat], other}))
						}
					}
				}
			}
		}
		if t.Logf("%s: orange is %.3f from the closest other light", kind, least); !(least >= distinct && least < 1) {
			t.Errorf("%s: orange does not stand apart", kind)
		}
	}
}

func TestOrangeAloneHasALightOfItsOwn(t *testing.T) {
	l, view := newLamp(t, layout.Spec{Kind: layout.Outline}, engine.StandardBoard(), noLimit), opening(t, engine.Ludo)
	usual := seatLights(t, l, view)
	for _, view.Setup.Colours = range everyChoiceOfColours(t) {
		for i, led := range seatLights(t, l, view) {
			seat := engine.Seat(i)
			named := display.SeatLight(seat, view.Setup.Colours, engine.Classic)
			if view.Setup.Colours.Of(seat) != engine.ColourOrange {
				if led != usual[seat] || named != engine.Colour(seat) {
					t.Fatalf("%s pawns on %s's seat have the light %v, named %s", view.Setup.Colours.Of(seat), seat, led, named)
				}
				continue
			}
			for chip, light := range chips {
				// In linear sRGB, orange red has 0.06 as much green as red, and orange 0.38.
				if seen := display.Tint(light(led[0]), light(led[1]), light(led[2])); named != engine.ColourOrange || seen[1] < 0.12*seen[0] || seen[1] > 0.4*seen[0] {
					t.Fatalf("on a %s, orange is %.2f and named %s", chip, seen, named)
				}
			}
		}
	}
}
