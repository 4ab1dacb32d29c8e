package history

import (
	"fmt"
	"math"

	"pawnlight/engine"
)

// tally counts each face of a die.
type tally [engine.Faces]int

func (t *tally) add(face engine.Face) { t[face-1]++ }

func (t tally) total() int {
	total := 0
	for _, count := range t {
		total += count
	}
	return total
}

func (t tally) String() string {
	return fmt.Sprintf("%6d%6d%6d%6d%6d%6d%7d", t[0], t[1], t[2], t[3], t[4], t[5], t.total())
}

// fewestRolls is the usual five a face, below which the chi-squared test says little.
const fewestRolls = 5 * engine.Faces

// pValue is the probability that a fair die is at least this uneven: the upper tail of chi-squared with five degrees of
// freedom, which has a closed form.
func (t tally) pValue() float64 {
	expected, x := float64(t.total())/engine.Faces, 0.0
	for _, count := range t {
		x += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	return math.Erfc(math.Sqrt(x/2)) + math.Sqrt(2*x/math.Pi)*math.Exp(-x/2)*(1+x/3)
}

func (t tally) verdict() string {
	if t.total() < fewestRolls {
		return "These are too few rolls to judge a die by."
	}
	chance := t.pValue()
	if chance < 0.01 {
		return "A fair die comes out this uneven less than once in 100 times."
	}
	return fmt.Sprintf("A fair die comes out at least this uneven %.0f times in 100, so nothing speaks against this one.", 100*chance)
}
