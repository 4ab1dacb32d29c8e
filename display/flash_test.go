package display_test

import (
	"image"
	"image/color"
	"testing"
	"time"

	"pawnlight/display"
)

// blink sends an LED on and off for ten seconds, and returns when it came on in full.
func blink(t *testing.T, on color.RGBA64, period time.Duration) (rises []time.Duration) {
	var filter display.FlashFilter
	frame := image.NewRGBA64(image.Rect(0, 0, 1, 1))
	wasOn := false
	for now := time.Duration(0); now < 10*time.Second; now += 10 * ms {
		asked := color.RGBA64{A: 0xffff}
		if now%period < period/2 {
			asked = on
		}
		frame.SetRGBA64(0, 0, asked)
		filter.Apply(frame, now)
		got := frame.RGBA64At(0, 0)
		if got.R > asked.R || (got.R == 0) != (asked.R == 0) {
			t.Fatalf("at %v, %v became %v: the filter may only dim, and never to black", now, asked, got)
		}
		isOn := got.R >= 0xffff/10
		if isOn && !wasOn {
			rises = append(rises, now)
		}
		wasOn = isOn
	}
	return rises
}

func TestNoLightFlashesMoreThanThreeTimesASecond(t *testing.T) {
	for name, on := range map[string]color.RGBA64{"white": {0xffff, 0xffff, 0xffff, 0xffff}, "dark red": {0x4000, 0, 0, 0xffff}} {
		for _, period := range []time.Duration{20 * ms, 100 * ms, 240 * ms, 320 * ms} {
			rises := blink(t, on, period)
			for i := 3; i < len(rises); i++ {
				if rises[i]-rises[i-3] < time.Second {
					t.Fatalf("%s every %v flashes at %v", name, period, rises[i-3:i+1])
				}
			}
		}
		if rises := blink(t, on, 600*ms); len(rises) != 17 || rises[16] != 16*600*ms {
			t.Errorf("%s every 600 ms was not left alone: %v", name, rises)
		}
	}
}
