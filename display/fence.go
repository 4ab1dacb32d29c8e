package display

import (
	"time"

	"pawnlight/engine"
)

// On a fence the wooden pawns are the game. A seat's colour at the level of a pawn
// is always a pawn, and a white light at that level points.

const (
	// dotStep is the time that a running dot takes for a field, and dotRest its pause in fields.
	dotStep = 200 * time.Millisecond
	dotRest = 4
	// changeTime is how long each change after an undo is shown.
	changeTime = 2 * pointTime
)

// fencedGame paints Ludo on an outline or a frame.
func (c *canvas) fencedGame() {
	view, turn := c.view, c.view.Position.Turn
	route := c.shownMove()
	switch view.Scene {
	case engine.SceneMove, engine.SceneRewind:
		c.beckon(turn, 0)
		c.glide(route, view.Scene == engine.SceneRewind)
	case engine.SceneCount:
		c.beckon(turn, c.turnBeat())
		c.counting(route)
	case engine.SceneCapture:
		c.sendBack(route)
	case engine.SceneFlourish:
		c.bystanders(route)
		c.beckon(turn, arch(c.progress))
		c.pointAt(destination(route), c.pawn)
	case engine.SceneWood:
		c.pieces(0)
		c.glimmer()
		c.handiwork(route)
	case engine.SceneShowAll:
		c.pieces(0)
		c.showStanding(view.Put)
	case engine.SceneNoMove:
		c.pieces(0)
		c.beckon(turn, 1-2*arch(c.progress))
	default:
		c.pieces(0)
		c.beckon(turn, c.turnBeat())
		if len(view.Routes) > 0 {
			c.offered(route)
		} else if route != nil {
			c.made(route)
		}
	}
	c.roll(route)
}

// shownMove is the move that is selected or under way, or else the last one while it is pointed at, or nil.
func (c *canvas) shownMove() *engine.Route {
	switch view := c.view; {
	case len(view.Routes) > 0:
		return &view.Routes[0]
	case len(view.Last.Path) > 0 && view.Position.Die == 0 && view.Scene != engine.SceneTumble:
		return &view.Last
	}
	return nil
}

// offered shows a move that is yet to be made.
func (c *canvas) offered(route *engine.Route) {
	for _, taken := range route.Taken {
		c.set(taken.Piece.Place, c.lit(taken.Piece, 0).paled(0.3*(1-c.pulse())))
	}
	c.trace(route, route.Path[0], destination(route))
}

// made shows a move that hands are to copy: where it began, its way, where it ended,
// and the base that its victim goes to.
func (c *canvas) made(route *engine.Route) {
	c.trace(route, destination(route), route.Path[0])
	for _, taken := range route.Taken {
		c.pulseAt(taken.Back[len(taken.Back)-1], c.pulse())
	}
}

// trace pulses the end of a move at which its pawn stands, marks the other, and runs a dot its way.
func (c *canvas) trace(route *engine.Route, pawn, other engine.Place) {
	round := time.Duration(len(route.Path)+dotRest) * dotStep
	dot := share(c.elapsed%round, dotStep)
	for i := 1; i < len(route.Path)-1; i++ {
		if near := arch((dot - float32(i) + 0.5) / 2); near > 0.3 {
			c.paint(route.Path[i], white.times(c.glow()*min(1.2*near, 1)), pointerLayer)
		}
	}
	// Two ends that would run into one take turns.
	alone, othersTurn := c.merge(pawn, other) || c.merge(other, pawn), (c.elapsed+pulsePeriod/2)/pulsePeriod%2 == 1
	c.standOut(pawn)
	c.standOut(other)
	if !alone || othersTurn {
		c.pointAt(other, c.pawn)
	}
	if !alone || !othersTurn {
		c.pulseAt(pawn, c.pulse())
	}
}

// handiwork shows the move to copy or, after an undo, one change after another:
// a steady light lifts a pawn, and a pulsing one puts it down.
func (c *canvas) handiwork(route *engine.Route) {
	lift, put := c.view.Lift, c.view.Put
	if route != nil {
		c.made(route)
		return
	}
	switch change := int(c.elapsed/changeTime) % max(len(lift)+len(put), 1); {
	case change < len(lift):
		c.pointAt(lift[change].Place, c.pawn)
	case len(put) > 0:
		c.pulseAt(put[change-len(lift)].Place, 1-wave(c.elapsed, changeTime/2))
	}
}

// showStanding points out the pawns on the track, or one elsewhere while its side glows.
// Its light ends before the next begins, so that a base's pawns can be counted.
func (c *canvas) showStanding(pawns []engine.Piece) {
	for _, pawn := range pawns {
		if c.has(pawn.Place) {
			c.pulseAt(pawn.Place, c.pulse())
			continue
		}
		if c.beckon(pawn.Seat, 1); c.progress < 0.7 {
			c.pointAt(pawn.Place, c.pawn)
		}
	}
}

// glide counts a pawn along its route, or back along it.
func (c *canvas) glide(route *engine.Route, backwards bool) {
	c.bystanders(route)
	c.victims(route.Taken)
	last := len(route.Path) - 1
	step, within := c.beat(last)
	here, behind := route.Path[step+1], route.Path[step]
	if backwards {
		here, behind = route.Path[last-step-1], route.Path[last-step]
	}
	c.paint(behind, white.times(c.glow()*(1-within)*(1-within)), pointerLayer)
	c.pass(here, route.Seat, 1-within/2)
}

// pass shows a pawn that is under way. One that it jumps keeps its own colour.
func (c *canvas) pass(place engine.Place, seat engine.Seat, life float32) {
	if c.has(place) {
		c.paint(place, c.hue(seat).times(c.pawn), moverLayer)
	}
	c.pulseAt(place, life)
}

// sendBack swells white on either hand of a capture, and runs the victim back to its base.
func (c *canvas) sendBack(route *engine.Route) {
	victim := &route.Taken[0]
	c.bystanders(route)
	c.set(destination(route), c.lit(mover(route, destination(route)), 1))
	if c.elapsed < c.swellTime() {
		c.swell(route)
		return
	}
	c.pass(victim.Back[c.runBack(victim)], victim.Piece.Seat, 1)
	c.pointAt(victim.Back[len(victim.Back)-1], c.pawn)
}
