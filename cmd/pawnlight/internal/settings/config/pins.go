package config

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/engine"
	"pawnlight/hw"
)

// Buttons holds each button's pin, or hw.NoPin for one that is not fitted.
type Buttons [engine.ButtonCount]hw.Pin

// PinKey is the key of a button's pin, in the settings and in the map alike.
func PinKey(button engine.Button) string { return "pins." + button.String() }

// Fields are the buttons' keys.
func (b *Buttons) Fields() []tomlfile.Field {
	var fields []tomlfile.Field
	for button := range b {
		fields = append(fields, pinField(PinKey(engine.Button(button)), &b[button]))
	}
	return fields
}

func pinField(key string, pin *hw.Pin) tomlfile.Field {
	read := func(v tomlfile.Value) error {
		text, _ := v.Text() // a list is refused below
		if slices.Contains([]string{"off", "none", "false"}, strings.ToLower(text)) {
			*pin = hw.NoPin
			return nil
		}
		number, err := v.Int(0, math.MaxInt32)
		if err != nil {
			return fmt.Errorf(`%s is not a pin: write its BCM number, such as %d for %s, or "off"`, v, int(hw.DicePin), hw.DicePin)
		}
		*pin = hw.Pin(number)
		return pin.Check()
	}
	write := func() string {
		if *pin == hw.NoPin {
			return `"off"`
		}
		return strconv.Itoa(int(*pin))
	}
	return tomlfile.Field{Key: key, Read: read, Write: write, Units: tomlfile.Units{"gpio": 1, "bcm": 1}}
}

// Check returns an error at the line of file that leaves out DICE or uses a pin twice.
func (b Buttons) Check(file *tomlfile.File, buzzer hw.Pin) error {
	if b[engine.Dice] == hw.NoPin {
		return file.Fault(PinKey(engine.Dice), fmt.Errorf("every board needs this button: give it a pin, such as %d", int(hw.DicePin)))
	}
	users := map[hw.Pin]string{}
	for key, pin := range b.uses(buzzer) {
		other, taken := users[pin]
		if !taken {
			users[pin] = key
			continue
		}
		if file.Line(other) > file.Line(key) {
			key, other = other, key
		}
		if !file.Has(other) {
			other += " by default"
		}
		return file.Fault(key, fmt.Errorf("%s is already used by %s: give one of them another pin", pin, other))
	}
	return nil
}

// Doubled reports whether two parts share a pin.
func (b Buttons) Doubled(buzzer hw.Pin) bool {
	var used hw.PinSet
	for _, pin := range b.uses(buzzer) {
		if used.Has(pin) {
			return true
		}
		used = used.With(pin)
	}
	return false
}

// uses yields the key and the pin of each part that is fitted.
func (b Buttons) uses(buzzer hw.Pin) iter.Seq2[string, hw.Pin] {
	return func(yield func(string, hw.Pin) bool) {
		for button, pin := range b {
			if pin != hw.NoPin && !yield(PinKey(engine.Button(button)), pin) {
				return
			}
		}
		if buzzer != hw.NoPin {
			yield(buzzerKey, buzzer)
		}
	}
}

func (c *Config) checkPins() error {
	for key, pin := range c.Buttons.uses(c.Buzzer) {
		if warning := pin.Warning(); warning != "" {
			c.Warnings = append(c.Warnings, c.file.Fault(key, errors.New(warning)).Error())
		}
	}
	return c.Buttons.Check(c.file, c.Buzzer)
}
