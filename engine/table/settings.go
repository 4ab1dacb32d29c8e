package table

import "pawnlight/engine"

// changeSetting steps an item to its next value, and reports whether it has values.
func (t *Table) changeSetting(item engine.Item) bool {
	s := &t.setup
	switch item {
	case engine.ItemYellow, engine.ItemGreen, engine.ItemBlue, engine.ItemRed:
		seat, _ := t.game().SeatAt(int(item))
		t.nextPlayer(seat)
	case engine.ItemFirst:
		*s = s.StartingWith(s.Seats()[1])
	case engine.ItemGame:
		t.nextGame()
	case engine.ItemShort:
		s.Short = !s.Short
	case engine.ItemDie:
		s.WoodenDie = !s.WoodenDie
	case engine.ItemWood:
		s.WoodenPawns[t.game()] = !t.woodenPawns()
		t.wood = wood{}
	case engine.ItemSpeed:
		s.Speed = (s.Speed + 1) % (engine.Fast + 1)
	case engine.ItemBrightness:
		s.Brightness = s.Brightness%engine.Brightest + 1
	case engine.ItemPalette:
		s.Palette = (s.Palette + 1) % (engine.Distinct + 1)
	default:
		return false
	}
	return true
}

// lightsOf is an item's value, as engine.Item lists them.
func (t *Table) lightsOf(item engine.Item) int {
	s := t.shownSetup()
	oneOrTwo := map[bool]int{false: 1, true: 2}
	switch item {
	case engine.ItemYellow, engine.ItemGreen, engine.ItemBlue, engine.ItemRed:
		seat, _ := s.Game.SeatAt(int(item))
		return int(s.Players[seat])
	case engine.ItemFirst:
		return 1
	case engine.ItemGame:
		if s.Game == engine.Draughts {
			return 3
		}
		return oneOrTwo[s.Books[engine.Ludo] == engine.JAWO]
	case engine.ItemShort:
		return oneOrTwo[s.Short]
	case engine.ItemDie:
		return oneOrTwo[s.WoodenDie]
	case engine.ItemWood:
		return oneOrTwo[t.woodenPawns()]
	case engine.ItemSpeed:
		return int(s.Speed) + 1
	case engine.ItemBrightness:
		return int(s.Brightness)
	case engine.ItemPalette:
		return int(s.Palette) + 1
	default:
		return 0
	}
}

func (t *Table) nextGame() {
	s := &t.setup
	switch {
	case s.Game == engine.Ludo && s.Books[engine.Ludo] == engine.Djeco:
		s.Books[engine.Ludo] = engine.JAWO
	case s.Game == engine.Ludo && t.config.Games[engine.Draughts]:
		// JAWO was only passed on the way here.
		s.Game, s.Books[engine.Ludo] = engine.Draughts, t.remembered.Books[engine.Ludo]
	default:
		s.Game, s.Books[engine.Ludo] = engine.Ludo, engine.Djeco
	}
}

// nextPlayer steps a seat from a person through empty and the three bots. A seat
// cannot be emptied during a game, nor when only two are taken.
func (t *Table) nextPlayer(seat engine.Seat) {
	player := (t.shownSetup().Players[seat] + 1) % (engine.Person + 1)
	if player == engine.Empty && !t.canLeave() {
		player = engine.Easy
	}
	if !t.match.Exists() {
		t.setup.Players[seat] = player
		return
	}
	step := t.match.next(Reseated)
	step.Seat, step.Players[seat] = seat, player
	t.record(step)
}

func (t *Table) canLeave() bool { return !t.match.Exists() && len(t.setup.Seats()) > 2 }

// joinOrLeave is a seat's own button on a ready board. Its person takes over
// from a bot, and leaves one behind if the game would otherwise be too few.
func (t *Table) joinOrLeave(button engine.Button) {
	seat, _ := t.setup.Game.SeatAt(int(button - engine.YellowButton))
	switch player := &t.setup.Players[seat]; {
	case *player != engine.Person:
		*player = engine.Person
	case t.canLeave():
		*player = engine.Empty
	default:
		*player = engine.Normal
	}
}

// shownSetup is the set-up of the game in progress, or else of the next one.
func (t *Table) shownSetup() engine.Setup {
	setup := t.setup
	if t.match.Exists() {
		now := t.match.now
		setup.Game, setup.Players, setup.WoodenDie = t.game(), now.Players, now.WoodenDie
		setup.Books[setup.Game] = now.State.Rules().Book()
	}
	return setup
}
