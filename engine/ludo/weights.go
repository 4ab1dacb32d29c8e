package ludo

import (
	_ "embed" // for the weights
	"sync"

	"pawnlight/engine"
	"pawnlight/engine/ludo/internal/network"
)

// internal/fit writes the weights. Fit them again when one of the judge's inputs changes.
var (
	//go:embed weights.bin
	leafletWeights []byte
	//go:embed weights-stars.bin
	starsWeights []byte

	leafletNetwork, starsNetwork = loadOnce(leafletWeights), loadOnce(starsWeights)
)

func loadOnce(weights []byte) func() *network.Network {
	return sync.OnceValue(func() *network.Network {
		var net network.Network
		if err := net.UnmarshalBinary(weights); err != nil {
			panic(err) // The build is broken, and every test of the bot says so.
		}
		return &net
	})
}

// likeStars reports whether the rules have a centre, stacks or safe fields. These change
// what a position is worth so much that the hard bot has a second network for them.
func (r *rules) likeStars() bool { return r.features != engine.Features{} }

func (r *rules) network() *network.Network {
	if r.likeStars() {
		return starsNetwork()
	}
	return leafletNetwork()
}
