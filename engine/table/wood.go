package table

import (
	"slices"

	"pawnlight/engine"
)

// wood tracks what hands still have to do with the wooden pieces.
type wood struct {
	// moved is set if a piece has moved since the board last waited.
	moved bool
	// waiting is set until DICE says that the wood has caught up.
	waiting bool
	// standing is where the wood was before the undos that it must now follow.
	standing engine.State
}

func (t *Table) woodenPawns() bool { return t.setup.WoodenPawns[t.game()] }

// undo goes back to the last choice that a person made.
func (t *Table) undo() bool {
	if !t.match.Exists() {
		return false
	}
	step, moves, ok := t.match.undo()
	if !ok {
		return false
	}
	if t.woodenPawns() && len(moves) > 0 {
		if t.wood.standing == nil {
			t.wood.standing = t.state()
		}
		t.wood.waiting = true
	}
	t.record(step)
	// The seat may have gone to a bot since, which must not snatch the move.
	t.turn = turn{paused: true, cheered: len(step.State.Position().Podium)}
	if len(moves) == 0 {
		t.settle()
		return true
	}
	script := make([]cue, len(moves))
	for i, move := range moves {
		script[i] = cue{engine.SceneRewind, t.paced(max(travelTime(move.route)/2, fieldTime)), move}
	}
	t.animate(script)
	return true
}

// missingFrom lists the pieces of one state that the other does not have.
func missingFrom(other, state engine.State) []engine.Piece {
	others := other.Position().Pieces
	return slices.DeleteFunc(slices.Clone(state.Position().Pieces), func(piece engine.Piece) bool {
		return slices.Contains(others, piece)
	})
}

// tour is the walk through the position that lets it be set up again.
type tour struct {
	piece int
	// byHand is set once somebody has stepped, which stops the tour's own pace.
	byHand bool
}

func (t *Table) showPiece(index int) {
	if index >= len(t.state().Position().Pieces) {
		t.settle()
		return
	}
	t.tour.piece = max(index, 0)
	if t.tour.byHand {
		t.enter(engine.SceneShowAll, 0)
	} else {
		t.enter(engine.SceneShowAll, t.paced(showPieceTime))
	}
}

func (t *Table) steerTour(intent intent) {
	t.tour.byHand = true
	switch intent {
	case next:
		t.showPiece(t.tour.piece + 1)
	case back:
		t.showPiece(t.tour.piece - 1)
	case confirm:
		t.settle()
	}
}
