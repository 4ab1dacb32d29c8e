package ludo

import (
	"slices"
	"strings"

	"pawnlight/engine"
)

// seatList is a list of different seats that is copied by assignment.
type seatList struct {
	seats [maxSeats]engine.Seat
	count uint8
}

func (l *seatList) all() []engine.Seat        { return l.seats[:l.count] }
func (l *seatList) has(seat engine.Seat) bool { return slices.Contains(l.all(), seat) }

func (l *seatList) add(seat engine.Seat) {
	l.seats[l.count] = seat
	l.count++
}

// after is the seat that follows one of the list, going round.
func (l *seatList) after(seat engine.Seat) engine.Seat {
	if next := slices.Index(l.all(), seat) + 1; next < int(l.count) {
		return l.seats[next]
	}
	return l.seats[0]
}

func parseSeat(name string) (engine.Seat, bool) {
	var seat engine.Seat
	err := seat.UnmarshalText([]byte(name))
	return seat, err == nil && seat < maxSeats
}

func seatNames(seats []engine.Seat, separator string) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = seat.String()
	}
	return strings.Join(names, separator)
}
