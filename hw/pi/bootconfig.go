package pi

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// maxIncludeDepth ends a file that includes itself.
const maxIncludeDepth = 4

var (
	modelFilter   = regexp.MustCompile(`^(pi|cm)[0-9]`)
	leadingNumber = regexp.MustCompile(`^[0-9]+`)
	clockKey      = regexp.MustCompile(`^(core_freq|gpu_freq|force_turbo)`)
	overlayName   = regexp.MustCompile(`^[\w.+-]+`)
)

// bootConfig is config.txt, as far as it is meant for this model.
type bootConfig struct {
	path     string
	family   family
	settings []bootSetting
}

type bootSetting struct {
	key, value string
	// unsure is set under a filter that only the firmware can judge, such as [gpio4=1].
	unsure bool
}

// bootConfigPath prefers the newer place, since the older one then holds a stub.
func (m machine) bootConfigPath() string {
	const newer, older = "/boot/firmware/config.txt", "/boot/config.txt"
	if !m.has(newer) && m.has(older) {
		return older
	}
	return newer
}

func (m machine) bootConfig(model Model) (bootConfig, error) {
	reader := bootReader{machine: m, config: bootConfig{path: m.bootConfigPath(), family: model.family()}}
	if err := reader.read(reader.config.path, 0); err != nil {
		return reader.config, &Problem{
			Cause: fmt.Sprintf("the boot settings cannot be read (%v)", err),
			Fix:   "mount the boot partition so that every user can read it",
		}
	}
	return reader.config, nil
}

// bootReader applies config.txt's [filters] as the firmware does: a model filter replaces the one before it, filters of
// other kinds add to it, and [all] clears them.
type bootReader struct {
	machine            machine
	config             bootConfig
	otherModel, unsure bool
}

func (r *bootReader) read(name string, depth int) error {
	text, err := os.ReadFile(r.machine.path(name))
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		included, includes := strings.CutPrefix(line, "include ")
		switch {
		case strings.HasPrefix(line, "["):
			filter, _, _ := strings.Cut(line[1:], "]")
			r.enter(filter)
		case r.otherModel || strings.HasPrefix(line, "#"):
		case includes && depth < maxIncludeDepth:
			// The firmware skips a missing file.
			_ = r.read(path.Join(path.Dir(r.config.path), strings.TrimSpace(included)), depth+1)
		default:
			key, value, _ := strings.Cut(line, "=")
			r.config.settings = append(r.config.settings, bootSetting{key, value, r.unsure})
		}
	}
	return nil
}

func (r *bootReader) enter(filter string) {
	switch {
	case filter == "all":
		r.otherModel, r.unsure = false, false
	case filter == "none":
		r.otherModel, r.unsure = true, true
	case modelFilter.MatchString(filter):
		r.otherModel = !slices.Contains(r.config.family.filters, filter)
	default:
		r.unsure = true
	}
}

// holds is true if test passes whether or not the unsure settings apply.
func (c bootConfig) holds(test func([]bootSetting) bool) bool {
	sure := slices.DeleteFunc(slices.Clone(c.settings), func(s bootSetting) bool { return s.unsure })
	return test(sure) && test(c.settings)
}

func (c bootConfig) spiOn() bool {
	return c.holds(func(settings []bootSetting) bool {
		on := false
		for _, s := range settings {
			if s.key == "dtoverlay" && strings.HasPrefix(s.value, "spi0-") {
				return true
			}
			for parameter := range strings.SplitSeq(s.value, ",") {
				if name, value, _ := strings.Cut(parameter, "="); s.key == "dtparam" && name == "spi" {
					on = slices.Contains([]string{"", "on", "true", "yes", "1"}, value)
				}
			}
		}
		return on
	})
}

func (c bootConfig) clockPinned() bool {
	return c.family.ownSPIClock || c.holds(func(settings []bootSetting) bool {
		last := map[string]int{}
		for _, s := range settings {
			// The firmware reads a number, and ignores what follows it.
			last[s.key], _ = strconv.Atoi(leadingNumber.FindString(s.value))
		}
		if last["core_freq_fixed"] == 1 || last["force_turbo"] == 1 {
			return true
		}
		clock := func(key string, otherwise megahertz) megahertz {
			if value, set := last[key]; set {
				return megahertz(value)
			}
			return otherwise
		}
		busy := c.family.busy
		if last["hdmi_enable_4kp60"] == 1 && slices.Contains(c.family.filters, "pi4") {
			// gpu_freq is then ignored: raspberrypi/firmware issue 1782 measured 550 MHz with it at 900.
			busy = 550
			delete(last, "gpu_freq")
			delete(last, "gpu_freq_min")
		}
		busy = clock("core_freq", clock("gpu_freq", busy))
		return busy > 0 && busy == clock("core_freq_min", clock("gpu_freq_min", c.family.idle))
	})
}

// setsClock reports whether the file sets any key that affects the core clock.
func (c bootConfig) setsClock() bool {
	return slices.ContainsFunc(c.settings, func(s bootSetting) bool { return clockKey.MatchString(s.key) })
}

func (c bootConfig) overlays() (names []string) {
	for _, s := range c.settings {
		if name := overlayName.FindString(s.value); s.key == "dtoverlay" && name != "" {
			names = append(names, name)
		}
	}
	return names
}
