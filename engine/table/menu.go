package table

import (
	"slices"

	"pawnlight/engine"
)

type menu struct {
	item       engine.Item
	confirming bool
}

func (t *Table) openMenu() {
	t.enter(engine.SceneMenu, 0)
	t.menu = menu{item: engine.ItemCount - 1}
	t.nextItem()
}

func (t *Table) closeMenu() {
	t.remember()
	t.settle()
}

func (t *Table) remember() {
	if t.setup != t.remembered {
		t.do(Remember{Before: t.remembered, After: t.setup})
		t.remembered = t.setup
	}
}

func (t *Table) nextItem() {
	item := (t.menu.item + 1) % engine.ItemCount
	for !t.offers(item) {
		item = (item + 1) % engine.ItemCount
	}
	t.menu, t.start = menu{item: item}, t.now
}

func (t *Table) offers(item engine.Item) bool {
	inGame := t.match.Exists()
	switch item {
	case engine.ItemYellow, engine.ItemGreen, engine.ItemBlue, engine.ItemRed:
		seat, ok := t.game().SeatAt(int(item))
		return ok && (!inGame || t.match.Open() && t.match.now.Players[seat] != engine.Empty)
	case engine.ItemFirst, engine.ItemShort, engine.ItemDie:
		return !inGame && t.setup.Game == engine.Ludo
	case engine.ItemGame:
		return !inGame && t.config.Games[engine.Ludo]
	case engine.ItemUndo:
		if !inGame {
			return false
		}
		_, _, ok := t.match.undo()
		return ok
	case engine.ItemHint:
		return t.personChooses()
	case engine.ItemShowAll, engine.ItemNewGame:
		return inGame
	case engine.ItemDraw:
		return t.match.Open() && t.game() == engine.Draughts
	case engine.ItemCalibrate:
		return !inGame
	case engine.ItemLeave:
		return !t.config.Buttons[engine.Back]
	default:
		return true
	}
}

// personChooses reports whether closing the menu would offer a person several moves.
func (t *Table) personChooses() bool {
	return t.match.Open() && t.state().Phase() == engine.Moving && !t.player().IsBot() &&
		!t.wood.waiting && !t.turn.rollUnseen && len(t.state().Moves(nil)) > 1
}

func (t *Table) steerMenu(intent intent) bool {
	item := t.menu.item
	asksTwice := slices.Contains([]engine.Item{engine.ItemDraw, engine.ItemNewGame, engine.ItemCalibrate, engine.ItemPowerOff}, item)
	switch {
	case intent == next:
		t.nextItem()
	case intent == back:
		t.closeMenu()
	case asksTwice && !t.menu.confirming:
		t.menu.confirming, t.start = true, t.now
		t.guard()
	default:
		t.menu.confirming = false
		t.useItem(item)
	}
	return true
}

func (t *Table) useItem(item engine.Item) {
	if t.changeSetting(item) {
		return
	}
	t.remember()
	switch item {
	case engine.ItemUndo:
		t.undo()
	case engine.ItemHint:
		t.think(engine.Hard)
	case engine.ItemShowAll:
		t.tour = tour{}
		t.showPiece(0)
	case engine.ItemDraw:
		step := t.match.next(Drew)
		step.State = step.State.Apply(engine.AgreeDraw)
		t.record(step)
		t.wood = wood{}
		t.settle()
	case engine.ItemNewGame:
		t.putAway()
	case engine.ItemCalibrate:
		t.do(Calibrate{})
		t.settle()
	case engine.ItemPowerOff:
		t.do(PowerOff{})
		t.enter(engine.SceneOff, offPatience)
	default:
		t.settle()
	}
}

func (t *Table) describeMenu() engine.Menu {
	view := engine.Menu{Item: t.menu.item, Lights: t.lightsOf(t.menu.item), Confirming: t.menu.confirming}
	for item := range engine.Item(engine.ItemCount) {
		view.Offered[item] = t.offers(item)
	}
	return view
}
