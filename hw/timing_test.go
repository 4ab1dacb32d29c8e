package hw_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"periph.io/x/conn/v3/physic"
	"periph.io/x/conn/v3/spi"
	"periph.io/x/conn/v3/spi/spitest"

	"pawnlight/hw"
)

// The worst of the twelve chips that Tim (cpldcpu) logged in his WS2812Tester.
const (
	longestZero  = 417 * time.Nanosecond
	shortestOne  = 646 * time.Nanosecond
	longestLatch = 244 * time.Microsecond
	margin       = 50 * time.Nanosecond
	// longestOne is the data sheets' limit.
	longestOne = 1000 * time.Nanosecond
)

type clockedPort struct {
	spitest.Record
	clock physic.Frequency
}

func (p *clockedPort) Connect(clock physic.Frequency, mode spi.Mode, bits int) (spi.Conn, error) {
	p.clock = clock
	return p.Record.Connect(clock, mode, bits)
}

// Each of the Pis' drivers (spi-bcm2835, spi-bcm2835aux, and spi-dw on a Pi 5) divides
// its source by the least even number that gives no more than the clock asked for.
func TestRealChipsReadThePulsesOfEveryModelWithAMargin(t *testing.T) {
	sources := map[string]physic.Frequency{
		"Pi 5": 200, "Zero to Pi 3 after setup": 250, "Zero and Pi 3 at full speed": 400, "Pi 4": 500, "Pi 4 with 4K at 60 Hz": 550,
	}
	for model, megahertz := range sources {
		for _, longOnes := range []bool{false, true} {
			port := &clockedPort{}
			strip, err := hw.NewStrip(port, hw.StripConfig{Count: 1, LongOnes: longOnes})
			must(t, err)
			draw(t, strip, frameOf(rgb(0, 0x80, 0)))
			var wire string
			for _, b := range port.Ops[0].W {
				wire += fmt.Sprintf("%08b", b)
			}
			source := megahertz * physic.MegaHertz
			divider := 2 * ((source + 2*port.clock - 1) / (2 * port.clock))
			lasts := func(bits int) time.Duration {
				return time.Duration(bits) * time.Duration(divider) * time.Microsecond / time.Duration(megahertz)
			}
			highs := regexp.MustCompile("1+").FindAllString(wire, 2)
			one, zero, latch := lasts(len(highs[0])), lasts(len(highs[1])), lasts(len(wire)-len(strings.TrimRight(wire, "0")))
			t.Logf("%s, long ones %t: a 0 of %s, a 1 of %s, a latch of %s", model, longOnes, zero, one, latch)
			if zero > longestZero-margin || one < shortestOne+margin || one > longestOne || latch < longestLatch*5/4 {
				t.Errorf("%s, long ones %t: too near a limit", model, longOnes)
			}
		}
	}
}
