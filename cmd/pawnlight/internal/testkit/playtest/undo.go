package playtest

import (
	"maps"
	"slices"
	"time"

	"pawnlight/engine"
	"pawnlight/engine/table"
)

// followUndo sets the track by its lights, and the other places by what is pointed at in turn.
func (h *hands) followUndo() {
	track := h.standing(h.watchUntilCalm())
	look := h.watch(40 * time.Second)
	if h.Storage.Match().Now().Action != table.Undid {
		return // there was nothing to undo, and the move that is shown has been read already
	}
	h.wood = h.wood.where(func(place engine.Place) bool { return !onTrack(place) })
	if h.shares {
		h.followChanges(look)
	} else {
		h.followHomes(look)
	}
	maps.Copy(h.wood, track)
}

// followHomes is for rules with one pawn to a field.
func (h *hands) followHomes(look glimpse) {
	lifted := map[engine.Place]bool{}
	for _, s := range h.pointedInTurn(look) {
		pawn := engine.Piece{Seat: s.place.Seat, Place: s.place}
		// A steady light lasts longer than one pulse.
		if lifted[s.place] = lifted[s.place] || s.length > time.Second; lifted[s.place] {
			delete(h.wood, pawn)
		} else if s.place.Area == engine.Home {
			h.wood[pawn] = 1
		}
	}
}

// followChanges makes one round of changes: the lifts, and then the puts. A side glows during each.
func (h *hands) followChanges(look glimpse) {
	var changes []glimpse
	for i, start := 1, 0; i < len(look); i++ {
		_, glows := h.glowing(look[i])
		if _, glowed := h.glowing(look[i-1]); glows && !glowed {
			start = i
		} else if glowed && !glows && start > 0 {
			changes = append(changes, look[start:i])
		}
	}
	rounds, lifting := 0, true
	for _, change := range changes {
		lifts := h.steady(change)
		if len(lifts) > 0 && !lifting {
			rounds++
		}
		if lifting = len(lifts) > 0; rounds != 1 {
			continue
		}
		seat, _ := h.glowing(change[0])
		if lifting {
			h.wood.lift(engine.Piece{Seat: seat, Place: placeOf(seat, lifts[0])})
		} else if puts := h.pulsing(change); len(puts) == 1 && puts[0].Area == engine.Home {
			h.wood[engine.Piece{Seat: seat, Place: puts[0]}]++
		}
	}
	if len(changes) > 0 && rounds < 2 {
		h.t.Fatalf("%d changes were shown, and no whole round of them", len(changes))
	}
}

// glowing is the seat whose side has its colour along most of its length.
func (h *hands) glowing(seen still) (seat engine.Seat, glows bool) {
	var counts [4]int
	for _, post := range h.posts {
		if side, owned := h.sideOf(post); owned && seen[post.LED].isPawns() && seen[post.LED].seat() == side && seen[post.LED].Strength < h.strong {
			counts[side]++
		}
	}
	most := slices.Max(counts[:])
	return engine.Seat(slices.Index(counts[:], most)), most >= 6
}

// placeOf assigns the centre, which looks the same for all seats, to one seat.
func placeOf(seat engine.Seat, place engine.Place) engine.Place {
	if place.Area == engine.Centre {
		place.Seat = seat
	}
	return place
}

// setUpAgain simulates a knocked-over board: it forgets the pawns, taps NEXT, and rebuilds them from "show all".
func (h *hands) setUpAgain(pawns int) glimpse {
	h.Tap(engine.Next)
	shown := h.pointedInTurn(h.watch(10 * time.Second))
	look := h.watchUntilCalm()
	h.wood = h.standing(look)
	missing := pawns - h.wood.total()
	if len(shown) < missing {
		h.t.Fatalf("%d of %d pawns were shown in ten seconds", len(shown), missing)
	}
	for _, s := range shown[:missing] {
		switch s.place.Area {
		case engine.Home, engine.Centre:
			h.wood[engine.Piece{Seat: s.place.Seat, Place: s.place}]++
		case engine.Base:
		default:
			h.t.Fatalf("%s was pointed at, with pawns still to come", s.place)
		}
	}
	return look
}
