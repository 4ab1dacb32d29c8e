//go:build linux

package pi

import (
	"os"
	"strings"
	"testing"
)

func (f *fakePi) boot() bootConfig {
	f.t.Helper()
	model, _ := f.model()
	boot, err := f.bootConfig(model)
	f.must(err)
	return boot
}

func TestWhenTheClockIsPinned(t *testing.T) {
	for _, c := range []struct {
		model, lines string
		want         bool
	}{
		{pi4, "", false},
		{pi3, "", false},
		{zero2, "", false},
		{"Raspberry Pi Zero W Rev 1.1", "", false},
		{"Raspberry Pi 9 Model Z", "", false},
		{pi5, "", true},
		{"Raspberry Pi 500 Rev 1.0", "", true},
		{pi2, "", true},
		{pi1, "", true},
		{pi2, "core_freq=400", false},
		{pi1, "gpu_freq=300", false},
		{pi1, "arm_freq=800|core_freq=250", true},
		{pi2, "core_freq=450|force_turbo=1", true},
		{pi2, "hdmi_enable_4kp60=1", true},
		{pi5, "core_freq=1000", true},
		{pi4, "force_turbo=1 # for the strip", true},
		{pi3, "core_freq=400#a|core_freq_min=400\tMHz", true},
		{pi4, "core_freq_min=500|hdmi_enable_4kp60=1 # television", false},

		{pi4, "core_freq_fixed=1", true},
		{pi4, "force_turbo=1\r", true},
		{pi4, "#core_freq_fixed=1", false},
		{pi4, "core_freq_fixed = 1", false},
		{pi4, "core_freq_fixed=1|core_freq_fixed=0", false},
		{pi4, "core_freq=500", false},
		{pi4, "core_freq_min=500", true},
		{pi4, "core_freq_min=500|hdmi_enable_4kp60=1", false},
		{pi4, "hdmi_enable_4kp60=1|gpu_freq=500|core_freq_min=500", false},
		{pi4, "hdmi_enable_4kp60=1|gpu_freq=550|gpu_freq_min=550", false},
		{pi4, "hdmi_enable_4kp60=1|gpu_freq=500|core_freq_min=550", true},
		{pi4, "core_freq_min=500|gpu_freq=600", false},
		{pi4, "core_freq=x|core_freq_min=x", false},
		{pi3, "core_freq=250", true},
		{pi3, "core_freq=400|core_freq_min=250", false},

		{pi4, "[cm5]|core_freq_fixed=1", false},
		{pi4, "[cm5]|[all]|core_freq_fixed=1", true},
		{pi4, "[cm5]|[pi4]|core_freq_fixed=1", true},
		{pi4, "[pi400]|core_freq_fixed=1", false},
		{"Raspberry Pi 400 Rev 1.0", "[pi4]|core_freq_fixed=1", true},
		{"Raspberry Pi Compute Module 4 Rev 1.0", "[cm4]|core_freq_fixed=1", true},
		{zero2, "[pi3]|core_freq=250", false},
		{zero2, "[pi0]|core_freq=250", true},
		{zero2, "[pi0]|core_freq=250|[pi02]|core_freq=400", false},
		{pi4, "[none]|core_freq_fixed=1", false},
		{pi4, "[gpio4=1]|[pi4]|core_freq_fixed=1", false},
		{pi4, "core_freq_fixed=1|[gpio4=1]|core_freq_fixed=0", false},
		{pi4, "core_freq_fixed=1|[HDMI:0]|hdmi_mode=4", true},

		{pi4, "include pinned.txt", true},
		{pi4, "[pi3]|include pinned.txt", false},
		{pi4, "include absent.txt|include config.txt|core_freq_fixed=1", true},
	} {
		f := newFakePi(t, c.model)
		f.write(bootFile, strings.ReplaceAll(c.lines, "|", "\n"))
		f.write("/boot/firmware/pinned.txt", "core_freq_fixed=1\n")
		if got := f.boot().clockPinned(); got != c.want {
			t.Errorf("%s with %q: pinned is %t", c.model, c.lines, got)
		}
	}
}

func TestWhenSPIIsOn(t *testing.T) {
	for text, want := range map[string]bool{
		"dtparam=spi=on": true, "dtparam=spi": true, "dtparam=i2c_arm=on,spi=on": true, "dtoverlay=spi0-1cs": true,
		"#dtparam=spi=on": false, "dtparam=spi=on\ndtparam=spi=off": false, "[cm5]\ndtparam=spi=on": false, "dtoverlay=spi1-1cs": false,
	} {
		f := newFakePi(t, pi4)
		f.write(bootFile, text)
		if got := f.boot().spiOn(); got != want {
			t.Errorf("%q: on is %t", text, got)
		}
	}
}

func TestAnOlderSystemHasItsFileInBoot(t *testing.T) {
	f := newFakePi(t, pi4)
	f.must(os.Rename(f.path(bootFile), f.path("/boot/config.txt")))
	f.mustOpen(wiring())
}

// Whatever the file holds, what setup appends has the last word.
func FuzzSetupMendsAnyFile(f *testing.F) {
	f.Add("dtparam=audio=on\n[cm5]\ndtoverlay=dwc2")
	f.Add("[none]\n[gpio4=1]\ncore_freq=600\ninclude config.txt\n[")
	f.Fuzz(func(t *testing.T, text string) {
		for _, model := range []string{zero2, pi1, pi2, pi4} {
			pi := newFakePi(t, model)
			pi.write(bootFile, text)
			_, err := pi.setup(Config{})
			pi.must(err)
			if boot := pi.boot(); !boot.spiOn() || !boot.clockPinned() {
				t.Errorf("%s is not mended:\n%s", model, pi.read(bootFile))
			}
		}
	})
}
