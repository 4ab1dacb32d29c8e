package calibrate

import (
	"slices"
	"time"
)

// howLong lights the strip white up to some LED and blue beyond, and asks whether
// its last LED is white. Each answer halves what is left to doubt.
type howLong struct {
	facts
	// The count is from least to most.
	least, most int
}

func askLength(f facts) question { return howLong{f, 1, f.longest()} }

// reels are the lengths in which strips long enough for a ring are sold.
var reels = []int{144, 150, 240, 300}

// odds favours the count that is expected, then a strip with a few LEDs to spare
// or one that was never cut.
func (q howLong) odds(count int) float64 {
	switch spare := count - q.strip.Count; {
	case spare == 0:
		return 8
	case spare > 0 && spare <= 32, slices.Contains(reels, count):
		return 4
	default:
		return 0.01
	}
}

// whites is the number of white LEDs.
func (q howLong) whites() int {
	odds := make([]float64, q.most-q.least+1)
	for i := range odds {
		odds[i] = q.odds(q.least + i)
	}
	return q.least + evenSplit(odds) - 1
}

func (q howLong) hear(a answer) question {
	switch a.reply {
	case yes:
		q.most = q.whites()
	case no:
		q.least = q.whites() + 1
	default:
		return nil
	}
	if q.least < q.most {
		return q
	}
	q.count = q.most
	return askWay(q.facts)
}

func (q howLong) paint(c *canvas, open time.Duration) {
	c.reset(q.longest(), q.order)
	c.fill(blue.times(washLevel))
	for i := range q.whites() {
		c.leds[i] = white.times(washLevel * pulse(open))
	}
}

// evenSplit is how many of the first odds come nearest to half of them all. Of two
// or more it takes at least one and leaves at least one.
func evenSplit(odds []float64) int {
	var total float64
	for _, o := range odds {
		total += o
	}
	taken, sum := 1, odds[0]
	for ; taken < len(odds)-1 && sum+odds[taken]/2 < total/2; taken++ {
		sum += odds[taken]
	}
	return taken
}
