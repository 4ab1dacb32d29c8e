package pi

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
)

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
			Fix:   `if that outlasts the boot, the udev rules are missing: "make deploy" installs them, and docs/deploy.md has them`,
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
