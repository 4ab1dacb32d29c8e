package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestLearnsChances(t *testing.T) {
	strong, weak := []Signal{{0, 1}}, []Signal{{Inputs - 1, 1}}
	cases := []struct {
		seats [][]Signal
		want  float32
	}{
		{[][]Signal{strong, weak}, 0.9},
		{[][]Signal{strong, strong}, 0.5},
		{[][]Signal{weak, strong, strong, weak}, 0.05},
	}
	net := Random(rand.New(rand.NewPCG(1, 0)))
	for range 2000 {
		for _, c := range cases {
			net.Learn(c.seats, c.want, 0.05)
		}
	}
	for _, c := range cases {
		if got := net.Chance(c.seats); math.Abs(float64(got-c.want)) > 0.01 {
			t.Errorf("%v has the chance %v, want %v", c.seats, got, c.want)
		}
	}
}

func TestWeightsAreStored(t *testing.T) {
	net := Random(rand.New(rand.NewPCG(1, 0)))
	data, err := net.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	var read Network
	if err := read.UnmarshalBinary(data); err != nil || read != *net {
		t.Errorf("the weights came back changed: %v", err)
	}
	if err := read.UnmarshalBinary(append(data, 0)); err == nil {
		t.Error("weights of another size were accepted")
	}
}
