package table

import (
	"slices"

	"pawnlight/engine"
)

type menu struct {
	item engine.Item
	// confirmed is set once the item has asked twice, and declined once a bot has refused it.
	confirming, confirmed, declined bool
	// ludoBook is the one that was in force when the menu opened.
	ludoBook engine.Book
}

// openMenu begins, in a game, on an item that changes nothing.
func (t *Table) openMenu() {
	t.enter(engine.SceneMenu, 0)
	t.menu = menu{ludoBook: t.setup.Books[engine.Ludo]}
	if t.match.Exists() {
		t.menu.item = engine.ItemShowAll
	}
}

// stepMenu goes to the next item on offer, or by ItemCount-1 to the one before.
func (t *Table) stepMenu(by engine.Item) {
	item := (t.menu.item + by) % engine.ItemCount
	for situation := t.situation(); !item.Spec().Offered(situation); {
		item = (item + by) % engine.ItemCount
	}
	t.menu, t.start = menu{item: item, ludoBook: t.menu.ludoBook}, t.now
}

func (t *Table) situation() engine.Situation {
	s := engine.Situation{
		Build: engine.Build{Games: t.config.Games, Buttons: t.config.Buttons}, Game: t.game(), Players: t.match.now.Players,
		InGame: t.match.Exists(), Open: t.match.Open(), Choosing: t.personChooses(),
	}
	if s.InGame {
		_, _, s.CanUndo = t.match.undo()
	}
	return s
}

// personChooses reports whether closing the menu would offer a person several moves.
func (t *Table) personChooses() bool {
	_, _, counting := t.counting()
	return t.match.Open() && t.state().Phase() == engine.Moving && !t.player().IsBot() && !counting &&
		!t.waitsForWood() && !t.turn.rollUnseen && len(t.state().Moves(nil)) > 1
}

func (t *Table) steerMenu(intent intent) bool {
	m := &t.menu
	_, isSeat := m.item.Seat(t.game())
	switch asksTwice := m.item.Spec().AsksTwice || isSeat && t.match.Exists() && !m.confirmed; {
	case intent == next:
		t.stepMenu(1)
	case intent == back:
		t.stepMenu(engine.ItemCount - 1)
	case m.item == engine.ItemDraw && t.botWouldWin():
		m.confirming, m.declined = false, true
		return false
	case asksTwice && !m.confirming:
		m.confirming, t.start = true, t.now
		t.guard()
	default:
		m.confirming, m.confirmed = false, true
		t.useItem(m.item)
	}
	return true
}

func (t *Table) botWouldWin() bool {
	duel, ok := t.state().(engine.Duel)
	return ok && slices.ContainsFunc(t.game().Seats(), func(seat engine.Seat) bool {
		return t.match.now.Players[seat].IsBot() && duel.IsClearlyWinning(seat)
	})
}

func (t *Table) useItem(item engine.Item) {
	if t.changeSetting(item) {
		return
	}
	switch item {
	case engine.ItemUndo:
		t.undo()
	case engine.ItemHint:
		t.think(engine.Hard)
	case engine.ItemShowAll:
		t.beginTour()
	case engine.ItemDraw:
		step := t.match.next(Drew)
		step.State = step.State.Apply(engine.AgreeDraw)
		t.record(step)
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
	view, situation := engine.Menu{Item: t.menu.item, Confirming: t.menu.confirming, Declined: t.menu.declined}, t.situation()
	if lights := view.Item.Spec().Lights; lights != nil {
		view.Lights = lights(t.shownSetup())
	}
	for item := range engine.Item(engine.ItemCount) {
		view.Offered[item] = item.Spec().Offered(situation)
	}
	return view
}
