package table

import (
	"slices"

	"pawnlight/engine"
)

// picker narrows the legal moves to one: first the piece, then its route.
// A step that offers one thing is skipped.
type picker struct {
	pieces       []candidate
	piece, route int
	ofRoute      bool
	hinted       bool
	// pointedAt is set once the selected piece has itself been tapped.
	pointedAt bool
}

// candidate is a piece that can move, and the ways in which it can.
type candidate struct {
	moves  []engine.Move
	routes []engine.Route
}

func (c candidate) place() engine.Place { return c.routes[0].Path[0] }

func (c candidate) takesAnOpponent() bool {
	route := c.routes[0]
	return len(route.Taken) > 0 && route.Taken[0].Piece.Seat != route.Seat
}

func newPicker(state engine.State, moves []engine.Move) picker {
	var p picker
	for _, move := range moves {
		route := state.Route(move)
		i := slices.IndexFunc(p.pieces, func(c candidate) bool { return c.place() == route.Path[0] })
		if i < 0 {
			i, p.pieces = len(p.pieces), append(p.pieces, candidate{})
		}
		p.pieces[i].moves = append(p.pieces[i].moves, move)
		p.pieces[i].routes = append(p.pieces[i].routes, route)
	}
	// So that DICE alone does not pass a capture by.
	p.piece = max(slices.IndexFunc(p.pieces, candidate.takesAnOpponent), 0)
	p.ofRoute = len(p.pieces) == 1 && len(moves) > 1
	return p
}

func (p picker) hinting(move engine.Move) picker {
	for i, piece := range p.pieces {
		if route := slices.Index(piece.moves, move); route >= 0 {
			p.piece, p.route, p.ofRoute, p.hinted = i, route, len(piece.moves) > 1, true
		}
	}
	return p
}

func (p picker) selected() candidate { return p.pieces[p.piece] }

func (p picker) forced() bool { return len(p.pieces) == 1 && len(p.selected().moves) == 1 }

// entries is the length of the present list. With no BACK button, a list of
// routes ends with an entry that goes back to the pieces.
func (p picker) entries(hasBack bool) int {
	switch {
	case !p.ofRoute:
		return len(p.pieces)
	case !hasBack && len(p.pieces) > 1:
		return len(p.selected().moves) + 1
	}
	return len(p.selected().moves)
}

func (p picker) onGoBack() bool { return p.ofRoute && p.route == len(p.selected().moves) }

func (t *Table) pick(intent intent) bool {
	p := &t.picker
	entries := p.entries(t.config.Buttons[engine.Back])
	cursor := &p.piece
	if p.ofRoute {
		cursor = &p.route
	}
	switch {
	case intent == back && p.ofRoute && len(p.pieces) > 1, intent == confirm && p.onGoBack():
		p.ofRoute, p.route = false, 0
		t.await(engine.SceneChoice)
	case intent == confirm && !p.ofRoute && len(p.selected().moves) > 1:
		p.ofRoute = true
		t.await(engine.SceneChoice)
	case intent == confirm:
		t.playRoute(p.route)
	case entries == 1 && intent == next:
		t.beginTour()
	case entries == 1:
		return t.replay()
	case intent == next:
		*cursor, t.start = (*cursor+1)%entries, t.now
	default:
		*cursor, t.start = (*cursor+entries-1)%entries, t.now
	}
	p.hinted, p.pointedAt = false, false
	return true
}

// playRoute plays a move of the selected piece, or for a child counts its first field.
func (t *Table) playRoute(route int) {
	if piece := t.picker.selected(); t.childPlays() {
		t.countTo(piece.moves[route], piece.routes[route], 1)
	} else {
		t.play(piece.moves[route], t.actionOfChoice())
	}
}

// actionOfChoice is how a person's move is recorded. Undo goes back only to one among several.
func (t *Table) actionOfChoice() Action {
	if len(t.state().Moves(nil)) == 1 {
		return Moved
	}
	return Chose
}

func (p picker) describe(hasBack bool) ([]engine.Route, engine.Choice) {
	choice := engine.Choice{
		Number: p.piece + 1, Of: p.entries(hasBack),
		GoBack: p.onGoBack(), Hinted: p.hinted, Forced: true,
	}
	for _, piece := range p.pieces {
		choice.Pieces = append(choice.Pieces, piece.place())
		for _, route := range piece.routes {
			choice.Forced = choice.Forced && len(route.Taken) > 0
		}
	}
	routes := p.selected().routes
	if p.ofRoute {
		choice.Number = p.route + 1
		if !choice.GoBack {
			routes = routes[p.route : p.route+1]
		}
	}
	return routes, choice
}
