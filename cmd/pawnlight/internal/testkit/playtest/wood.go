package playtest

import (
	"maps"
	"slices"
	"time"

	"pawnlight/engine"
)

// wood counts the pawns of each seat on each place. Those that it lacks are in their bases.
type wood map[engine.Piece]int

func outOfBase(state engine.State) wood {
	pawns := wood{}
	for _, piece := range state.Position().Pieces {
		if piece.Place.Area != engine.Base {
			pawns[piece]++
		}
	}
	return pawns
}

func (w wood) lift(pawn engine.Piece) {
	if w[pawn]--; w[pawn] <= 0 {
		delete(w, pawn)
	}
}

func (w wood) seatsOn(place engine.Place) []engine.Seat {
	return slices.DeleteFunc(engine.Ludo.Seats(), func(seat engine.Seat) bool { return w[engine.Piece{Seat: seat, Place: place}] == 0 })
}

func (w wood) where(keep func(engine.Place) bool) wood {
	kept := maps.Clone(w)
	maps.DeleteFunc(kept, func(pawn engine.Piece, _ int) bool { return !keep(pawn.Place) })
	return kept
}

func (w wood) total() (pawns int) {
	for _, count := range w {
		pawns += count
	}
	return pawns
}

func onTrack(place engine.Place) bool { return place.Area == engine.Track }

// fieldLights follows the strongest pawn's light of each field that ever has one.
func (h *hands) fieldLights(look glimpse) map[engine.Place][]Light {
	fields := map[engine.Place][]Light{}
	for led, field := range h.fields {
		for i, seen := range look {
			if light := seen[led]; light.isPawns() && light.Strength >= h.strong {
				if fields[field] == nil {
					fields[field] = make([]Light, len(look))
				}
				if light.Strength > fields[field][i].Strength {
					fields[field][i] = light
				}
			}
		}
	}
	return fields
}

// winksIn lists the glances at which a light turns pale for a moment.
func winksIn(lights []Light) (winks []int) {
	const longest = int(200 * time.Millisecond / glance)
	for i := 1; i+longest < len(lights); i++ {
		if lights[i].Pale && !lights[i-1].Pale && !lights[i+longest].Pale {
			winks = append(winks, i)
		}
	}
	return winks
}

func (h *hands) anyWink(look glimpse) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(h.fieldLights(look))), func(lights []Light) bool { return winksIn(lights) != nil })
}

// standing reads the track as the card says: each colour that a field shows is
// a pawn there, or as many pawns as it winks in a row.
func (h *hands) standing(look glimpse) wood {
	const inARow = int(800 * time.Millisecond / glance)
	pawns := wood{}
	for field, lights := range h.fieldLights(look) {
		for _, light := range lights {
			if light.Strength > 0 {
				pawns[engine.Piece{Seat: light.seat(), Place: field}] = 1
			}
		}
		winks, row := winksIn(lights), 0
		for i, at := range winks {
			if row++; i > 0 && at-winks[i-1] > inARow {
				row = 1
			}
			pawn := engine.Piece{Seat: lights[at].seat(), Place: field}
			pawns[pawn] = max(pawns[pawn], row)
		}
	}
	return pawns
}

// isThreatened reports whether a pawn is pale for longer than winks would make it.
func isThreatened(lights []Light) bool {
	return 2*len(withoutPale(lights)) < len(lights)
}

func withoutPale(lights []Light) []Light {
	return slices.DeleteFunc(slices.Clone(lights), func(l Light) bool { return l.Pale })
}
