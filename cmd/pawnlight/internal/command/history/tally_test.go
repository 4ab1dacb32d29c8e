package history

import (
	"math"
	"strings"
	"testing"
)

func TestUnevennessIsTheTailOfChiSquared(t *testing.T) {
	// The tallies have chi-squared 0, 4.35, 11.07 and 15.09; the chances are those of the printed tables.
	for want, rolls := range map[float64]tally{
		1:    {50, 50, 50, 50, 50, 50},
		0.5:  {10148, 9852, 10000, 10000, 10000, 10000},
		0.05: {10235, 9765, 10000, 10000, 10000, 10000},
		0.01: {10275, 9725, 10000, 10000, 10000, 10000},
	} {
		if got := rolls.pValue(); math.Abs(got-want) > want/50 {
			t.Errorf("%v: %.4f, want %v", rolls, got, want)
		}
	}
	if verdict := (tally{60, 5, 5, 5, 5, 5}).verdict(); !strings.Contains(verdict, "less than once") {
		t.Errorf("a loaded die gets %q", verdict)
	}
}
