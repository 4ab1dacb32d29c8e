package pi

import (
	"fmt"
	"io"
	"sync"

	"periph.io/x/conn/v3/driver/driverreg"
	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/spi"
	"periph.io/x/host/v3/gpioioctl"
	"periph.io/x/host/v3/sysfs"

	"pawnlight/hw"
)

// drivers is the part of periph that needs real devices.
type drivers interface {
	chips() ([]chip, error)
	port(spiDevice) (spi.PortCloser, error)
}

type chip interface {
	Label() string
	Path() string
	// consumer is the name under which a line was held when the drivers started.
	consumer(hw.Pin) string
	request(hw.PinSet, gpioioctl.LineDir, gpio.Pull) (lines, error)
}

type lines interface {
	gpio.Group
	io.Closer
}

// periph registers only the gpioioctl and sysfs drivers. host.Init would add one that maps the processor's registers.
type periph struct{}

var startDrivers = sync.OnceValue(func() error {
	return keepingStdin(func() error {
		_, err := driverreg.Init()
		return err
	})
})

// chips are never closed: a chip's Close also closes file descriptor 0.
func (periph) chips() ([]chip, error) {
	if err := startDrivers(); err != nil {
		return nil, fmt.Errorf("starting the GPIO driver: %w", err)
	}
	var chips []chip
	for _, found := range gpioioctl.Chips {
		chips = append(chips, periphChip{found})
	}
	return chips, nil
}

func (periph) port(device spiDevice) (spi.PortCloser, error) {
	return sysfs.NewSPI(int(device.bus), device.chipSelect)
}

type periphChip struct{ *gpioioctl.GPIOChip }

func (c periphChip) consumer(pin hw.Pin) string {
	if int(pin) >= c.LineCount() {
		return ""
	}
	return c.ByNumber(int(pin)).Consumer()
}

// request looks up the lines' names, which periph needs and which differ between kernels.
func (c periphChip) request(pins hw.PinSet, direction gpioioctl.LineDir, pull gpio.Pull) (lines, error) {
	var names []string
	for pin := range pins.All() {
		line := c.ByNumber(int(pin))
		if line == nil || c.ByName(line.Name()) != line {
			return nil, fmt.Errorf("the kernel gives %s no name of its own", pin)
		}
		names = append(names, line.Name())
	}
	return c.LineSet(direction, gpio.NoEdge, pull, names...)
}
