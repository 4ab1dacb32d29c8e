package table

import (
	"time"

	"pawnlight/engine"
)

// intent is what a tap asks for, whichever buttons the board has.
type intent uint8

const (
	confirm intent = iota
	next
	back
)

// input turns presses and releases into taps and holds.
type input struct {
	touch engine.Touch
	grip  grip
	// guarded is set until the scene has been visible for restTime with DICE at rest.
	guarded   bool
	restSince time.Duration
	// pressing is the button that last went down as DICE, while it is down.
	pressing engine.Button
	pressed  bool
}

// grip is a button that is down and acts on release or after a hold.
type grip struct {
	active bool
	// button is the one under the finger, role what it stands for.
	button, role engine.Button
	since        time.Duration
	// spent is set once the release may no longer tap: presses are never queued.
	spent bool
}

func (in *input) sceneChanged() {
	in.guarded = false
	in.grip.spent = true
}

// guard keeps DICE from acting on a scene that nobody has had time to see.
func (t *Table) guard() { t.input.guarded, t.input.restSince = true, t.now }

func (t *Table) oneButton() bool { return !t.config.Buttons[engine.Next] }

func (t *Table) press(button engine.Button) {
	in := &t.input
	in.touch = engine.Touch{At: t.now, Any: true}
	// A second button takes over from the first, so that one stuck down blocks nothing.
	in.grip = grip{}
	role, allowed := t.roleOf(button)
	if role == engine.Dice && allowed {
		if !in.pressed && t.now-in.restSince >= restTime {
			in.guarded = false
		}
		in.pressing, in.pressed = button, true
	}
	if t.wake() {
		return
	}
	if t.scene == engine.SceneWaking && !t.match.Exists() {
		t.settle()
	}
	if t.scene == engine.SceneReady && button >= engine.YellowButton {
		in.touch.Refused = !t.joinOrLeave(button)
		return
	}
	if !allowed || t.scene == engine.SceneOff {
		in.touch.Refused = true
		return
	}
	hurried := t.hurry()
	switch {
	case role != engine.Dice || t.oneButton():
		in.grip = grip{active: true, button: button, role: role, since: t.now, spent: hurried}
	case !hurried:
		in.touch.Refused = in.guarded || !t.act(confirm)
	}
}

// roleOf says which of the three buttons a button stands for. A seat's own
// button is DICE, but not while it is another person's turn to decide.
func (t *Table) roleOf(button engine.Button) (role engine.Button, allowed bool) {
	if button < engine.YellowButton {
		return button, true
	}
	seat, ok := seatAt(t.game(), int(button-engine.YellowButton))
	if !ok || !t.match.Exists() {
		return engine.Dice, ok
	}
	switch t.scene {
	case engine.SceneTurn, engine.SceneTapDie, engine.SceneChoice, engine.SceneTumble:
		return engine.Dice, seat == t.state().Turn()
	default:
		return engine.Dice, t.match.now.Players[seat] != engine.Empty
	}
}

// hurry finishes the animation in progress, if there is one.
func (t *Table) hurry() bool {
	switch {
	case len(t.script) > 0, t.scene == engine.SceneWaking:
		t.settle()
	case t.scene == engine.SceneTumble:
		t.hurryTumble()
	case t.scene == engine.SceneResult && t.now < t.start+t.length:
		t.start = t.now - t.length
		t.guard()
	default:
		return false
	}
	return true
}

func (t *Table) release(event Release) {
	in, button := &t.input, event.Button
	if in.pressed && in.pressing == button {
		in.pressed, in.restSince = false, t.now
	}
	grip := in.grip
	if !grip.active || grip.button != button {
		return
	}
	in.grip.active = false
	if grip.spent || event.Lost {
		return
	}
	var done bool
	switch {
	case grip.role == engine.Next:
		done = t.act(next)
	case grip.role == engine.Back:
		done = t.act(back)
	case t.now-grip.since >= holdTime:
		// The hold itself was time enough to see what it confirms.
		done = t.act(t.oneButtonHold())
	case t.offersList():
		done = t.act(next)
	default:
		done = !in.guarded && t.act(confirm)
	}
	in.touch = engine.Touch{At: t.now, Refused: !done, Any: true}
	t.rest.lastActive = t.now
}

// offersList reports whether the one button's tap steps through a list.
func (t *Table) offersList() bool {
	switch t.scene {
	case engine.SceneChoice:
		return !t.picker.forced()
	case engine.SceneMenu, engine.SceneTapDie, engine.SceneShowAll:
		return true
	default:
		return false
	}
}

// oneButtonHold confirms, but after a win it declines to play on, as NEXT does.
func (t *Table) oneButtonHold() intent {
	if t.scene == engine.SceneResult {
		return next
	}
	return confirm
}

// holdEnd is when the button that is down completes its hold, if it has one.
func (t *Table) holdEnd() time.Duration {
	grip := t.input.grip
	switch {
	case !grip.active, t.scene == engine.SceneMenu, t.scene == engine.SceneOff:
		return never
	case grip.role == engine.Dice:
		return grip.since + menuHoldTime
	case grip.role == engine.Back && !t.match.Exists():
		return never
	}
	return grip.since + holdTime
}

func (t *Table) held() {
	t.input.grip.active = false
	t.rest.lastActive = t.now
	done := true
	if t.input.grip.role == engine.Back {
		done = t.undo()
	} else {
		t.openMenu()
	}
	t.input.touch = engine.Touch{At: t.now, Refused: !done, Any: true}
}

// act does what a tap means in the present scene, and reports whether it meant anything.
func (t *Table) act(intent intent) bool {
	switch t.scene {
	case engine.SceneChoice:
		return t.pick(intent)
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
		return false
	case intent == back && t.wood.standing != nil:
		t.start = t.now
	case intent == back:
		return t.replay()
	case t.scene == engine.SceneTurn:
		t.roll()
	default:
		t.wood, t.turn.paused = wood{}, false
		t.settle()
	}
	return true
}
