// Package network is the small neural network with which the hard bot judges a
// position. It gives each seat a score from a few active inputs, and turns the
// scores into the first seat's chance of winning. It knows nothing of the rules.
package network

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
)

// Input is the number of one input.
type Input uint16

// Inputs is how many inputs there is room for.
const Inputs Input = 320

const (
	units  = 32
	towers = 2
	// maxSeats is the most seats that one judgement compares.
	maxSeats = 4
)

// Signal is an input that is not zero.
type Signal struct {
	Input Input
	Value float32
}

type layer [units]float32

// tower scores one seat through one hidden layer of ReLUs.
type tower struct {
	In  [Inputs]layer
	Out layer
}

// Network has one tower for the seat that judges and one for its opponents.
type Network [towers]tower

// Random is an untrained network.
func Random(random *rand.Rand) *Network {
	var n Network
	for t := range n {
		for unit := range units {
			n[t].Out[unit] = 0.3 * float32(1-unit%2*2)
			for input := range Inputs {
				n[t].In[input][unit] = 0.05 * float32(random.NormFloat64())
			}
		}
	}
	return &n
}

// MarshalBinary writes the weights as little-endian float32s.
func (n *Network) MarshalBinary() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n) }

// UnmarshalBinary reads what MarshalBinary wrote.
func (n *Network) UnmarshalBinary(data []byte) error {
	if want := binary.Size(n); len(data) != want {
		return fmt.Errorf("the weights take %d bytes, not %d: fit them again", len(data), want)
	}
	_, err := binary.Decode(data, binary.LittleEndian, n)
	return err
}

// Chance is the first seat's chance of winning against the others.
func (n *Network) Chance(seats [][]Signal) float32 {
	var pass forward
	pass.run(n, seats)
	return pass.chances[0]
}

// Learn moves Chance towards target by one step of gradient descent on the cross-entropy.
func (n *Network) Learn(seats [][]Signal, target, rate float32) {
	var pass forward
	pass.run(n, seats)
	chance := pass.chances[0]
	step := rate * (target - chance)
	n[0].learn(seats[0], &pass.hidden[0], step)
	for seat := 1; seat < len(seats); seat++ {
		share := pass.chances[seat] / max(1-chance, 1e-6)
		n[1].learn(seats[seat], &pass.hidden[seat], -step*share)
	}
}

// forward holds the activations of one forward pass.
type forward struct {
	hidden  [maxSeats]layer
	chances [maxSeats]float32
}

func (f *forward) run(n *Network, seats [][]Signal) {
	var odds [maxSeats]float64
	var total float64
	for seat, signals := range seats {
		odds[seat] = math.Exp(float64(n[min(seat, 1)].score(signals, &f.hidden[seat])))
		total += odds[seat]
	}
	for seat := range seats {
		f.chances[seat] = float32(odds[seat] / total)
	}
}

func (t *tower) score(signals []Signal, hidden *layer) float32 {
	var score float32
	// Eight sums at a time stay in registers, which is most of the bot's speed.
	for unit := 0; unit <= units-8; unit += 8 {
		var a, b, c, d, e, f, g, h float32
		for _, signal := range signals {
			w, v := (*[8]float32)(t.In[signal.Input][unit:]), signal.Value
			a, b, c, d = a+w[0]*v, b+w[1]*v, c+w[2]*v, d+w[3]*v
			e, f, g, h = e+w[4]*v, f+w[5]*v, g+w[6]*v, h+w[7]*v
		}
		*(*[8]float32)(hidden[unit:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
	for unit := range hidden {
		score += rectify(hidden[unit]) * t.Out[unit]
	}
	return score
}

// rectify is max(x, 0) without a branch, which would be mispredicted half the time.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

func (t *tower) learn(signals []Signal, hidden *layer, step float32) {
	var back layer
	for unit, sum := range hidden {
		if sum > 0 {
			back[unit] = step * t.Out[unit]
			t.Out[unit] += step * sum
		}
	}
	for _, signal := range signals {
		weights := &t.In[signal.Input]
		for unit := range weights {
			weights[unit] += back[unit] * signal.Value
		}
	}
}
