package calibration

import (
	"slices"
	"time"

	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/engine"
	"pawnlight/hw"
)

// whichPin asks for a press of one button. The three main ones come first of
// all; the seats' come once the strip can show their colours.
type whichPin struct {
	facts
	button engine.Button
}

func noButtons() config.Buttons {
	return config.Buttons(slices.Repeat([]hw.Pin{hw.NoPin}, engine.ButtonCount))
}

func firstQuestion(b *brief) question {
	return whichPin{facts{brief: b, pins: noButtons()}, engine.Dice}
}

// askSeats goes on with the first seat from button on that has a button of its own.
func askSeats(f facts, button engine.Button) question {
	for ; button < engine.ButtonCount; button++ {
		if f.buttons[button] != hw.NoPin {
			return whichPin{f, button}
		}
	}
	return askLength(f)
}

// hear takes a hold of DICE to mean that there is no such button. A tap of a
// known button is more likely a second try at the last question, and is ignored.
func (q whichPin) hear(a answer) question {
	switch {
	case a.pin == hw.NoPin:
		return nil
	case !slices.Contains(q.pins[:], a.pin):
		q.pins[q.button] = a.pin
	case a.pin != q.pins[engine.Dice] || a.held < hold:
		return nil
	}
	switch next := q.button + 1; {
	case q.button > engine.Back:
		return askSeats(q.facts, next)
	case next <= engine.Back && q.pins[q.button] != hw.NoPin && q.buttons[next] != hw.NoPin:
		return whichPin{q.facts, next}
	default:
		return askOrder(q.facts)
	}
}

// isLeftBy gives a way out while no button has a meaning: any long hold but that of
// the new DICE, which says that there is no such button, and at first any hold of the old BACK.
func (q whichPin) isLeftBy(pin hw.Pin, held time.Duration) bool {
	if pin == q.oldBack && q.button == engine.Dice {
		return held >= hold
	}
	return held >= longHold && (pin != q.pins[engine.Dice] || pin == q.oldBack)
}

// paint counts out the button's number in blinks, or shows its seat's colour.
func (q whichPin) paint(c *canvas, open time.Duration) {
	if q.button > engine.Back {
		c.reset(q.longest(), q.order)
		c.fill(seatColours[q.seat()].times(washLevel * pulse(open)))
		return
	}
	const beat, rest = 500 * time.Millisecond, time.Second
	blinks := time.Duration(q.button) + 1
	c.resetRaw(q.reach)
	if at := open % (blinks*beat + rest); at < blinks*beat && at%beat < beat/2 {
		c.dot(white.times(washLevel))
	}
}

func (q whichPin) seat() engine.Seat {
	return engine.Yellow + engine.Seat(q.button-engine.YellowButton)
}
