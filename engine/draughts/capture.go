package draughts

import "slices"

// hunt follows every route of one piece that captures.
type hunt struct {
	from square
	// Taken pieces stay in foe and out of empty until the move ends, so they
	// block the way. The square that the piece has left is empty.
	foe, empty squares
	// crownRow is where a man turns into a king at once, if anywhere.
	crownRow squares
	crowned  move
	// path[:jumps+1] is the route so far.
	path  [menPerSide + 1]square
	jumps int
	// list[first:] holds the moves found.
	list  []move
	first int
	// onRoute, if set, sees every route, also those that are the same move.
	onRoute func(move, []square)
}

// captures appends the legal captures of these pieces.
func (r *rules) captures(b board, capturers squares, list []move) []move {
	h := hunt{list: list, first: len(list)}
	for ; capturers != 0; capturers &= capturers - 1 {
		h.begin(r, b, capturers.first())
	}
	if r.takeMost && len(h.list) > h.first+1 {
		return h.list[:h.first+len(keepLongest(h.list[h.first:]))]
	}
	return h.list
}

func (h *hunt) begin(r *rules, b board, from square) {
	h.from, h.path[0] = from, from
	h.foe, h.empty = b.foe, b.empty()|from.set()
	if r.crownAtOnce {
		h.crownRow = b.turn.farRow()
	}
	if b.kings.has(from) {
		h.king(from.set(), 0)
	} else {
		h.man(from.set(), 0)
	}
}

// man goes on from a square on which a man can capture.
func (h *hunt) man(at, taken squares) {
	h.jumps++
	for _, d := range &directions {
		over := at.step(d) & h.foe &^ taken
		landing := over.step(d) & h.empty
		if landing == 0 {
			continue
		}
		h.path[h.jumps] = landing.first()
		gone := taken | over
		crowns := landing&h.crownRow != 0
		switch {
		case crowns && landing&flightOffs(h.foe&^gone, h.empty) != 0:
			h.crowned = crownedOnTheWay
			h.king(landing, gone)
			h.crowned = 0
		case landing&jumpOffs(h.foe&^gone, h.empty) != 0:
			h.man(landing, gone)
		default:
			h.end(gone)
		}
	}
	h.jumps--
}

// king goes on from a square on which a king can capture.
func (h *hunt) king(at, taken squares) {
	h.jumps++
	for _, d := range &directions {
		over := (at | at.flight(d, h.empty)).step(d) & h.foe &^ taken
		landings := over.flight(d, h.empty)
		if landings == 0 {
			continue
		}
		gone := taken | over
		onward := landings & flightOffs(h.foe&^gone, h.empty)
		if onward != 0 {
			landings = onward
		}
		for ; landings != 0; landings &= landings - 1 {
			h.path[h.jumps] = landings.first()
			if onward != 0 {
				h.king(landings.first().set(), gone)
			} else {
				h.end(gone)
			}
		}
	}
	h.jumps--
}

// end records a route that can go no further.
func (h *hunt) end(taken squares) {
	m := newMove(h.from, h.path[h.jumps], taken) | h.crowned
	if h.onRoute != nil {
		h.onRoute(m, slices.Clone(h.path[:h.jumps+1]))
	}
	if h.jumps == 1 || !slices.Contains(h.list[h.first:], m) {
		h.list = append(h.list, m)
	}
}

// keepLongest drops, in place, the captures that take fewer pieces than another.
func keepLongest(captures []move) []move {
	kept, most := captures[:0], 0
	for _, m := range captures {
		count := m.taken().count()
		if count > most {
			kept, most = kept[:0], count
		}
		if count == most {
			kept = append(kept, m)
		}
	}
	return kept
}
