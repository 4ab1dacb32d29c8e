package table

import "pawnlight/engine"

// act does what a tap means in the present scene, and reports whether it meant anything.
func (t *Table) act(intent intent) bool {
	switch t.scene {
	case engine.SceneChoice:
		return t.pick(intent)
	case engine.SceneCount:
		return t.steerCount(intent)
	case engine.SceneMenu:
		return t.steerMenu(intent)
	case engine.SceneTapDie:
		return t.tapDie(intent)
	case engine.SceneShowAll:
		t.steerTour(intent)
		return true
	case engine.SceneReady:
		if intent == next {
			t.openMenu()
			return true
		}
		return intent == confirm && t.begin()
	case engine.SceneResult:
		if intent != back {
			t.leaveResult(intent == confirm)
		}
		return intent != back
	case engine.SceneTurn, engine.ScenePaused, engine.SceneWood:
		return t.length == 0 && t.goOn(intent)
	default:
		return false
	}
}

// goOn handles the scenes that only wait for DICE.
func (t *Table) goOn(intent intent) bool {
	switch {
	case intent == next:
		t.beginTour()
	case intent == back && t.scene == engine.SceneWood && t.match.wood.standing != nil:
		t.start = t.now
	case intent == back:
		return t.replay()
	case t.scene == engine.SceneTurn:
		t.roll()
	default:
		if t.scene == engine.SceneWood {
			t.record(t.match.next(Followed))
		}
		t.turn.paused = false
		t.settle()
	}
	return true
}
