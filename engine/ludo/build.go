package ludo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pawnlight/engine"
)

// The validating steps by which a new game, a position and a stored state are all built, so that no other code meets an
// impossible state.

// seat adds a seat to the order of turns.
func (s *state) seat(seat engine.Seat) error {
	if seat >= maxSeats {
		return fmt.Errorf("%s is not a seat of Ludo: use yellow, green, blue or red", seat)
	}
	if s.order.has(seat) {
		return fmt.Errorf("%s is named twice: name each seat once", seat)
	}
	s.order.add(seat)
	return nil
}

func (s *state) checkSeats() error {
	if s.order.count < minSeats {
		return fmt.Errorf("a game of Ludo needs %d to %d seats, not %d: name more", minSeats, maxSeats, s.order.count)
	}
	return nil
}

// seatTeam adds a seat with its pawns, written as 0,0,5,42.
func (s *state) seatTeam(seat engine.Seat, text string) error {
	if err := s.seat(seat); err != nil {
		return err
	}
	r, team := s.rules, s.team(seat)
	if count := strings.Count(text, ",") + 1; count != len(team) {
		return fmt.Errorf("%s needs one number for each pawn, with 0 for the base: it has %d and the rules have pawns=%d", seat, count, len(team))
	}
	for i, number := range strings.Split(text, ",") {
		p, ok := numberIn(number, int(base), int(r.end))
		if !ok {
			return fmt.Errorf("%s cannot have a pawn on %q: use %s", seat, number, r.numbering())
		}
		team[i] = progress(p)
	}
	slices.Sort(team)
	return nil
}

// numbering says which numbers a pawn can have.
func (r *rules) numbering() string {
	track, home := fmt.Sprintf("1 to %d for the track", r.lap), fmt.Sprintf("%d to %d for the home", r.lap+1, r.centre-1)
	if r.features.Centre {
		return fmt.Sprintf("0 for the base, %s, %s, or %d for the centre", track, home, r.centre)
	}
	return fmt.Sprintf("0 for the base, %s, or %s", track, home)
}

func (s *state) appendTeam(text []byte, seat engine.Seat) []byte {
	for i, p := range s.team(seat) {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(p), 10)
	}
	return text
}

func (s *state) checkFields() error {
	r, holders := s.rules, make(map[engine.Place]stack)
	for _, seat := range s.order.all() {
		for _, p := range s.team(seat)[s.waiting(seat):] {
			place := r.place(seat, p)
			holder, taken := holders[place]
			switch {
			case taken && holder.seat == seat && !r.sharesWithOwn(p):
				return fmt.Errorf("%s has two pawns on %d: move one, or set stacks=true", seat, p)
			case taken && holder.seat != seat && !r.isSafe(int(place.Index)):
				return fmt.Errorf("%s's %d and %s's %d are the same field: move one, since colours share only the safe fields of safe_stars", holder.seat, holder.progress, seat, p)
			}
			holders[place] = stack{seat: seat, progress: p}
		}
	}
	return nil
}

// open checks the pawns, puts the seats that have finished on the podium in the
// order of ranking, and starts a seat's turn unless the game is over.
func (s *state) open(turn engine.Seat, ranking []engine.Seat) error {
	if err := s.checkSeats(); err != nil {
		return err
	}
	if err := s.checkFields(); err != nil {
		return err
	}
	if !s.order.has(turn) {
		return fmt.Errorf("it is %s's turn, but that seat is empty: list its pawns, or change the turn", turn)
	}
	home := slices.DeleteFunc(slices.Clone(ranking), func(seat engine.Seat) bool { return !s.finished(seat) })
	if len(home) == int(s.order.count) {
		return errors.New("every seat has all its pawns home: a game ends before that")
	}
	if len(home) > 1 && !s.playsOn() {
		return fmt.Errorf("%s have all their pawns home: without play_on a game ends with its first winner", seatNames(home, " and "))
	}
	for _, seat := range home {
		s.turn = seat
		s.finish()
	}
	switch {
	case s.over:
	case s.finished(turn):
		return fmt.Errorf("%s has all its pawns home: give the turn to a seat that plays on", turn)
	default:
		s.beginTurn(turn)
	}
	return nil
}
