package gametest

import (
	"errors"
	"fmt"
	"slices"

	"pawnlight/engine"
)

// checkRoutes does by hand what each route says, and expects to get what Apply gives.
func checkRoutes(state engine.State, moves []engine.Move) error {
	var texts []string
	for _, move := range moves {
		route := state.Route(move)
		if route.Seat != state.Turn() || slices.Contains(texts, route.Text) || (move == engine.Pass) != (len(route.Path) == 0) {
			return fmt.Errorf("the route %+v has the wrong seat, a doubled text or a wrong path", route)
		}
		texts = append(texts, route.Text)
		next := state.Apply(move)
		// Without an extra roll, a seat keeps the die only for a further try.
		again, keeps := route.Again != engine.NotAgain, next.Phase() == engine.Rolling && next.Turn() == state.Turn()
		if again && !keeps || keeps && !again && move != engine.Pass {
			return fmt.Errorf("route %s has Again %d, but leads to %s", route.Text, route.Again, next.Whole())
		}
		pieces, err := perform(route, state.Position().Pieces)
		if err == nil {
			err = differ(engine.Position{Pieces: pieces}, engine.Position{Pieces: next.Position().Pieces})
		}
		if err != nil {
			return fmt.Errorf("route %s: %w", route.Text, err)
		}
	}
	return nil
}

func perform(route engine.Route, pieces []engine.Piece) ([]engine.Piece, error) {
	if len(route.Path) == 0 {
		return pieces, nil
	}
	mover := slices.Index(pieces, engine.Piece{Seat: route.Seat, Place: route.Path[0], King: route.King})
	if mover < 0 || len(route.Path) < 2 {
		return nil, errors.New("it does not take a piece of the seat anywhere")
	}
	pieces = slices.Delete(pieces, mover, mover+1)
	for _, capture := range route.Taken {
		victim := slices.Index(pieces, capture.Piece)
		switch {
		case victim < 0:
			return nil, fmt.Errorf("it takes %+v, which is not there", capture.Piece)
		case len(capture.Back) == 0:
			pieces = slices.Delete(pieces, victim, victim+1)
		default:
			pieces[victim].Place = capture.Back[len(capture.Back)-1]
		}
	}
	return append(pieces, engine.Piece{Seat: route.Seat, Place: route.Path[len(route.Path)-1], King: route.King || route.Crowns}), nil
}
