package playtest

import (
	"maps"
	"slices"
	"time"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// still is each LED of a fence at one instant, as the room lets it be seen. A glimpse has one for each glance.
type (
	still   []Light
	glimpse []still
)

func (h *hands) look() still {
	frame := h.Board.Frame()
	seen := make(still, len(frame))
	for i, led := range frame {
		seen[i] = h.see(led)
	}
	return seen
}

func (h *hands) watch(length time.Duration) (seen glimpse) {
	for range length / glance {
		seen = append(seen, h.look())
		time.Sleep(glance)
	}
	return seen
}

func (h *hands) points(l Light) bool { return l.Hue == White && l.Strength >= h.strong }

func (h *hands) pawnsIn(seen still) map[engine.Place]engine.Seat {
	pawns := map[engine.Place]engine.Seat{}
	for led, field := range h.fields {
		if light := seen[led]; light.isPawns() && light.Strength >= h.strong {
			pawns[field] = light.seat()
		}
	}
	return pawns
}

// watchUntilCalm waits until no pawn has moved for a while and the roll's dots have stayed, or for longer where there are none.
func (h *hands) watchUntilCalm() glimpse {
	const calm, calmWithNoDots, pulses = int(6 * time.Second / glance), int(20 * time.Second / glance), int(3500 * time.Millisecond / glance)
	var seen glimpse
	var pawns map[engine.Place]engine.Seat
	whiteFor := make([]int, len(h.look()))
	for end := time.Now().Add(3 * time.Minute); time.Now().Before(end); time.Sleep(glance) {
		now := h.look()
		if lit := h.pawnsIn(now); !maps.Equal(lit, pawns) {
			pawns, seen = lit, nil
		}
		for led, light := range now {
			if whiteFor[led]++; light.Hue != White {
				whiteFor[led] = 0
			}
		}
		if seen = append(seen, now); len(seen) >= calmWithNoDots || len(seen) >= calm && slices.Max(whiteFor) >= calm {
			return seen[len(seen)-pulses:]
		}
	}
	h.t.Fatal("the lights never came to rest")
	return nil
}

// strengths lists an LED's over a glimpse, with 0 wherever it is not of a kind.
func (g glimpse) strengths(led layout.LED, is func(Light) bool) []Percent {
	all := make([]Percent, len(g))
	for i, seen := range g {
		if is(seen[led]) {
			all[i] = seen[led].Strength
		}
	}
	return all
}

func (g glimpse) brightest() still {
	most := slices.Clone(g[0])
	for _, seen := range g {
		for led, light := range seen {
			most[led].Strength = max(most[led].Strength, light.Strength)
		}
	}
	return most
}

func isWhite(l Light) bool { return l.Hue == White }

// pulsing lists the places whose white light fades in and out, or whose pawn's swells.
func (h *hands) pulsing(look glimpse) []engine.Place {
	pawns := h.pawnsIn(look[0])
	places := h.pointedAt(func(led layout.LED) bool {
		strengths := look.strengths(led, isWhite)
		most := slices.Max(strengths)
		halfWay := slices.DeleteFunc(strengths, func(s Percent) bool { return s < 0.45*most || s > 0.7*most })
		return most >= h.strong && len(halfWay) > 1
	}, pawns, look.brightest())
	for led, field := range h.fields {
		strengths := look.strengths(led, func(l Light) bool { return l.isPawns() && !l.Pale })
		least := slices.Min(strengths)
		if least >= h.strong && slices.Max(strengths) > 1.12*least && !slices.Contains(places, field) {
			places = slices.Insert(places, 0, field)
		}
	}
	return places
}

// steady lists the places whose white light stands still for most of a second, or whose pawn pales.
func (h *hands) steady(look glimpse) []engine.Place {
	for led, field := range h.fields {
		if slices.Max(look.strengths(led, func(l Light) bool { return l.Pale })) >= h.strong {
			return []engine.Place{field}
		}
	}
	return h.pointedAt(func(led layout.LED) bool {
		const span = int(750 * time.Millisecond / glance)
		strengths := look.strengths(led, h.points)
		for i := range len(strengths) - span {
			if least := slices.Min(strengths[i : i+span]); least > 0 && slices.Max(strengths[i:i+span]) < 1.15*least {
				return true
			}
		}
		return false
	}, h.pawnsIn(look[0]), look.brightest())
}

// read finds the two ends of the move that is shown. It is on offer if the pulsing end has the pawn already.
func (h *hands) read(look glimpse) (from, to engine.Place, isOffer bool) {
	// Beside the move, the base of its victim may pulse. It comes last.
	pulsing, steady := h.pulsing(look), h.steady(look)
	if len(pulsing) == 0 && len(steady) == 0 {
		return from, to, false
	}
	if len(steady) != 1 || len(pulsing) == 0 {
		h.t.Fatalf("in %s, %v pulse and %v are steady", h.Storage.Match().Now().State, pulsing, steady)
	}
	owner, stands := h.wood[pulsing[0]]
	if lit, onTrack := h.pawnsIn(look[0])[pulsing[0]]; pulsing[0].Area == engine.Base || stands && (!onTrack || lit == owner) {
		return pulsing[0], steady[0], true
	}
	return steady[0], pulsing[0], false
}

// dotsIn counts the dim white lights that stay on each side with no pointer, and leaves out sides with none.
func (h *hands) dotsIn(look glimpse) []int {
	var counts [4]int
	var pointed [4]bool
	for _, post := range h.posts {
		seat, owned := h.sideOf(post)
		_, facesAField := h.fields[post.LED]
		switch strengths := look.strengths(post.LED, isWhite); {
		case !owned:
		case slices.Max(strengths) >= h.strong:
			pointed[seat] = pointed[seat] || facesAField
		case slices.Min(strengths) > 0:
			counts[seat]++
		}
	}
	var dots []int
	for seat, count := range counts {
		if count > 0 && !pointed[seat] {
			dots = append(dots, count)
		}
	}
	if dots == nil {
		// A light beside a pawn may have strayed onto the side with the dots.
		return []int{slices.Max(counts[:])}
	}
	return dots
}

// turnFrom is whose turn a chair takes it to be: the colour of most lights that breathe, among the LEDs that it can see.
func (h *hands) turnFrom(quarters int, look glimpse) (seat engine.Seat, seen bool) {
	var counts [4]int
	pawns := h.pawnsIn(look[0])
	for _, post := range h.posts {
		if _, stands := pawns[h.fields[post.LED]]; stands || turn(post.Facing, 4-quarters).Y < -0.5 {
			continue
		}
		strengths := look.strengths(post.LED, Light.isPawns)
		if most := slices.Max(strengths); most > 1.3*slices.Min(strengths) {
			counts[look[slices.Index(strengths, most)][post.LED].seat()]++
		}
	}
	most := slices.Max(counts[:])
	return engine.Seat(slices.Index(counts[:], most)), most > 0
}

// stay is a place that was pointed at without a break.
type stay struct {
	place  engine.Place
	length time.Duration
}

func (h *hands) pointedInTurn(look glimpse) (stays []stay) {
	var before []engine.Place
	for _, seen := range look {
		now := h.pointedAt(func(led layout.LED) bool { return h.points(seen[led]) }, h.pawnsIn(seen), seen)
		switch {
		case len(now) != 1:
		case slices.Equal(now, before):
			stays[len(stays)-1].length += glance
		default:
			stays = append(stays, stay{now[0], glance})
		}
		before = now
	}
	return stays
}
