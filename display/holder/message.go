package holder

import (
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// Message is a problem and its fix, in any language. As an error it is in English.
type Message func(engine.Language) string

// In gives the message in a language.
func (m Message) In(language engine.Language) string { return m(language) }

func (m Message) Error() string { return m(engine.English) }

// Limits is a note on the boards that the holder does not fit, and that the measures cannot reveal: one with a raised rim,
// and one that is not square.
func Limits(language engine.Language) string { return language.Say("fitting.limits") }

// ThicknessKey is the setting that gives the board's thickness.
const ThicknessKey = "board.thickness_mm"

// UsualThickness is that of a board which nobody has measured.
const UsualThickness layout.Millimetres = 3

const thinnest, thickest = 1, 30

// CheckThickness gives a Message for a thickness that no board has.
func CheckThickness(thickness layout.Millimetres) error {
	if thickness >= thinnest && thickness <= thickest {
		return nil
	}
	return Message(func(l engine.Language) string {
		return l.Say("fitting.thickness", "Length", l.Number(float64(thickness), -1), "Least", l.Number(thinnest, 0), "Most", l.Number(thickest, 0))
	})
}
