package loop

import (
	"fmt"
	"testing"
	"time"

	"periph.io/x/conn/v3/physic"
	"periph.io/x/conn/v3/spi"

	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

// idlePort takes frames and does nothing with them, so that only our own work is timed.
type idlePort struct{ spi.Conn }

func (idlePort) String() string                                              { return "idle" }
func (p idlePort) Connect(physic.Frequency, spi.Mode, int) (spi.Conn, error) { return p, nil }
func (idlePort) Tx(_, _ []byte) error                                        { return nil }

// BenchmarkFrame paints, limits, filters and encodes the scenes of a game in turn.
func BenchmarkFrame(b *testing.B) {
	var views []engine.View
	mash(newStand(b, layout.Spec{Kind: layout.Cross}, 1, threeButtons), 400, func(s *stand) {
		if s.view.InGame {
			views = append(views, s.view)
		}
	})
	for _, perField := range []int{1, 10} {
		b.Run(fmt.Sprint(78*perField, "_LEDs"), func(b *testing.B) {
			leds := layout.Map{}
			for i, place := range layout.Order(layout.Ring, engine.Ludo, engine.StandardBoard()) {
				for led := range perField {
					leds[place] = append(leds[place], layout.LED(i*perField+led))
				}
			}
			ring, err := layout.New(layout.Ring, engine.Ludo, engine.StandardBoard(), leds)
			if err != nil {
				b.Fatal(err)
			}
			strip, err := hw.NewStrip(idlePort{}, hw.StripConfig{Count: ring.Count(), Budget: hw.DefaultBudget * hw.Milliamps(perField)})
			if err != nil {
				b.Fatal(err)
			}
			lights := newLights(strip, layout.Set{ring})
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				view := &views[i/16%len(views)]
				if err := lights.show(view, view.Start+time.Duration(i%16)*framePeriod); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
