package ludo

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"pawnlight/engine"
)

// examplePosition shows the notation in messages.
const examplePosition = "yellow=0,0,5,42 blue=0,0,0,31 turn=yellow die=6"

var spacedSign = regexp.MustCompile(`\s*([=,])\s*`)

func (s *state) String() string {
	var text []byte
	for seat := range engine.Seat(maxSeats) {
		if s.order.has(seat) {
			text = append(s.appendTeam(fmt.Appendf(text, "%s=", seat), seat), ' ')
		}
	}
	text = fmt.Appendf(text, "turn=%s", s.turn)
	if s.die != 0 {
		text = fmt.Appendf(text, " die=%d", s.die)
	}
	return string(text)
}

// ParsePosition takes the position to be at the start of a turn, with turns going
// clockwise. Seats that are already home take their places in the order written.
func (r *rules) ParsePosition(text string) (engine.State, error) {
	draft := positionDraft{state: state{rules: r}}
	words := strings.Fields(spacedSign.ReplaceAllString(text, "$1"))
	if len(words) == 0 {
		return nil, errors.New("the position is empty: write one like " + examplePosition)
	}
	for _, word := range words {
		if err := draft.read(word); err != nil {
			return nil, err
		}
	}
	return draft.complete()
}

// positionDraft gathers the words of a position, which may come in any order.
type positionDraft struct {
	state   state
	turn    engine.Seat
	hasTurn bool
	die     engine.Face
}

func (d *positionDraft) read(word string) error {
	name, value, paired := strings.Cut(fold(word), "=")
	seat, isSeat := parseSeat(name)
	switch {
	case paired && isSeat:
		return d.state.seatTeam(seat, value)
	case name == "turn" && d.hasTurn, name == "die" && d.die != 0:
		return fmt.Errorf("%s is given twice: give it once", name)
	case name == "turn":
		if d.turn, d.hasTurn = parseSeat(value); !d.hasTurn {
			return fmt.Errorf("turn cannot be %.40q: use yellow, green, blue or red", value)
		}
	case name == "die":
		face, ok := numberIn(value, 1, engine.Faces)
		if !ok {
			return fmt.Errorf("die cannot be %.40q: use 1 to %d", value, engine.Faces)
		}
		d.die = engine.Face(face)
	default:
		return fmt.Errorf("%.40q is not part of a Ludo position: write one like %s", word, examplePosition)
	}
	return nil
}

func (d *positionDraft) complete() (engine.State, error) {
	if !d.hasTurn {
		return nil, errors.New("the position does not say whose turn it is: add that, as in turn=yellow")
	}
	s, written := d.state, d.state.order
	s.order = seatList{}
	for _, seat := range s.rules.board.Clockwise {
		if written.has(seat) {
			s.order.add(seat)
		}
	}
	if err := s.open(d.turn, written.all()); err != nil {
		return nil, err
	}
	if d.die != 0 && !s.over {
		s.roll(d.die)
	}
	return &s, nil
}
