package table

import (
	"slices"
	"time"

	"pawnlight/engine"
)

// tour is the walk through the position that lets it be set up again.
type tour struct {
	// stops holds the pieces that are shown together, and stop says which are shown now.
	stops [][]engine.Piece
	stop  int
	// byHand is set once somebody has stepped, which stops the tour's own pace.
	byHand bool
	// fromMenu lets a lone button's tap step. Otherwise the tour may have begun by a press held too long, and a tap ends it.
	fromMenu bool
}

// stopsOf groups the pieces that the lights can show at once: those of a rank, or all on the
// track. Each pawn in a home or a base has a stop of its own.
func stopsOf(pieces []engine.Piece) [][]engine.Piece {
	const ranks = 8
	stops := make([][]engine.Piece, ranks)
	for _, piece := range pieces {
		switch piece.Place.Area {
		case engine.Square:
			rank := piece.Place.Rank().Index
			stops[rank] = append(stops[rank], piece)
		case engine.Track:
			stops[0] = append(stops[0], piece)
		default:
			stops = append(stops, []engine.Piece{piece})
		}
	}
	return slices.DeleteFunc(stops, func(stop []engine.Piece) bool { return len(stop) == 0 })
}

func (t *Table) beginTour() {
	t.tour = tour{stops: stopsOf(t.state().Position().Pieces), fromMenu: t.scene == engine.SceneMenu}
	// It is all one scene, so that a press may begin on one stop and end on the next.
	t.enter(engine.SceneShowAll, 0)
	t.showStop(0)
}

func (t *Table) showStop(index int) {
	if index >= len(t.tour.stops) {
		t.settle()
		return
	}
	t.tour.stop = max(index, 0)
	if t.start, t.length = t.now, 0; !t.tour.byHand {
		t.length = min(tourTime/time.Duration(len(t.tour.stops)), longestStop)
	}
}

func (t *Table) steerTour(intent intent) {
	t.tour.byHand = true
	switch intent {
	case next:
		t.showStop(t.tour.stop + 1)
	case back:
		t.showStop(t.tour.stop - 1)
	case confirm:
		t.settle()
	}
}
