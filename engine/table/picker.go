package table

import (
	"slices"

	"pawnlight/engine"
)

// picker is the state of choosing a move: first the piece, then its route. A stage with only one option is skipped.
type picker struct {
	pieces       []candidate
	piece, route int
	ofRoute      bool
	hinted       bool
	selection    selection
}

// selection says how the piece came to be selected. In draughts that decides what a tap on a square may play.
type selection uint8

const (
	byDefault selection = iota
	byButton
	byTap
	// uncertain follows a refused tap, which may have been meant for another piece.
	uncertain
)

// candidate is a piece that can move, and the ways in which it can.
type candidate struct {
	moves  []engine.Move
	routes []engine.Route
	// wins is set if one of the moves wins, and first is then its index. The list of routes opens on first.
	wins  bool
	first int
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
		piece := &p.pieces[i]
		if !piece.wins && slices.Contains(state.Apply(move).Position().Podium, route.Seat) {
			piece.wins, piece.first = true, len(piece.moves)
		}
		piece.moves, piece.routes = append(piece.moves, move), append(piece.routes, route)
	}
	// The list opens on a win, else on a capture, for players who only ever press DICE.
	if p.piece = slices.IndexFunc(p.pieces, func(c candidate) bool { return c.wins }); p.piece < 0 {
		p.piece = max(slices.IndexFunc(p.pieces, candidate.takesAnOpponent), 0)
	}
	return p.pastALonePiece()
}

// pastALonePiece goes straight to the routes if only one piece can move, and it has several.
func (p picker) pastALonePiece() picker {
	if len(p.pieces) == 1 && !p.forced() {
		p.ofRoute, p.route = true, p.selected().first
	}
	return p
}

func (p picker) selecting(move engine.Move) picker {
	for i, piece := range p.pieces {
		if route := slices.Index(piece.moves, move); route >= 0 {
			p.piece, p.route, p.ofRoute, p.selection = i, route, len(piece.moves) > 1, byButton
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

func (t *Table) actInChoice(intent intent) bool {
	p := &t.picker
	entries := p.entries(t.config.Buttons[engine.Back])
	cursor := &p.piece
	if p.ofRoute {
		cursor = &p.route
	}
	switch {
	case intent == back && p.ofRoute && len(p.pieces) > 1, intent == confirm && p.onGoBack():
		p.ofRoute, p.route = false, 0
		t.enterGuarded(engine.SceneChoice)
	case intent == confirm && !p.ofRoute && len(p.selected().moves) > 1:
		p.ofRoute, p.route = true, p.selected().first
		t.enterGuarded(engine.SceneChoice)
	case intent == confirm:
		t.playRoute(p.route)
	case entries == 1 && intent == next:
		t.beginTour()
	case entries == 1:
		return t.replay()
	case intent == next:
		*cursor = (*cursor + 1) % entries
		t.restartAnimation()
	default:
		*cursor = (*cursor + entries - 1) % entries
		t.restartAnimation()
	}
	p.hinted, p.selection = false, byButton
	return true
}

// playRoute plays a move of the selected piece, or for a child counts its first field.
func (t *Table) playRoute(route int) {
	if piece := t.picker.selected(); t.match.childPlays() {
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
