package hw_test

import (
	"slices"
	"strings"
	"testing"

	"pawnlight/hw"
)

func TestHeaderNumbers(t *testing.T) {
	// The header from its first position; -1 is power or ground.
	header := []hw.Pin{
		-1, -1, 2, -1, 3, -1, 4, 14, -1, 15, 17, 18, 27, -1, 22, 23, -1, 24, 10, -1,
		9, 25, 11, 8, -1, 7, 0, 1, 5, -1, 6, 12, 13, -1, 19, 16, 26, 20, -1, 21,
	}
	for pin := range hw.Pin(29) {
		if want := slices.Index(header, pin) + 1; pin.Header() != want {
			t.Errorf("%s should be header pin %d", pin, want)
		}
	}
	if got := hw.DicePin.String(); got != "BCM 17 (header pin 11)" {
		t.Errorf("DICE is on %s", got)
	}
}

func TestRefusedAndWarnedPins(t *testing.T) {
	var refused, warned []hw.Pin
	for pin := hw.NoPin; pin <= 28; pin++ {
		if pin.Check() != nil {
			refused = append(refused, pin)
		}
		if pin.Warning() != "" {
			warned = append(warned, pin)
		}
	}
	if want := []hw.Pin{-1, 0, 1, 7, 8, 9, 10, 11, 28}; !slices.Equal(refused, want) {
		t.Errorf("refused %v, want %v", refused, want)
	}
	if want := []hw.Pin{2, 3, 4, 14, 15, 18, 19, 20, 21}; !slices.Equal(warned, want) {
		t.Errorf("warned of %v, want %v", warned, want)
	}
	if free, want := slices.Collect(hw.FreePins().All()), []hw.Pin{5, 6, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27}; !slices.Equal(free, want) {
		t.Errorf("free are %v, want %v", free, want)
	}
}

func TestAHeaderNumberIsRecognised(t *testing.T) {
	for pin, want := range map[hw.Pin]string{11: "for header pin 11 write 17", 29: "for header pin 29 write 5"} {
		if err := pin.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSetsLeaveOutPinsThatDoNotExist(t *testing.T) {
	set := hw.SetOf(hw.NoPin, 27, 5, 6, 99).Without(6).Without(hw.NoPin)
	if got := slices.Collect(set.All()); !slices.Equal(got, []hw.Pin{5, 27}) || set.Has(hw.NoPin) || !set.Has(27) {
		t.Errorf("the set holds %v", got)
	}
}
