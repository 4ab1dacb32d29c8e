package loop

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"hash/fnv"
	"math/rand/v2"

	"pawnlight/engine"
)

// Chance is the source of randomness for the die and the bots.
type Chance struct {
	die     *rand.Rand
	botSeed uint64
}

// FairChance draws every roll from crypto/rand. A Pi has no real-time clock, so a time seed would repeat at each boot.
func FairChance() *Chance {
	return &Chance{rand.New(systemSource{}), systemSource{}.Uint64()}
}

// SeededChance gives the same rolls and the same bots for the same seed.
func SeededChance(seed uint64) *Chance { return &Chance{rand.New(rand.NewPCG(seed, seed)), seed} }

type systemSource struct{}

func (systemSource) Uint64() uint64 {
	var bytes [8]byte
	_, _ = cryptorand.Read(bytes[:]) // documented never to fail
	return binary.LittleEndian.Uint64(bytes[:])
}

// roll is uniform: IntN uses rejection sampling.
func (c *Chance) roll() engine.Face { return engine.Face(c.die.IntN(engine.Faces) + 1) }

// seedFor is a bot's seed for a state. It draws nothing from the die, so a hint changes no roll, and a bot repeats its
// answer after an undo.
func (c *Chance) seedFor(state engine.State) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(state.Whole()))
	return hash.Sum64() ^ c.botSeed
}
