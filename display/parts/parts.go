// Package parts lists the electrical parts to buy for one board. wiring.md says how
// they are joined, and docs/hardware.md gives the reasons for their sizes.
package parts

import (
	"cmp"
	"math"
	"strconv"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// Board is all that decides the parts.
type Board struct {
	// LEDs is the length of the whole strip, with the die and any that stay dark.
	LEDs  int
	Pitch layout.Pitch
	RGBW  bool
	// BudgetMilliamps is the most that play may draw. Zero means the default.
	BudgetMilliamps int
	// Buttons are those that are fitted. None means DICE, NEXT and BACK.
	Buttons [engine.ButtonCount]bool
	Buzzer  bool
}

// Part is one line of the list.
type Part struct {
	// Name says what to buy and how many, and Note what to look out for.
	Name, Note string
}

// List has nine parts, and one more each for fuses and for a buzzer.
func List(b Board, l engine.Language) []Part {
	chip := "WS2812B"
	if b.RGBW {
		chip = "SK6812 RGBW"
	}
	strip := l.SayCount("parts.strip.name", b.LEDs, "Chip", chip, "Metres", l.Number(b.metres(), 2), "Pitch", l.Number(1000/float64(b.Pitch.Spacing()), 0))
	list := []Part{
		{l.Say("parts.pi.name"), l.Say("parts.pi.note")},
		{strip, l.Say("parts.strip.note")},
	}
	list = append(list, b.power().parts(l)...)
	list = append(list,
		Part{l.Say("parts.shifter.name"), l.Say("parts.shifter.note")},
		Part{l.Say("parts.passives.name"), l.Say("parts.passives.note")},
		Part{l.SayCount("parts.buttons.name", b.buttonCount()), l.Say("parts.buttons.note")},
		Part{l.Say("parts.sockets.name"), l.Say("parts.sockets.note")},
	)
	if b.Buzzer {
		list = append(list, Part{l.Say("parts.buzzer.name"), l.Say("parts.buzzer.note")})
	}
	return list
}

func (p power) parts(l engine.Language) []Part {
	// Each length of strip has a five-way terminal for 5 V and one for ground.
	terminals := l.Say("parts.terminals.name", "FiveWay", strconv.Itoa(2*max(p.fuses, 1)))
	if p.fuses == 0 {
		return []Part{
			{l.Say("parts.adaptor.name"), l.Say("parts.adaptor.note")},
			{l.Say("parts.cable.name"), l.Say("parts.cable.note")},
			{terminals, l.Say("parts.terminals.note")},
		}
	}
	return []Part{
		{l.Say("parts.supply.name", "Amps", strconv.Itoa(p.amps)), l.Say("parts.supply.note")},
		{l.SayCount("parts.fuses.name", p.fuses), l.Say("parts.fuses.note", "LEDs", strconv.Itoa(p.ledsPerFuse))},
		{l.Say("parts.heavy_cable.name", "Metres", strconv.Itoa(2*p.fuses)), l.Say("parts.heavy_cable.note")},
		{terminals, l.Say("parts.terminals.note")},
	}
}

// metres is rounded up to a centimetre.
func (b Board) metres() float64 {
	return math.Ceil(float64(b.LEDs)*float64(b.Pitch.Spacing())/10-1e-6) / 100
}

func (b Board) buttonCount() (count int) {
	for _, fitted := range b.Buttons {
		if fitted {
			count++
		}
	}
	return cmp.Or(count, 3)
}
