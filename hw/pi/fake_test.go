//go:build linux

package pi

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/pin"
	"periph.io/x/conn/v3/spi"
	"periph.io/x/conn/v3/spi/spitest"
	"periph.io/x/host/v3/gpioioctl"

	"pawnlight/hw"
	"pawnlight/hw/disk"
)

const (
	zero2 = "Raspberry Pi Zero 2 W Rev 1.0"
	pi1   = "Raspberry Pi Model B Plus Rev 1.2"
	pi2   = "Raspberry Pi 2 Model B Rev 1.2"
	pi3   = "Raspberry Pi 3 Model B Plus Rev 1.3"
	pi4   = "Raspberry Pi 4 Model B Rev 1.4"
	pi5   = "Raspberry Pi 5 Model B Rev 1.0"

	bootFile = "/boot/firmware/config.txt"
)

func wiring() Config {
	return Config{Strip: hw.StripConfig{Count: 78}, Buttons: hw.SetOf(17, 22, 27), Buzzer: hw.NoPin}
}

// fakePi is a folder that looks like a Pi in good order, with drivers to match.
type fakePi struct {
	machine
	t      *testing.T
	header *fakeChip
	// started is set once the drivers have looked for devices.
	started bool
	ports   []spiDevice
}

func newFakePi(t *testing.T, model string) *fakePi {
	f := &fakePi{t: t, header: &fakeChip{label: "pinctrl-rp1", held: map[hw.Pin]string{}}}
	f.machine = machine{root: t.TempDir(), drivers: f, replace: disk.Replace}
	f.write("/proc/device-tree/model", model+"\x00")
	f.write(bootFile, "dtparam=spi=on\ncore_freq_fixed=1\n")
	f.write("/boot/config.txt", "This file has moved.\n")
	f.write("/sys/module/spidev/parameters/bufsiz", "4096\n")
	f.write("/run/other", "")
	for _, device := range []string{"spidev0.0", "spidev0.1", "spidev10.0", "gpiochip0", "gpiochip1"} {
		f.write("/dev/"+device, "")
		f.must(os.Chmod(f.path("/dev/"+device), 0o660))
		if os.Getuid() == 0 {
			f.must(os.Chown(f.path("/dev/"+device), 0, 12345))
		}
	}
	return f
}

func (f *fakePi) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fakePi) write(name, text string) {
	f.t.Helper()
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o755))
	f.must(os.WriteFile(f.path(name), []byte(text), 0o644))
}

func (f *fakePi) program(name, script string) {
	f.write("/usr/bin/"+name, "#!/bin/sh\n"+script)
	f.must(os.Chmod(f.path("/usr/bin/"+name), 0o755))
}

func (f *fakePi) become(model, kernel string) {
	f.write("/proc/device-tree/model", model)
	f.write("/proc/sys/kernel/osrelease", kernel+"\n")
}

func (f *fakePi) remove(pattern string) {
	for _, name := range f.glob(pattern) {
		f.must(os.Remove(f.path(name)))
	}
}

func (f *fakePi) mustOpen(config Config) *Board {
	f.t.Helper()
	board, err := f.open(config)
	f.must(err)
	f.t.Cleanup(func() { f.must(board.Close()) })
	return board
}

func (f *fakePi) chips() ([]chip, error) {
	f.started = true
	return []chip{&fakeChip{label: "gpio-brcmstb@107d508500"}, f.header}, nil
}

func (f *fakePi) port(device spiDevice) (spi.PortCloser, error) {
	f.ports = append(f.ports, device)
	return &spitest.Record{}, nil
}

type fakeChip struct {
	label   string
	held    map[hw.Pin]string
	pressed hw.PinSet
	// released are the pins that a real driver would have turned into inputs.
	released hw.PinSet
}

func (c *fakeChip) Label() string              { return c.label }
func (c *fakeChip) Path() string               { return "/dev/gpiochip1" }
func (c *fakeChip) consumer(pin hw.Pin) string { return c.held[pin] }

func (c *fakeChip) request(pins hw.PinSet, _ gpioioctl.LineDir, pull gpio.Pull) (lines, error) {
	for pin := range pins.All() {
		if _, busy := c.held[pin]; busy {
			return nil, errors.New("LineSetFromConfig: " + syscall.EBUSY.Error())
		}
	}
	group := &fakeLines{chip: c, pull: pull}
	for pin := range pins.All() {
		c.held[pin] = fmt.Sprint("pawnlight@", os.Getpid())
		group.pins = append(group.pins, fakePin{number: pin})
	}
	return group, nil
}

type fakePin struct {
	gpio.PinIO
	number hw.Pin
}

func (p fakePin) Number() int { return int(p.number) }

type fakeLines struct {
	gpio.Group
	chip *fakeChip
	pins []pin.Pin
	pull gpio.Pull
}

func (l *fakeLines) Pins() []pin.Pin        { return l.pins }
func (l *fakeLines) ByOffset(i int) pin.Pin { return l.pins[i] }

// Read gives low for a pin that floats.
func (l *fakeLines) Read(gpio.GPIOValue) (levels gpio.GPIOValue, _ error) {
	for i, line := range l.pins {
		if l.pull == gpio.PullUp && !l.chip.pressed.Has(hw.Pin(line.Number())) {
			levels |= 1 << i
		}
	}
	return levels, nil
}

func (l *fakeLines) Close() error {
	for _, line := range l.pins {
		delete(l.chip.held, hw.Pin(line.Number()))
		l.chip.released = l.chip.released.With(hw.Pin(line.Number()))
	}
	return nil
}

func wantProblem(t *testing.T, err error, pattern string) {
	t.Helper()
	if _, ok := errors.AsType[*Problem](err); !ok || !regexp.MustCompile(pattern).MatchString(err.Error()) {
		t.Errorf("got %v, want a Problem like %s", err, pattern)
	}
}
