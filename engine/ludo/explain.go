package ludo

import (
	"fmt"
	"strings"

	"pawnlight/engine"
)

// explanation collects the entries of Explain in one language.
type explanation struct {
	language engine.Language
	entries  []string
}

func (e *explanation) pick(english, polish string) string {
	if e.language == engine.Polish {
		return polish
	}
	return english
}

func (e *explanation) say(english, polish string) {
	e.entries = append(e.entries, e.pick(english, polish))
}

func (e *explanation) sayIf(holds bool, english, polish string) {
	if holds {
		e.say(english, polish)
	}
}

// count puts its number where both sentences have %d.
func (e *explanation) count(n int, english, polish string) {
	e.entries = append(e.entries, fmt.Sprintf(e.pick(english, polish), n))
}

func (r *rules) Explain(language engine.Language) []string {
	e := &explanation{language: language}
	r.explainBoard(e)
	r.explainEntering(e)
	r.explainMoving(e)
	r.explainHome(e)
	return e.entries
}

func (r *rules) explainBoard(e *explanation) {
	polishColours := [maxSeats]string{"żółty", "zielony", "niebieski", "czerwony"}
	var colours []string
	for _, seat := range r.board.Clockwise {
		colours = append(colours, e.pick(seat.String(), polishColours[seat]))
	}
	clockwise := strings.Join(colours, ", ")
	e.say("Two to four can play. Clockwise, the colours are "+clockwise+".",
		"Grają od dwóch do czterech osób. Kolory zgodnie z ruchem wskazówek zegara: "+clockwise+".")
	e.say(fmt.Sprintf("The track has %d fields, and each home has %d.", r.board.Track, r.board.Home),
		fmt.Sprintf("Trasa ma %s, a każdy domek %s.", polishFields(r.board.Track), polishFields(r.board.Home)))
	if r.pawns == 1 {
		e.say("Each player has one pawn.", "Każdy gracz ma jeden pionek.")
	} else {
		e.count(r.pawns, "Each player has %d pawns.", "Każdy gracz ma %d pionki.")
	}
	e.sayIf(r.headStart, "Everyone begins with one pawn on their start field.", "Każdy zaczyna z jednym pionkiem na swoim polu startowym.")
	if r.book == engine.JAWO {
		e.say("Turns go clockwise.", "Kolejka idzie zgodnie z ruchem wskazówek zegara.")
		e.sayIf(!r.headStart && !r.enterOnOne, "The first to roll a six begins.", "Zaczyna ten, kto pierwszy wyrzuci szóstkę.")
	} else {
		e.say("The players agree who begins and in which order they play.", "Gracze ustalają, kto zaczyna i w jakiej kolejności grają.")
	}
}

// polishFields gives the noun the form that its number asks for.
func polishFields(n int) string {
	if ones := n % 10; ones >= 2 && ones <= 4 && n/10 != 1 {
		return fmt.Sprintf("%d pola", n)
	}
	return fmt.Sprintf("%d pól", n)
}

func (r *rules) explainEntering(e *explanation) {
	e.sayIf(r.enterOnOne, "A six or a one brings a pawn from the base to its start field.",
		"Szóstka lub jedynka wprowadza pionek z bazy na jego pole startowe.")
	e.sayIf(!r.enterOnOne, "Only a six brings a pawn from the base to its start field.",
		"Tylko szóstka wprowadza pionek z bazy na jego pole startowe.")
	e.sayIf(r.mustEnter, "A roll that can bring a pawn in must be used for that.", "Jeśli rzut pozwala wprowadzić pionek, trzeba to zrobić.")
	e.sayIf(!r.mustEnter, "You may use that roll to move another pawn instead.", "Zamiast tego można tym rzutem przesunąć inny pionek.")
	e.sayIf(r.mustClearStart, "While you have pawns in the base, a pawn on your start field must move on if it can.",
		"Dopóki masz pionki w bazie, pionek z twojego pola startowego musi z niego zejść, jeśli może.")
	if r.tries > 1 {
		e.count(r.tries, "With no pawn on the track and none that could move in the home, you have %d tries to bring one in.",
			"Kto nie ma pionka na trasie ani ruchu w domku, rzuca do %d razy, żeby wprowadzić pionek.")
	} else {
		e.say("You have one try, even with no pawn on the track.", "Masz jedną próbę, nawet gdy nie masz pionka na trasie.")
	}
}

func (r *rules) explainMoving(e *explanation) {
	e.say("A pawn moves clockwise by exactly the roll, and may jump any pawn on the track.",
		"Pionek idzie zgodnie z ruchem wskazówek zegara dokładnie o tyle pól, ile wypadło oczek, i może przeskakiwać pionki na trasie.")
	e.say("If you can move, you must. If you cannot, the roll is lost.", "Kto ma ruch, musi go wykonać. Jeśli ruchu nie ma, rzut przepada.")
	again := r.sixRollsAgain && r.movesInARow != 1
	e.sayIf(!again, "A six earns no extra roll.", "Szóstka nie daje dodatkowego rzutu.")
	e.sayIf(again, "A six earns another roll, even if it could not be played.", "Szóstka daje dodatkowy rzut, nawet gdy nie dało się jej wykorzystać.")
	e.sayIf(again && r.movesInARow == 0, "There is no limit to the moves in a row.", "Liczba ruchów z rzędu nie jest ograniczona.")
	if again && r.movesInARow > 0 {
		e.count(r.movesInARow, "A turn ends after %d moves in a row, even on a six.", "Po %d ruchach z rzędu kolejka się kończy, nawet po szóstce.")
	}
	e.say("Landing on an opponent's pawn sends it back to its base.", "Kto stanie na pionku przeciwnika, zbija go do bazy.")
	e.sayIf(r.safeStart, "A pawn on its own start field is safe: nobody may land there.",
		"Pionek na własnym polu startowym jest bezpieczny: nie wolno tam stanąć.")
	e.sayIf(!r.safeStart, "No field of the track is safe, not even a start field.", "Żadne pole trasy nie jest bezpieczne, nawet startowe.")
	e.sayIf(r.mustCapture, "If one of the moves open to you captures an opponent, you must capture.",
		"Jeśli któryś z dozwolonych ruchów zbija pionek przeciwnika, bicie jest obowiązkowe.")
	e.sayIf(r.captureOwn, "Landing on your own pawn on the track sends it back to the base too, but you cannot enter onto it.",
		"Stając na trasie na własnym pionku, też zbijasz go do bazy, ale nie wolno tak wprowadzić pionka.")
	e.sayIf(!r.captureOwn, "You may not land on your own pawn.", "Nie wolno stanąć na własnym pionku.")
}

func (r *rules) explainHome(e *explanation) {
	e.count(r.board.Lap, "After %d fields a pawn turns into its home, where it is safe.", "Po %d polach pionek skręca do swojego domku, gdzie jest bezpieczny.")
	e.say("Pawns may move up inside the home, one to a field, but never past its end.",
		"W domku pionki mogą iść dalej, po jednym na pole, ale nie poza jego koniec.")
	e.sayIf(r.jumpInHome, "Pawns in the home may be jumped.", "Pionki w domku wolno przeskakiwać.")
	e.sayIf(!r.jumpInHome, "No pawn may pass one that stands in the home.", "Nie wolno minąć pionka, który stoi w domku.")
	e.say("The first to have every pawn in the home wins.", "Wygrywa ten, kto pierwszy wprowadzi wszystkie pionki do domku.")
	e.sayIf(r.playOn, "With three or four players, the others may play on for their places.",
		"Przy trzech lub czterech graczach pozostali mogą grać dalej o kolejne miejsca.")
	e.sayIf(!r.playOn, "The game ends with its first winner.", "Gra kończy się, gdy pierwszy gracz wygra.")
}
