package loop

import (
	"slices"

	"pawnlight/display/caption"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

func (l *loop) updatePage() {
	if l.pageIsUpdated = l.Board.IsServed(); !l.pageIsUpdated {
		return
	}
	page, shown := l.Board.Page, l.lights.painter.Layout(&l.view)
	if own := l.Layouts[l.view.Setup.Game]; l.view.InGame && own != nil {
		// The menu may use Ludo's layout during draughts, but the page keeps drawing the game's own board.
		shown = own
	}
	position := l.view.Position
	position.Pieces = l.view.Standing()
	if !l.view.InGame {
		position = l.opening(shown)
	}
	page.SetColours(l.view.Setup.Colours)
	page.SetFeatures(position.Features)
	page.SetLayout(shown)
	if l.Dark != nil {
		page.SetCaption(l.Language.Say("setup.dark", "Cause", l.Dark.Error()))
		return
	}
	page.SetCaption(caption.Of(&l.view, l.Language))
	page.SetSpeech(caption.Spoken(&l.view, l.Language))
	label := func(button engine.Button) string { return caption.Label(&l.view, button, l.Language) }
	page.SetLabels(label(engine.Dice), label(engine.Next), label(engine.Back))
	page.SetPieces(l.drawnPieces(shown, position))
	page.SetTargets(l.view.Targets)
	page.SetMarks(&l.view)
}

// opening is the position that the page shows before a game. It has pieces only on a fence layout, where they are wooden.
func (l *loop) opening(shown *layout.Layout) engine.Position {
	state, err := l.table.Opening()
	if err != nil {
		return engine.Position{}
	}
	position := state.Position()
	if shown.Fence() == nil {
		position.Pieces = nil
	}
	return position
}

// drawnPieces lists the pieces that the page draws as figures: those on places without LEDs, and the wooden pieces of a
// fence layout.
func (l *loop) drawnPieces(shown *layout.Layout, position engine.Position) []engine.Piece {
	setup, fenced := l.view.Setup, shown.Fence() != nil
	menuHasTheirLights := l.view.Scene == engine.SceneMenu && setup.Game == engine.Draughts
	return slices.DeleteFunc(slices.Clone(position.Pieces), func(piece engine.Piece) bool {
		isLight := len(shown.LEDs(piece.Place)) > 0 && (!fenced || !setup.WoodenPawns[setup.Game])
		// A lit field on a screen cannot show a king or a stack, so those get figures too.
		needsFigure := piece.King || len(position.At(piece.Place)) > 1
		return isLight && !menuHasTheirLights && !needsFigure || shown.Game() != setup.Game
	})
}
