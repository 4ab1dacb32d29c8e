package selftest

import (
	"fmt"
	"strings"

	"pawnlight/engine"
	"pawnlight/hw"
)

// advice is what should be seen, and what it means if something else is.
type advice struct {
	headline string
	ifNot    []string
}

func (a advice) String() string {
	return strings.Join(append([]string{a.headline}, a.ifNot...), "\n    ")
}

func say(headline string, ifNot ...string) []advice { return []advice{{headline, ifNot}} }

func (m machine) introduction() []advice {
	switch m.stage {
	case opening:
		return say(fmt.Sprintf("The test begins at a press on the page, or in %.0f seconds.", openingTime.Seconds()))
	case dark:
		return say("Dark: every LED should be off.",
			"White or random colours: the core clock is not pinned. Run sudo pawnlight setup, and reboot.",
			"Only the first LED is green: it takes noise for a bit. Shorten the data wire, and check its resistor.")
	case red:
		return say(fmt.Sprintf("Red: all %d LEDs should be a steady red.", m.strip.Count),
			fmt.Sprintf("Nothing: check the strip's power, and that %s goes to the end marked DIN.", hw.DataPin),
			fmt.Sprintf("Green or blue: the byte order is not %s. Set strip.order, or run pawnlight calibrate.", m.strip.Order),
			"The colours change along the strip: "+m.whiteAdvice(),
			"Flicker: join the strip's ground to the Pi's and fit the level shifter; then try strip.long_ones.",
			"The Pi reboots: the strip is fed from the Pi. Give it a supply of its own.")
	case green:
		return say("Green: all should be green.", "Red or blue: the byte order again.")
	case blue:
		return say("Blue: all should be blue.", "Dim at the far end: the voltage sags. Feed the strip at both ends.")
	case running:
		return say("Running light: one white light should run from the first LED to the last.",
			"It stops short of the end: raise strip.count, or mend the joint after the last LED that lit.",
			"It starts at the wrong place or runs the wrong way round the board: run pawnlight calibrate.")
	case echoing:
		return say(fmt.Sprintf("Buttons: press %s in turn. The strip should light while one is down.", m.names(m.fitted())),
			"Another name appears: the wires are swapped. Swap them back, or run pawnlight calibrate.",
			"One press counts twice, or comes by itself: a joint is loose, or the wire runs beside the strip's.")
	default:
		return m.verdict()
	}
}

func (m machine) whiteAdvice() string {
	if m.strip.Order.HasWhite() {
		return "it has no white channel. Set strip.rgbw = false."
	}
	return "it has a white channel. Set strip.rgbw = true."
}

func (m machine) verdict() []advice {
	if m.unheard() == 0 {
		return say("Every button works. If the lights were as described, the board is ready.")
	}
	var said []advice
	for button, pin := range m.pins {
		if m.unheard().Has(pin) && !m.last.stuck.Has(pin) {
			said = append(said, say(fmt.Sprintf("%s was not pressed. It should join %s to ground.", label(engine.Button(button)), pin))...)
		}
	}
	return said
}

func (m machine) pressAdvice(pin hw.Pin) advice {
	if button, ok := m.buttonOn(pin); ok {
		return advice{headline: fmt.Sprintf("%s pressed, on %s.", label(button), pin)}
	}
	return advice{
		fmt.Sprintf("A button on %s was pressed, but the settings have none there.", pin),
		[]string{"Move its wire, set its BCM number under [pins], or run pawnlight calibrate."},
	}
}

// stuckAdvice leaves out spare pins, which may be tied to ground for a reason.
func (m machine) stuckAdvice(stuck hw.PinSet) (said []advice) {
	for pin := range stuck.All() {
		if button, ok := m.buttonOn(pin); ok {
			said = append(said, say(fmt.Sprintf("%s is stuck down, on %s.", label(button), pin),
				"If nobody holds it, look for a short. Of four legs, use two that are diagonally opposite.")...)
		}
	}
	return said
}

func (m machine) names(pins hw.PinSet) string {
	var names []string
	for button, pin := range m.pins {
		if pins.Has(pin) {
			names = append(names, label(engine.Button(button)))
		}
	}
	return strings.Join(names, ", ")
}

func label(button engine.Button) string { return strings.ToUpper(button.String()) }
