// Package rig opens the board, real or virtual, with its page.
package rig

import (
	"cmp"
	"fmt"
	"slices"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/spi"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/service"
	"pawnlight/display/web"
	"pawnlight/hw"
	"pawnlight/hw/pi"
	"pawnlight/hw/virtual"
)

// Rig is an open board.
type Rig struct {
	Strip   *hw.Strip
	Buttons *hw.Buttons
	// Buzzer and Page are nil where there is none, and may be used all the same.
	Buzzer *hw.Buzzer
	Page   *web.Page
	// URL is the page's, if there is one.
	URL string

	isVirtual bool
	// closers run from the last to the first.
	closers []func() error
}

// wires are the lowest layer, which is all that differs between boards.
type wires struct {
	port    spi.Port
	buttons gpio.Group
	buzzer  gpio.PinOut
}

// Open opens the board that the flags choose, and prints its page's address.
func Open(env *cli.Env, flags Flags, parts Parts) (*Rig, error) {
	r := &Rig{isVirtual: flags.IsVirtual()}
	return r.unless(r.open(env, flags, parts, livePi))
}

// Borrow is Open for a command that visits: it takes a real board from the
// service, and Close gives it back.
func Borrow(env *cli.Env, flags Flags, parts Parts) (*Rig, error) {
	r := &Rig{isVirtual: flags.IsVirtual()}
	if !r.isVirtual {
		giveBack := service.Borrow(env.Context, env.Stderr)
		r.onClose(func() error { giveBack(); return nil })
	}
	return r.unless(r.open(env, flags, parts, livePi))
}

// OnVirtual drives a board of the caller's own, with no page.
func OnVirtual(board *virtual.Board, parts Parts) (*Rig, error) {
	w, err := virtualWires(board, parts)
	if err != nil {
		return nil, err
	}
	r := &Rig{isVirtual: true}
	return r.unless(r.drive(w, parts))
}

// IsVirtual reports whether the board exists only in software.
func (r *Rig) IsVirtual() bool { return r.isVirtual }

// Close leaves the strip black and the buzzer silent, and lets go of everything.
// A second call does nothing.
func (r *Rig) Close() error {
	var first error
	for _, closer := range slices.Backward(r.closers) {
		first = cmp.Or(first, closer())
	}
	r.closers = nil
	return first
}

func (r *Rig) onClose(closer func() error) { r.closers = append(r.closers, closer) }

func (r *Rig) unless(err error) (*Rig, error) {
	if err != nil {
		_ = r.Close()
		return nil, err
	}
	return r, nil
}

// opener opens real hardware, and says how to close it.
type opener func(Parts) (wires, func() error, error)

func livePi(parts Parts) (wires, func() error, error) {
	board, err := pi.Open(parts.PiConfig())
	if err != nil {
		return wires{}, nil, err
	}
	return wires{board.Port, board.Buttons, board.Buzzer}, board.Close, nil
}

func (r *Rig) open(env *cli.Env, flags Flags, parts Parts, hardware opener) error {
	if err := parts.Strip.Check(); err != nil {
		return err
	}
	if r.isVirtual {
		return r.openVirtual(env, cmp.Or(flags.Listen, parts.Listen, defaultAddress), parts)
	}
	w, closer, err := hardware(parts)
	if err != nil {
		return err
	}
	r.onClose(closer)
	if address := cmp.Or(flags.Listen, parts.Listen); address != "" {
		twin, err := r.serve(address, parts)
		switch {
		case err == nil:
			if w, err = mirrored(w, twin, r.Page); err != nil {
				return err
			}
		case flags.Listen != "":
			return err
		default:
			// The game matters more than a page that the settings merely offer.
			fmt.Fprintln(env.Stderr, "Going on without the page:", err)
		}
	}
	if err := r.drive(w, parts); err != nil {
		return err
	}
	if r.Page.TakesInput() {
		fmt.Fprintln(env.Stdout, "The board's page is at", r.URL)
	} else if r.Page != nil {
		fmt.Fprintln(env.Stdout, "The board can be watched at", r.URL)
	}
	return nil
}

func (r *Rig) openVirtual(env *cli.Env, address string, parts Parts) error {
	board, err := r.serve(address, parts)
	if err != nil {
		return err
	}
	w, err := virtualWires(board, parts)
	if err != nil {
		return err
	}
	if err := r.drive(w.heardOn(r.Page), parts); err != nil {
		return err
	}
	fmt.Fprintln(env.Stdout, "The virtual board is at", r.URL)
	return nil
}

func virtualWires(board *virtual.Board, parts Parts) (w wires, err error) {
	var pins []virtual.Pin
	for pin := range (parts.buttonPins() | parts.Spare.Without(parts.Buzzer)).All() {
		pins = append(pins, virtual.Pin(pin))
	}
	w.port = board.Port()
	w.buttons, err = board.Inputs(gpio.PullUp, pins...)
	if err == nil && fitted(parts.Buzzer) {
		w.buzzer, err = board.Output(virtual.Pin(parts.Buzzer))
	}
	return w, err
}

func (r *Rig) drive(w wires, parts Parts) (err error) {
	if r.Strip, err = hw.NewStrip(w.port, parts.Strip); err != nil {
		return err
	}
	if w.buzzer != nil {
		if r.Buzzer, err = hw.NewBuzzer(w.buzzer); err != nil {
			return err
		}
	}
	r.Buttons = hw.NewButtons(w.buttons)
	r.onClose(func() error {
		defer r.Buttons.Close()
		return cmp.Or(r.Strip.Halt(), r.Buzzer.Set(false))
	})
	return nil
}
