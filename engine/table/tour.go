package table

import "pawnlight/engine"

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
	if t.scene != engine.SceneShowAll {
		t.enter(engine.SceneShowAll, 0)
	}
	// It is all one scene, so that a press may begin on one piece and end on the next.
	if t.start, t.length = t.now, 0; !t.tour.byHand {
		t.length = t.paced(showPieceTime)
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
