package pi

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/spi"

	"pawnlight/hw"
)

// Config is the wiring to open.
type Config struct {
	// Device is the strip's SPI device. Empty means /dev/spidev0.0.
	Device string
	Strip  hw.StripConfig
	// Buttons must all be free. Of Spare, those that are free are opened too,
	// for finding out where buttons are.
	Buttons, Spare hw.PinSet
	// Buzzer is hw.NoPin, or zero, if there is none.
	Buzzer hw.Pin
	// AnyClock opens the strip though the core clock may not be pinned.
	AnyClock bool
}

func (c Config) buzzer() hw.PinSet { return hw.SetOf(c.Buzzer).Without(0) }

func (c Config) checkPins() error {
	if c.Buttons&c.buzzer() != 0 {
		return fmt.Errorf("%s has both a button and the buzzer: move one of them", c.Buzzer)
	}
	for pin := range (c.Buttons | c.buzzer()).All() {
		if err := pin.Check(); err != nil {
			return err
		}
	}
	return nil
}

// Board is the opened hardware, which no other copy of the program can open.
type Board struct {
	Port spi.Port
	// Buttons are inputs with pull-ups, numbered by BCM.
	Buttons gpio.Group
	// Buzzer is nil if there is none.
	Buzzer gpio.PinOut

	opened []io.Closer
}

// Open takes the strip and the pins, unless the Pi is not fit for them. It does
// not wait: after a [*Problem], such as a device that is not there yet, call it again.
func Open(config Config) (*Board, error) { return live().open(config) }

func (m machine) open(config Config) (*Board, error) {
	device, err := m.checkStrip(config)
	if err != nil {
		return nil, err
	}
	board := &Board{}
	if err := board.take(m, device, config); err != nil {
		_ = board.Close()
		return nil, err
	}
	return board, nil
}

// checkStrip is every check that needs no driver.
func (m machine) checkStrip(config Config) (spiDevice, error) {
	model, ok := m.model()
	if !ok {
		return spiDevice{}, otherMachine()
	}
	if err := config.checkPins(); err != nil {
		return spiDevice{}, err
	}
	device, _, err := m.checkBus(model, config)
	if err != nil {
		return device, err
	}
	if _, err := m.checkClock(model, config); err != nil {
		return device, err
	}
	if _, err := m.checkBuffer(config); err != nil {
		return device, err
	}
	return device, m.checkAccess(device.String())
}

func (b *Board) take(m machine, device spiDevice, config Config) error {
	lock, err := m.lockStrip(device)
	if err != nil {
		return err
	}
	b.opened = append(b.opened, lock)

	header, err := m.header()
	if err != nil {
		return err
	}
	// Requesting the data pin would take it from SPI.
	spare := (config.Spare &^ config.buzzer()).Without(m.dataPin(config.Device))
	buttons, err := header.inputs(config.Buttons | header.free(spare))
	if err != nil {
		return err
	}
	b.Buttons, b.opened = buttons, append(b.opened, buttons)

	if config.buzzer() != 0 {
		buzzer, err := header.output(config.Buzzer)
		if err != nil {
			return err
		}
		b.Buzzer, _ = buzzer.ByOffset(0).(gpio.PinOut)
		b.opened = append(b.opened, buzzer)
	}

	port, err := m.drivers.port(device)
	if err != nil {
		return fmt.Errorf("opening %s: %w", device, err)
	}
	b.Port, b.opened = port, append(b.opened, port)
	return nil
}

// Close releases the pins and the port, and then the lock. It sends nothing, so halt the strip and silence the buzzer first.
func (b *Board) Close() error {
	var errs []error
	for _, part := range slices.Backward(b.opened) {
		errs = append(errs, part.Close())
	}
	b.opened = nil
	return errors.Join(errs...)
}
