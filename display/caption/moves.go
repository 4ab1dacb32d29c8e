package caption

import (
	"fmt"
	"strings"

	"pawnlight/engine"
)

func (t teller) choice() string {
	choice := t.Choice
	var what string
	switch {
	case choice.GoBack:
		what = t.say("back to the pieces.", "powrót do pionków.")
	case len(t.Routes) > 1:
		what = fmt.Sprintf(t.say("the piece on %s.", "pionek z %s."), t.Routes[0].Path[0])
	default:
		what = t.route(t.Routes[0])
	}
	lead := t.rolled()
	if lead == "" {
		lead = fmt.Sprintf(t.say("%s to move.", "Ruch mają %s."), t.player())
	}
	if choice.Forced && t.Setup.Game == engine.Draughts {
		lead += t.say(" Capturing is compulsory.", " Bicie jest obowiązkowe.")
	}
	if choice.Of == 1 {
		return sentences(lead, t.say("The only move:", "Jedyny ruch:"), what,
			t.buttons(wording{"DICE plays it.", "KOSTKA go wykonuje."}, wording{"Tap to play it.", "Naciśnij, by go wykonać."}))
	}
	count := fmt.Sprintf(t.say("Choice %d of %d:", "Wybór %d z %d:"), choice.Number, choice.Of)
	if choice.Hinted {
		count = t.say("Hint:", "Podpowiedź:")
	}
	return sentences(lead, count, what, t.buttons(
		wording{"DICE picks it; NEXT shows another.", "KOSTKA wybiera, DALEJ pokazuje inny."},
		wording{"Hold to pick it; tap for another.", "Przytrzymaj, by wybrać. Naciśnij, by zobaczyć inny."}))
}

// route describes a move as the end of a sentence.
func (t teller) route(route engine.Route) string {
	from, to := route.Path[0], route.Path[len(route.Path)-1]
	var text string
	switch {
	case from.Area == engine.Square:
		text = route.Text
	case from.Area == engine.Base:
		text = t.say("a pawn comes in", "pionek wchodzi do gry")
	case from.Area == engine.Home:
		text = t.say("a pawn moves up in the home", "pionek przesuwa się w domku")
	case to.Area == engine.Home:
		text = t.say("a pawn comes home", "pionek wchodzi do domku")
	default:
		text = fmt.Sprintf(t.say("a pawn goes %d forward", "pionek idzie o %d do przodu"), len(route.Path)-1)
	}
	if len(route.Taken) > 0 && from.Area == engine.Square {
		text += t.say(", taking ", ", bije ") + squaresOf(route.Taken)
	} else if len(route.Taken) > 0 {
		text += fmt.Sprintf(t.say(" and captures %s", " i zbija %s pionek"), t.victim(route.Taken[0].Piece.Seat))
	}
	if route.Crowns {
		text += t.say(", and is crowned", " i zostaje damką")
	}
	return text + "."
}

func (t teller) victim(seat engine.Seat) string {
	return t.say(t.seat(seat), strings.ToLower(t.seat(seat)))
}

func squaresOf(taken []engine.Capture) string {
	squares := make([]string, len(taken))
	for i, capture := range taken {
		squares[i] = capture.Piece.Place.String()
	}
	return strings.Join(squares, ", ")
}

// piece says what a piece is and where it stands.
func (t teller) piece(piece engine.Piece) string {
	seat, number := t.seat(piece.Seat), piece.Place.Index+1
	switch {
	case piece.King:
		return fmt.Sprintf(t.say("%s king on %s", "%s: damka na %s"), seat, piece.Place)
	case piece.Place.Area == engine.Square:
		return fmt.Sprintf(t.say("%s man on %s", "%s: pionek na %s"), seat, piece.Place)
	case piece.Place.Area == engine.Base:
		return fmt.Sprintf(t.say("%s pawn in the base", "%s pionek w bazie"), seat)
	case piece.Place.Area == engine.Home:
		return fmt.Sprintf(t.say("%s pawn on home field %d", "%s pionek na %d. polu domku"), seat, number)
	}
	return fmt.Sprintf(t.say("%s pawn on field %d", "%s pionek na polu %d"), seat, number)
}

func (t teller) pieces(lead string, pieces []engine.Piece) string {
	if len(pieces) == 0 {
		return ""
	}
	names := make([]string, len(pieces))
	for i, piece := range pieces {
		names[i] = t.piece(piece)
	}
	return lead + strings.Join(names, "; ") + "."
}

func (t teller) wood() string {
	if len(t.Routes) > 0 {
		route := t.Routes[0]
		return sentences(fmt.Sprintf(t.say("Move the wood for %s:", "Przestaw pionki (%s):"), t.seat(route.Seat)), t.route(route), t.goOn())
	}
	return sentences(t.pieces(t.say("Lift: ", "Zdejmij: "), t.Lift), t.pieces(t.say("Put back: ", "Postaw: "), t.Put), t.goOn())
}
