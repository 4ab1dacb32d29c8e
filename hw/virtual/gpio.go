package virtual

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/physic"
	"periph.io/x/conn/v3/pin"
)

// Inputs requests pins as one group. Bit i of its Read is pins[i]. Without a
// pull-up, an open button's pin floats, or is pulled low.
func (b *Board) Inputs(pull gpio.Pull, pins ...Pin) (gpio.Group, error) {
	for i, p := range pins {
		if !p.exists() {
			return nil, fmt.Errorf("the virtual board has no BCM %d", p)
		}
		if slices.Contains(pins[:i], p) {
			return nil, fmt.Errorf("BCM %d is requested twice", p)
		}
	}
	return &group{board: b, pull: pull, pins: slices.Clone(pins)}, nil
}

// Output requests a pin to drive.
func (b *Board) Output(p Pin) (gpio.PinOut, error) {
	if !p.exists() {
		return nil, fmt.Errorf("the virtual board has no BCM %d", p)
	}
	return output{line(p), b}, nil
}

// High reports whether an output drives the pin high.
func (b *Board) High(p Pin) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return p.exists() && b.driven[p]
}

type line Pin

func (l line) String() string   { return l.Name() }
func (l line) Name() string     { return fmt.Sprintf("GPIO%d", int(l)) }
func (l line) Number() int      { return int(l) }
func (l line) Function() string { return "GPIO" }
func (l line) Halt() error      { return nil }

type output struct {
	line
	board *Board
}

func (o output) Out(level gpio.Level) error {
	o.board.mu.Lock()
	defer o.board.mu.Unlock()
	o.board.driven[o.line] = bool(level)
	return nil
}

func (o output) PWM(gpio.Duty, physic.Frequency) error {
	return errors.New("the virtual board has no PWM")
}

type group struct {
	board *Board
	pull  gpio.Pull
	pins  []Pin
}

// Read takes a mask of zero to mean every pin, as periph's LineSet does.
func (g *group) Read(mask gpio.GPIOValue) (gpio.GPIOValue, error) {
	g.board.mu.Lock()
	defer g.board.mu.Unlock()
	if g.board.readError != nil {
		return 0, g.board.readError
	}
	var levels gpio.GPIOValue
	for i, p := range g.pins {
		c := &g.board.contacts[p]
		if !c.conducts() && g.pull != gpio.PullDown && (g.pull == gpio.PullUp || c.toss()) {
			levels |= 1 << i
		}
	}
	if mask != 0 {
		levels &= mask
	}
	return levels, nil
}

func (g *group) Pins() []pin.Pin {
	pins := make([]pin.Pin, len(g.pins))
	for i, p := range g.pins {
		pins[i] = line(p)
	}
	return pins
}

func (g *group) ByOffset(offset int) pin.Pin {
	if offset < 0 || offset >= len(g.pins) {
		return nil
	}
	return line(g.pins[offset])
}

func (g *group) ByName(name string) pin.Pin {
	return g.ByOffset(slices.IndexFunc(g.pins, func(p Pin) bool { return line(p).Name() == name }))
}

func (g *group) ByNumber(number int) pin.Pin { return g.ByOffset(slices.Index(g.pins, Pin(number))) }

func (g *group) Out(_, _ gpio.GPIOValue) error { return gpio.ErrGroupFeatureNotImplemented }

func (g *group) WaitForEdge(time.Duration) (int, gpio.Edge, error) {
	return 0, gpio.NoEdge, gpio.ErrGroupFeatureNotImplemented
}

func (g *group) Halt() error    { return nil }
func (g *group) String() string { return fmt.Sprint("virtual pins ", g.pins) }
