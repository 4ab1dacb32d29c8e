package hw

import (
	"encoding/binary"
	"strings"

	"periph.io/x/conn/v3/physic"
)

// Four SPI bits make one bit for the LEDs. Every byte then ends low, so a pause
// between bytes does no harm.
const (
	wirePerByte  = 4
	zeroSymbol   = 0b1000
	oneSymbol    = 0b1100
	longerSymbol = 0b1110
)

// spiClock gives high pulses of 350 ns for a 0 and 700 ns for a 1, within what real chips accept. LongOnes needs a faster
// clock to stay under the data sheets' 1,000 ns.
func (c StripConfig) spiClock() physic.Frequency {
	if c.LongOnes {
		return 3070 * physic.KiloHertz
	}
	return 2860 * physic.KiloHertz
}

// quietBytes of zeros stand before the pixels, for a data line that idles high,
// and after them, as the latch.
const quietBytes = 128

// encoder turns levels into the SPI bytes of a frame.
type encoder struct {
	symbols  [256]uint32
	channels []int
}

func newEncoder(config StripConfig) *encoder {
	one := uint32(oneSymbol)
	if config.LongOnes {
		one = longerSymbol
	}
	e := &encoder{}
	for value := range e.symbols {
		for bit := range 8 {
			symbol := uint32(zeroSymbol)
			if value>>bit&1 == 1 {
				symbol = one
			}
			e.symbols[value] |= symbol << (4 * bit)
		}
	}
	for _, letter := range config.Order.String() {
		e.channels = append(e.channels, strings.IndexRune(channelLetters, letter))
	}
	return e
}

// appendFrame adds one whole transfer to wire, padded with black LEDs to atLeast bytes.
func (e *encoder) appendFrame(wire []byte, levels []level, atLeast int) []byte {
	var quiet [quietBytes]byte
	wire = append(wire, quiet[:]...)
	for i := range levels {
		for _, channel := range e.channels {
			wire = binary.BigEndian.AppendUint32(wire, e.symbols[levels[i][channel]])
		}
	}
	for len(wire)+quietBytes < atLeast {
		wire = binary.BigEndian.AppendUint32(wire, e.symbols[0])
	}
	return append(wire, quiet[:]...)
}
