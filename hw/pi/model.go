package pi

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"pawnlight/hw"
	"pawnlight/hw/disk"
)

// Model is a Pi's own name for itself, such as "Raspberry Pi 4 Model B Rev 1.4".
type Model string

// Detect reports whether this machine is a Raspberry Pi, and which.
func Detect() (Model, bool) { return live().model() }

// machine is the Pi's file system and drivers. Tests give it a folder as its root.
type machine struct {
	root    string
	drivers drivers
	replace func(path string, data []byte) error
}

func live() machine { return machine{root: "/", drivers: periph{}, replace: disk.Replace} }

func (m machine) path(name string) string { return filepath.Join(m.root, name) }

// read gives the value in one of the kernel's small files, or "".
func (m machine) read(name string) string {
	text, _ := os.ReadFile(m.path(name))
	return strings.Trim(string(text), "\x00\n ")
}

// output runs a program from /usr/bin, and returns its output and whether it succeeded.
func (m machine) output(program string, args ...string) (string, bool) {
	ctx, stop := context.WithTimeout(context.Background(), 10*time.Second)
	defer stop()
	output, err := exec.CommandContext(ctx, m.path("/usr/bin/"+program), args...).Output()
	return strings.TrimSpace(string(output)), err == nil
}

func (m machine) has(name string) bool {
	_, err := os.Stat(m.path(name))
	return err == nil
}

// glob returns the matching paths without the root prefix.
func (m machine) glob(pattern string) []string {
	paths, _ := filepath.Glob(m.path(pattern))
	for i, path := range paths {
		paths[i] = "/" + strings.TrimLeft(filepath.ToSlash(strings.TrimPrefix(path, m.root)), "/")
	}
	return paths
}

func (m machine) model() (Model, bool) {
	name := m.read("/proc/device-tree/model")
	if !strings.HasPrefix(name, "Raspberry Pi") {
		return "", false
	}
	return Model(name), true
}

type megahertz int

// family is a group of models: the config.txt filters that match them, and their processor.
type family struct {
	filters []string
	soc
}

// soc is what the models with the same system-on-chip share.
type soc struct {
	// ownSPIClock is set where SPI is not divided from the core clock.
	ownSPIClock bool
	// allBusesHaveDMA is set where the kernel gives DMA to more buses than 0.
	allBusesHaveDMA bool
	// busy and idle are the core clock's defaults, or zero if they are not known.
	busy, idle megahertz
	// moreBuses are the data pins of the buses besides commonBuses.
	moreBuses map[spiBus]hw.Pin
}

var (
	commonBuses = map[spiBus]hw.Pin{0: hw.DataPin, 1: 20}
	// moduleBuses are on an early Compute Module's edge connector, but on no header.
	moduleBuses = map[spiBus]hw.Pin{2: 41}

	at250   = soc{busy: 250, idle: 250}
	at400   = soc{busy: 400, idle: 250}
	cm1     = soc{busy: 250, idle: 250, moreBuses: moduleBuses}
	cm3     = soc{busy: 400, idle: 250, moreBuses: moduleBuses}
	bcm2711 = soc{busy: 500, idle: 200, moreBuses: map[spiBus]hw.Pin{3: 2, 4: 6, 5: 14, 6: 20}}
	bcm2712 = soc{ownSPIClock: true, allBusesHaveDMA: true, moreBuses: map[spiBus]hw.Pin{2: 2, 3: 6, 5: 14}}
)

// families is searched in order, so a name comes before any that it starts with.
var families = []struct {
	name string
	family
}{
	{"Zero 2", family{[]string{"pi0", "pi0w", "pi02"}, at400}},
	{"Zero W", family{[]string{"pi0", "pi0w"}, at400}},
	{"Zero", family{[]string{"pi0"}, at400}},
	{"Model", family{[]string{"pi1"}, at250}},
	{"2 ", family{[]string{"pi2"}, at250}},
	{"3 Model A Plus", family{[]string{"pi3", "pi3+"}, at400}},
	{"3 Model B Plus", family{[]string{"pi3", "pi3+"}, at400}},
	{"3 ", family{[]string{"pi3"}, at400}},
	{"400", family{[]string{"pi4", "pi400"}, bcm2711}},
	{"4 ", family{[]string{"pi4"}, bcm2711}},
	{"500", family{[]string{"pi5", "pi500"}, bcm2712}},
	{"5 ", family{[]string{"pi5"}, bcm2712}},
	{"Compute Module Rev", family{[]string{"pi1", "cm1"}, cm1}},
	{"Compute Module 3 Plus", family{[]string{"pi3", "pi3+", "cm3+"}, cm3}},
	{"Compute Module 3", family{[]string{"pi3", "cm3"}, cm3}},
	{"Compute Module 4S", family{[]string{"pi4", "cm4s"}, bcm2711}},
	{"Compute Module 4", family{[]string{"pi4", "cm4"}, bcm2711}},
	{"Compute Module 5", family{[]string{"pi5", "cm5"}, bcm2712}},
}

func (f family) isKnown() bool { return f.filters != nil }

// lacksDMA reports whether a bus is interrupt-driven. A late interrupt leaves a gap in the frame, which the strip may take
// for the latch.
func (f family) lacksDMA(bus spiBus) bool { return f.isKnown() && bus != 0 && !f.allBusesHaveDMA }

// family returns the zero family for an unknown model: no filters, and a core clock that may vary.
func (m Model) family() family {
	for _, known := range families {
		if strings.HasPrefix(string(m), "Raspberry Pi "+known.name) {
			return known.family
		}
	}
	return family{}
}
