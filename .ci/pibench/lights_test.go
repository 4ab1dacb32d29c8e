//go:build pibench

package pibench

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// The default wiring, and the ring.
const (
	dicePin, nextPin, backPin = "17", "27", "22"
	ringLength, firstDieLED   = 78, 72
)

type colour [3]uint8

func (c *colour) UnmarshalText(text []byte) error {
	_, err := hex.Decode(c[:], text)
	return err
}

func (c colour) peak() uint8 { return slices.Max(c[:]) }

// seat is "" for a light that is not purely a seat's.
func (c colour) seat() string {
	switch r, g, b := int(c[0]), int(c[1]), int(c[2]); {
	case r > 0 && g == 0 && b == 0:
		return "red"
	case g > r && 2*r > g && b == 0:
		return "yellow"
	case r == 0 && g > 4*b:
		return "green"
	case r == 0 && b > 2*g:
		return "blue"
	}
	return ""
}

// frame is one transfer to the strip, at an instant of the Pi's clock.
type frame struct {
	At     time.Duration `json:"ns"`
	LEDs   []colour
	Faults []string
}

func (f frame) dark() bool {
	return !slices.ContainsFunc(f.LEDs, func(c colour) bool { return c.peak() > 0 })
}

// showsBoard tells a position from the white of an unpinned clock, which has no timing fault.
func (f frame) showsBoard() bool {
	pawns, fields := 0, 0
	for _, led := range f.LEDs[:firstDieLED] {
		if led.seat() != "" && led.peak() > 20 {
			pawns++
		} else if led.peak() == 0 {
			fields++
		}
	}
	return pawns >= 8 && fields >= 12
}

// die is a row of equal lights in a seat's colour: bright for a new roll, and dimmer
// for one that has been played. It is zero for anything else.
type die struct {
	seat   string
	lights int
	rolled bool
}

func (d die) String() string { return fmt.Sprintf("%s %d (rolled: %t)", d.seat, d.lights, d.rolled) }

func (f frame) die() die {
	const faintestRoll = 80
	row := f.LEDs[firstDieLED:]
	d := die{seat: row[0].seat(), rolled: row[0].peak() >= faintestRoll}
	for d.lights < len(row) && row[d.lights] == row[0] {
		d.lights++
	}
	if d.seat == "" || !(frame{LEDs: row[d.lights:]}).dark() {
		return die{}
	}
	return d
}

// hasNoNewRoll is true of a position whose die is dark, or shows a roll that has been played.
func (f frame) hasNoNewRoll() bool {
	d := f.die()
	return f.showsBoard() && (d.seat != "" && !d.rolled || frame{LEDs: f.LEDs[firstDieLED:]}.dark())
}

// turnIn is the seat that waits to roll: no pawn moves, and only its own breathe. It is "" if there is none.
func turnIn(frames []frame) (seat string) {
	for _, f := range frames {
		if !f.hasNoNewRoll() {
			return ""
		}
		for i, led := range f.LEDs {
			first := frames[0].LEDs[i]
			if led == first {
				continue
			}
			if led.seat() == "" || led.seat() != first.seat() || seat != "" && seat != led.seat() {
				return ""
			}
			seat = led.seat()
		}
	}
	return seat
}

// roll is a throw of the die, from the frame that first showed it.
type roll struct {
	die
	at time.Duration
}

// rollsIn lists the rolls that follow a wait for one.
func rollsIn(frames []frame) (rolls []roll) {
	waiting := false
	for _, f := range frames {
		d := f.die()
		if d.rolled && waiting {
			rolls = append(rolls, roll{d, f.At})
		}
		waiting = f.hasNoNewRoll() || waiting && !d.rolled
	}
	return rolls
}

// frames fails on any timing fault.
func (b bench) frames(args ...string) (frames []frame) {
	b.Helper()
	output, _ := run("pibench", append([]string{"leds"}, args...)...)
	for line := range strings.Lines(output) {
		var f frame
		if err := json.Unmarshal([]byte(line), &f); err != nil || len(f.Faults) > 0 || len(f.LEDs) != ringLength {
			b.Fatalf("not a sound frame of the ring: %s", line)
		}
		frames = append(frames, f)
	}
	return frames
}

func (b bench) latest() frame { b.Helper(); return b.frames()[0] }

func (b bench) since(instant time.Duration) []frame {
	b.Helper()
	return b.frames("--since", fmt.Sprint(int64(instant)))
}

// press gives the instant of the first edge.
func (b bench) press(pin string, flags ...string) time.Duration {
	b.Helper()
	var reply struct{ NS time.Duration }
	if err := json.Unmarshal([]byte(b.must("pibench", slices.Concat([]string{"press", pin, "--ms=150"}, flags)...)), &reply); err != nil {
		b.Fatal(err)
	}
	return reply.NS
}

// watch gives the frames of a time that outlasts the pause between a turn's beats.
func (b bench) watch() []frame { b.Helper(); return b.frames("--seconds=1.5") }

// awaitTurn gives the seat that waits to roll, and an instant at which it did. Like a
// child, it presses DICE whenever the board seems to wait for anything else.
func (b bench) awaitTurn() (seat string, at time.Duration) {
	b.Helper()
	looks := 0
	b.await("a turn", func() bool {
		frames := b.watch()
		if seat = turnIn(frames); seat != "" {
			at = frames[len(frames)-1].At
		} else if looks++; looks%2 == 0 {
			b.press(dicePin)
		}
		return seat != ""
	})
	return seat, at
}

// play presses DICE until the lights have shown so many rolls.
func (b bench) play(rolls int) {
	b.Helper()
	_, since := b.awaitTurn()
	b.await("the rolls", func() bool {
		b.press(dicePin)
		_, until := b.awaitTurn()
		rolls -= len(rollsIn(slices.DeleteFunc(b.since(since), func(f frame) bool { return f.At > until })))
		since = until
		return rolls <= 0
	})
	if last := b.latest(); !last.showsBoard() {
		b.Fatalf("this is no board: %v", last.LEDs)
	}
}
