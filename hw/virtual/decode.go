package virtual

import (
	"errors"
	"fmt"
	"math/bits"
	"time"

	"periph.io/x/conn/v3/physic"
)

// The pulse widths that old and new WS2812B both read safely.
const (
	minZeroHigh = 250 * time.Nanosecond
	maxZeroHigh = 380 * time.Nanosecond
	minOneHigh  = 650 * time.Nanosecond
	maxOneHigh  = 1000 * time.Nanosecond
	minLow      = 300 * time.Nanosecond
	// A longer low may latch some LEDs; only minLatch latches all.
	maxLow   = 5 * time.Microsecond
	minLatch = 280 * time.Microsecond
)

// pulses is what one SPI byte puts on the wire.
type pulses struct {
	// lead and tail count the low SPI bits before the first pulse and after the last.
	lead, tail uint8
	// value holds the LED bits that the pulses encode, and count is their number.
	value, count uint8
}

// decoder measures pulses at one SPI clock.
type decoder struct {
	clock  physic.Frequency
	pulses [256]pulses
	faults [256]error
	// The limits on lows, in SPI bits.
	minLow, maxLow, minLatch int
}

func newDecoder(clock physic.Frequency) *decoder {
	d := &decoder{clock: clock}
	inBits := func(t time.Duration) float64 { return t.Seconds() * float64(clock/physic.Hertz) }
	d.minLow, d.maxLow, d.minLatch = int(inBits(minLow))+1, int(inBits(maxLow)), int(inBits(minLatch))+1
	for value := 1; value < len(d.pulses); value++ {
		d.pulses[value], d.faults[value] = d.measure(uint8(value))
	}
	return d
}

func (d *decoder) lasts(spiBits int) time.Duration {
	return time.Duration(spiBits) * time.Second / time.Duration(d.clock/physic.Hertz)
}

func (d *decoder) measure(wire uint8) (pulses, error) {
	p := pulses{lead: uint8(bits.LeadingZeros8(wire)), tail: uint8(bits.TrailingZeros8(wire))}
	if p.tail == 0 {
		return pulses{}, errors.New("a byte ends high, so a pause after it would stretch the pulse")
	}
	for rest := wire << p.lead; rest != 0; p.count++ {
		high := bits.LeadingZeros8(^rest)
		switch t := d.lasts(high); {
		case t >= minZeroHigh && t <= maxZeroHigh:
			p.value <<= 1
		case t >= minOneHigh && t <= maxOneHigh:
			p.value = p.value<<1 | 1
		default:
			return pulses{}, fmt.Errorf("a pulse of %s is neither a 0 nor a 1", t)
		}
		rest <<= high
		low := bits.LeadingZeros8(rest)
		if rest != 0 && low < d.minLow {
			return pulses{}, fmt.Errorf("a low of %s between pulses", d.lasts(low))
		}
		rest <<= low
	}
	return p, nil
}

// decode appends the bytes that one transfer carries to data.
func (d *decoder) decode(data, wire []byte) ([]byte, error) {
	var pending, held uint
	low, shortest, longest := 0, d.minLatch, 8*len(wire)
	for at, b := range wire {
		if b == 0 {
			low += 8
			continue
		}
		p := d.pulses[b]
		if low += int(p.lead); p.count == 0 || low < shortest || low > longest {
			return data, fmt.Errorf("bad timing at SPI byte %d: %w", at, d.explain(b, low, shortest == d.minLatch))
		}
		low, shortest, longest = int(p.tail), d.minLow, d.maxLow
		pending, held = pending<<(p.count&7)|uint(p.value), held+uint(p.count)
		if held >= 8 {
			held -= 8
			data = append(data, byte(pending>>(held&7)))
		}
	}
	switch {
	case low < d.minLatch:
		return data, fmt.Errorf("bad timing: a latch of %s, where %s is needed", d.lasts(low), minLatch)
	case held != 0:
		return data, fmt.Errorf("bad timing: the frame ends %d bits into a byte", held)
	}
	return data, nil
}

func (d *decoder) explain(b byte, low int, first bool) error {
	switch {
	case d.faults[b] != nil:
		return d.faults[b]
	case first:
		return fmt.Errorf("only %s of low before the first pulse, on a line that may idle high", d.lasts(low))
	default:
		return fmt.Errorf("a low of %s between pulses", d.lasts(low))
	}
}
