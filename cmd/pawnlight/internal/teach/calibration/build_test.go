package calibration

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

// build is a board as somebody has soldered it. Only the maker in the tests knows it.
type build struct {
	way   way
	board engine.Board
	pins  config.Buttons
	order hw.Order
	count int
	leds  layout.Map
}

func (b build) String() string {
	var firsts []layout.LED
	for _, place := range b.places() {
		firsts = append(firsts, b.leds[place]...)
	}
	return fmt.Sprintf("%s by %s, pins %d, %d %s LEDs, at %v", b.way.kind, methodNames[b.way.method], b.pins[:3], b.count, b.order, firsts)
}

func (b build) places() []engine.Place { return layout.Order(b.way.kind, b.way.kind.Game(), b.board) }

// workshop makes builds at random.
type workshop struct {
	*rand.Rand
	board    engine.Board
	perField int
}

func newWorkshop(seed int) workshop {
	return workshop{rand.New(rand.NewPCG(uint64(seed), 6)), engine.StandardBoard(), 1}
}

func (w workshop) coin() bool { return w.IntN(2) == 0 }

// begin solders the buttons to any free pins, and buys a strip of any order on sale.
func (w workshop) begin(way way) *build {
	free := slices.Collect(hw.FreePins().All())
	if w.coin() {
		free = []hw.Pin{hw.DicePin, hw.NextPin, hw.BackPin}
	}
	w.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	b := &build{way: way, board: w.board, pins: noButtons(), order: hw.Order(w.IntN(int(hw.BGRW) + 1)), count: w.IntN(9), leds: layout.Map{}}
	copy(b.pins[:], free[:3])
	return b
}

// lay goes on along the strip over a run of places, and then leaves a gap.
func (w workshop) lay(b *build, run []engine.Place, reversed bool, gap int) {
	length := len(run) * w.perField
	for i := range length {
		led := b.count + i
		if reversed {
			led = b.count + length - 1 - i
		}
		b.leds[run[i/w.perField]] = append(b.leds[run[i/w.perField]], layout.LED(led))
	}
	b.count += length + gap
}

// ringPlan is what sets a family of rings apart.
type ringPlan struct {
	// midSide begins the strip within a side, so that its last LEDs finish that side.
	midSide bool
	// uncut leaves the strip 144 to 240 LEDs long.
	uncut bool
	// spare is the most LEDs at a corner or before the die, and even has as many at each.
	spare int
	even  bool
}

func (w workshop) ring(evenCorners bool) build {
	return w.ringTo(ringPlan{midSide: w.coin(), spare: 3, even: evenCorners})
}

// ringTo begins on any side and runs either way, with the die at either end.
func (w workshop) ringTo(plan ringPlan) build {
	b := w.begin(way{layout.Ring, byCorners})
	places := b.places()
	die := places[len(places)-engine.Faces:]
	runs := slices.Collect(slices.Chunk(places[:len(places)-engine.Faces], (len(places)-engine.Faces)/4))
	first, reversed, dieFirst, spare := w.IntN(4), w.coin(), w.IntN(4) == 0, w.IntN(plan.spare+1)
	if runs = slices.Concat(runs[first:], runs[:first]); plan.midSide {
		at := 1 + w.IntN(len(runs[0])-1)
		runs = append(runs, runs[0][:at])
		runs[0] = runs[0][at:]
	}
	if reversed {
		slices.Reverse(runs)
	}
	if dieFirst {
		w.lay(b, die, w.coin(), spare)
	}
	for _, run := range runs {
		if !plan.even {
			spare = w.IntN(plan.spare + 1)
		}
		w.lay(b, run, reversed, spare)
	}
	if !dieFirst {
		w.lay(b, die, w.coin(), 0)
	}
	if b.count += w.IntN(6); plan.uncut {
		b.count = max(b.count, 144+w.IntN(97))
	}
	return *b
}

// runs lays the track from any field either way round, with gaps at its bends, and
// then each home, each base and the die, in any order and either direction.
func (w workshop) runs(kind layout.Kind, without ...engine.Area) build {
	b := w.begin(way{kind, byFields})
	places := slices.DeleteFunc(b.places(), func(p engine.Place) bool { return slices.Contains(without, p.Area) })
	track, others := slices.Clone(places[:w.board.Track]), [][]engine.Place{}
	for _, place := range places[w.board.Track:] {
		if place.Index == 0 {
			others = append(others, nil)
		}
		others[len(others)-1] = append(others[len(others)-1], place)
	}
	first, reversed := w.IntN(len(track)), w.coin()
	legs := slices.Collect(slices.Chunk(slices.Concat(track[first:], track[:first]), 4))
	if reversed {
		slices.Reverse(legs)
	}
	for _, leg := range legs {
		w.lay(b, leg, reversed, w.IntN(3))
	}
	w.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for _, run := range others {
		w.lay(b, run, w.coin(), w.IntN(4))
	}
	return *b
}

// grid is one of the regular ones, turned or not, in rows that may have LEDs between them.
func (w workshop) grid(by Method) build {
	b := w.begin(way{layout.Grid, by})
	turned, fromFar, reversed, snake, darkOnly, spare := w.coin(), w.coin(), w.coin(), w.coin(), w.coin(), w.IntN(3)
	dark := b.places()
	for i := range 8 {
		line := i
		if fromFar {
			line = 7 - i
		}
		var squares []engine.Place
		for along := range 8 {
			square := engine.Square.At(line*8 + along)
			if turned {
				square = engine.Square.At(along*8 + line)
			}
			if !darkOnly || slices.Contains(dark, square) {
				squares = append(squares, square)
			}
		}
		w.lay(b, squares, reversed != (snake && i%2 == 1), spare)
	}
	for square := range b.leds {
		if !slices.Contains(dark, square) {
			delete(b.leds, square)
		}
	}
	return *b
}

// tangle has no order at all.
func (w workshop) tangle(way way) build {
	b := w.begin(way)
	places := b.places()
	for _, i := range w.Perm(len(places)) {
		w.lay(b, places[i:i+1], false, w.IntN(4)/3)
	}
	return *b
}
