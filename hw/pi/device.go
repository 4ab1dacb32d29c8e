package pi

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"
)

// defaultDevice goes by name: on a Pi 5 the first port found may be the boot flash's.
const defaultDevice = "/dev/spidev0.0"

var deviceName = regexp.MustCompile(`^/dev/spidev([0-9]{1,4})\.([0-9]{1,2})$`)

// spiDevice is one chip select of one bus.
type spiDevice struct{ bus, chipSelect int }

func (d spiDevice) String() string { return fmt.Sprintf("/dev/spidev%d.%d", d.bus, d.chipSelect) }

func parseDevice(name string) (spiDevice, error) {
	parts := deviceName.FindStringSubmatch(cmp.Or(name, defaultDevice))
	if parts == nil {
		return spiDevice{}, fmt.Errorf("%q is not an SPI device: name one such as %s", name, defaultDevice)
	}
	bus, _ := strconv.Atoi(parts[1])
	chipSelect, _ := strconv.Atoi(parts[2])
	return spiDevice{bus, chipSelect}, nil
}

func (m machine) checkPresent(model Model, device spiDevice) error {
	if m.has(device.String()) {
		return nil
	}
	missing := &Problem{Cause: device.String() + " is missing because SPI is off", Fix: runSetup}
	boot, _ := m.bootConfig(model)
	switch {
	case device.bus != 0 || len(m.glob("/dev/spidev0.*")) > 0:
		missing.Cause = device.String() + " is missing"
		missing.Fix = "name another device in the settings (usually " + defaultDevice + "), or add this one's overlay to " + boot.path
	case boot.spiOn():
		missing.Cause = device.String() + " is missing, though " + boot.path + " turns SPI on"
		missing.Fix = reboot + ", and if that does not help look there for an overlay that takes SPI"
	}
	return missing
}

func (m machine) checkBuffer(config Config) (string, error) {
	size, err := strconv.Atoi(m.read("/sys/module/spidev/parameters/bufsiz"))
	if err != nil {
		size = 4096 // spidev's own default
	}
	found := fmt.Sprintf("%d LEDs need %d bytes and spidev takes %d", config.Strip.Count, config.Strip.FrameSize(), size)
	if config.Strip.FrameSize() > size {
		return "", &Problem{
			Cause: found + ", so only a part of the strip could light",
			Fix:   "add spidev.bufsiz=32768 to the single line of cmdline.txt, beside " + m.bootConfigPath() + ", and reboot",
		}
	}
	return found, nil
}

// checkAccess opens the device files itself. Periph reports a forbidden device
// as a missing one, and looks only once, so it may not start before they all open.
func (m machine) checkAccess(names ...string) error {
	for _, name := range names {
		file, err := os.OpenFile(m.path(name), os.O_RDWR, 0)
		if err != nil {
			return m.refusal(name, err)
		}
		_ = file.Close()
	}
	return nil
}

func (m machine) refusal(name string, err error) error {
	if !errors.Is(err, fs.ErrPermission) {
		return &Problem{Cause: fmt.Sprintf("%s does not open (%v)", name, errors.Unwrap(err)), Fix: reboot}
	}
	group, ok := groupWithAccess(m.path(name))
	if !ok {
		return &Problem{
			Cause: "only root may use " + name,
			Fix:   "if that outlasts the boot, add udev rules that give spidev to the group spi and gpio to the group gpio, with mode 0660",
		}
	}
	return &Problem{
		Cause: fmt.Sprintf("this user may not use %s, which belongs to the group %s", name, group),
		Fix:   fmt.Sprintf(`run "sudo usermod -aG %s $USER" and log in again`, group),
	}
}

func (m machine) chipFiles() ([]string, error) {
	files := m.glob("/dev/gpiochip*")
	if len(files) == 0 {
		return nil, &Problem{Cause: "there is no /dev/gpiochip device", Fix: "use Raspberry Pi OS's own kernel"}
	}
	return files, nil
}
