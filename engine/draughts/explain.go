package draughts

import (
	"slices"

	"pawnlight/engine"
)

// sentence is one rule in each language.
type sentence struct{ english, polish string }

var (
	basics = []sentence{
		{
			"Play on the dark squares, with a dark corner at your left. Each side has twelve men on its first three rows, and White begins.",
			"Gra toczy się na ciemnych polach, a każdy gracz ma ciemny narożnik po lewej. Obie strony mają po dwanaście pionków w trzech pierwszych rzędach; zaczynają białe.",
		},
		{
			"A man steps one square diagonally forward. It captures forward or backward, by jumping an opposing piece next to it onto the free square behind.",
			"Pionek idzie o jedno pole na ukos do przodu. Bije do przodu i do tyłu, przeskakując sąsiedni pionek lub damkę przeciwnika na wolne pole tuż za nimi.",
		},
		{
			"A man that ends its move on the far row becomes a king: put a second piece on top.",
			"Pionek, który kończy ruch w ostatnim rzędzie, zostaje damką: połóż na nim drugi pionek.",
		},
		{
			"A king moves and captures along a diagonal at any distance. It lands on any free square behind its victim, but must pick one from which it can capture again if there is one.",
			"Damka porusza się i bije po przekątnej na dowolną odległość. Staje na dowolnym wolnym polu za zbitym pionkiem, ale jeśli z któregoś może bić dalej, musi wybrać takie pole.",
		},
		{
			"You must capture if you can, and go on capturing while you can. Lift the taken pieces only when the move ends; none may be jumped twice.",
			"Bicie jest obowiązkowe i trwa, dopóki jest co bić. Zbite pionki zdejmuje się dopiero po zakończeniu ruchu i żadnego nie wolno przeskoczyć dwa razy.",
		},
	}
	freeChoice = sentence{
		"If there are several captures, choose any of them.",
		"Gdy bić można na kilka sposobów, wybierasz dowolny z nich.",
	}
	mostPieces = sentence{
		"If there are several captures, choose one that takes the most pieces. A king counts as one piece.",
		"Gdy bić można na kilka sposobów, musisz zbić jak najwięcej. Damka liczy się tak samo jak pionek.",
	}
	staysMan = sentence{
		"A man that reaches the far row and can capture again goes on as a man, and is not crowned in passing.",
		"Pionek, który dociera do ostatniego rzędu i może bić dalej, bije jako pionek i nie zostaje po drodze damką.",
	}
	turnsKing = sentence{
		"A man that reaches the far row during a capture is crowned at once, and goes on capturing as a king.",
		"Pionek, który podczas bicia dociera do ostatniego rzędu, od razu zostaje damką i dalej bije jak damka.",
	}
	endings = []sentence{
		{
			"You win when your opponent has no piece left, or no move.",
			"Wygrywasz, gdy przeciwnik straci wszystkie pionki i damki albo nie ma ruchu.",
		},
		{
			"It is a draw if both players agree, if a position comes up for the third time with the same side to move, or after 15 moves each with only kings moving and nothing taken.",
			"Remis następuje za zgodą obu graczy, gdy ta sama pozycja pojawi się po raz trzeci z tą samą stroną na ruchu, albo po 15 ruchach każdej ze stron wykonanych samymi damkami i bez bicia.",
		},
	}
)

func (r *rules) Explain(language engine.Language) []string {
	choice, crowning := freeChoice, staysMan
	if r.takeMost {
		choice = mostPieces
	}
	if r.crownAtOnce {
		crowning = turnsKing
	}
	var text []string
	for _, rule := range slices.Concat(basics, []sentence{choice, crowning}, endings) {
		if language == engine.Polish {
			text = append(text, rule.polish)
		} else {
			text = append(text, rule.english)
		}
	}
	return text
}
