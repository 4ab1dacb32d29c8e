package playtest

import (
	"maps"
	"slices"
	"time"

	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/engine/table"
)

// hands keep wooden pawns by the lights alone.
type hands struct {
	*Session
	chair
	room
	// wood has the pawns on the track and in the homes. All others are in their bases.
	wood map[engine.Place]engine.Seat
}

func (s *Session) handsAt(measures layout.Measures, opening engine.State) hands {
	l := s.scenario.Real.Layouts[engine.Ludo]
	return hands{s, sitAt(l.Fence().Posts(), l.Board(), measures.OrUsual().Ludo), rooms[s.scenario.Setup.Brightness], outOfBase(opening)}
}

// Woodwork counts what hands did in a game.
type Woodwork struct{ Moves, Captures, Entries, HomeMoves, Undos, Cats int }

// KeepTheWood plays a game on a fence with no rule book: it presses buttons at whim,
// and moves wooden pieces as the lights tell it. It fails the test as soon as the wood,
// the turn or the roll differs from what the board has stored.
func (s *Session) KeepTheWood(measures layout.Measures) Woodwork {
	s.t.Helper()
	l := s.scenario.Real.Layouts[engine.Ludo]
	state, err := s.start(s.scenario.Setup)
	if err != nil {
		s.t.Fatal(err)
	}
	if s.scenario.Setup.Game == engine.Draughts {
		return s.keepTheMen(l.Fence().Posts(), measures.OrUsual().Draughts, state.Position().Pieces)
	}
	h := s.handsAt(measures, state)
	var done Woodwork
	var offered [2]engine.Place
	for s.Tap(engine.Dice); ; {
		look := h.watchUntilCalm()
		from, to, isOffer := h.read(look)
		if !isOffer && from != (engine.Place{}) {
			h.move(look, from, to, &done)
			if offered != [2]engine.Place{} && offered != [2]engine.Place{from, to} {
				s.t.Fatalf("%v was offered, but %s went to %s", offered, from, to)
			}
		}
		offered = [2]engine.Place{}
		if h.check(look) {
			return done
		}
		switch whim := s.whim.IntN(40); {
		case whim == 0:
			s.Hold(engine.Back, time.Second)
			h.followUndo()
			done.Undos++
		case !isOffer && whim < 5:
			h.setUpAgain(len(state.Position().Pieces))
			h.check(h.watchUntilCalm())
			done.Cats++
		case isOffer && whim < 15:
			s.Tap(engine.Next)
			continue
		case isOffer:
			offered = [2]engine.Place{from, to}
		}
		s.Tap(engine.Dice)
	}
}

func outOfBase(state engine.State) map[engine.Place]engine.Seat {
	pawns := map[engine.Place]engine.Seat{}
	for _, piece := range state.Position().Pieces {
		if piece.Place.Area != engine.Base {
			pawns[piece.Place] = piece.Seat
		}
	}
	return pawns
}

func (h *hands) move(look glimpse, from, to engine.Place, done *Woodwork) {
	seat, stands := h.wood[from]
	if from.Area == engine.Base {
		seat, stands, done.Entries = from.Seat, true, done.Entries+1
	}
	victim, captures := h.wood[to]
	if !stands || captures != slices.Contains(h.pulsing(look), engine.Base.Of(victim, 0)) {
		h.t.Fatalf("the lights move %s to %s and pulse at %v, but the wood is %v", from, to, h.pulsing(look), h.wood)
	}
	delete(h.wood, from)
	h.wood[to], done.Moves = seat, done.Moves+1
	if captures {
		done.Captures++
	}
	if to.Area == engine.Home {
		done.HomeMoves++
	}
}

// followUndo sets the track by its lights, and the homes by what is pointed at in turn.
func (h *hands) followUndo() {
	h.watchUntilCalm()
	shown := h.pointedInTurn(h.watch(30 * time.Second))
	if h.Storage.Match().Now().Action != table.Undid {
		return // there was nothing to undo, and the move that is shown has been read already
	}
	maps.DeleteFunc(h.wood, func(place engine.Place, _ engine.Seat) bool { return place.Area == engine.Track })
	maps.Copy(h.wood, h.pawnsIn(h.look()))
	lifted := map[engine.Place]bool{}
	for _, s := range shown {
		// A steady light lasts longer than one pulse.
		if lifted[s.place] = lifted[s.place] || s.length > time.Second; lifted[s.place] {
			delete(h.wood, s.place)
		} else if s.place.Area == engine.Home {
			h.wood[s.place] = s.place.Seat
		}
	}
	maps.Copy(h.wood, h.pawnsIn(h.look()))
}

// setUpAgain is for after the cat: it clears the wood, taps NEXT, and looks for as long as the pawns take.
func (h *hands) setUpAgain(pawns int) {
	h.Tap(engine.Next)
	h.wood = h.pawnsIn(h.look())
	missing := pawns - len(h.wood)
	for _, s := range h.pointedInTurn(h.watch(10 * time.Second)) {
		if missing--; s.place.Area == engine.Home && missing >= 0 {
			h.wood[s.place] = s.place.Seat
		} else if missing >= 0 && s.place.Area != engine.Base {
			h.t.Fatalf("%s was pointed at, with %d pawns still to come", s.place, missing+1)
		}
	}
	if missing > 0 {
		h.t.Fatalf("%d pawns were not shown in ten seconds", missing)
	}
}

// check holds what was read against the stored game, and reports whether that is won.
func (h *hands) check(look glimpse) bool {
	match := h.Storage.Match()
	state := match.Now().State
	if want := outOfBase(state); !maps.Equal(h.wood, want) {
		h.t.Fatalf("the wood is %v in %s", h.wood, state)
	}
	if _, won := state.Winner(); won {
		return true
	}
	for _, seen := range look {
		onTrack := maps.Clone(h.wood)
		maps.DeleteFunc(onTrack, func(place engine.Place, _ engine.Seat) bool { return place.Area != engine.Track })
		if lit := h.pawnsIn(seen); !maps.Equal(lit, onTrack) {
			h.t.Fatalf("one frame has pawns on %v in %s", lit, state)
		}
	}
	for _, step := range slices.Backward(match.Steps()) {
		if dots := h.dotsIn(look); step.Action == table.Threw && !slices.Equal(slices.Compact(dots), []int{int(step.Face)}) {
			h.t.Fatalf("the dots show %v for a roll of %d in %s", dots, step.Face, state)
		}
		if step.Action == table.Threw {
			break
		}
	}
	for chair := range 4 {
		if seat, seen := h.turnFrom(chair, look); !match.Now().Players[state.Turn()].IsBot() && (!seen || seat != state.Turn()) {
			h.t.Fatalf("chair %d sees the turn of %s (%t) in %s", chair, seat, seen, state)
		}
	}
	return false
}
