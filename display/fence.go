package display

import (
	"time"

	"pawnlight/engine"
)

// On a fence the wooden pawns hold the position. A seat's colour at a pawn's brightness always means a pawn, and white at
// that brightness is a pointer. A glow is a dimmer light: see levels.glow.

const (
	// dotStep is the time that a running dot takes for a field, and dotRest its pause in fields.
	dotStep = 200 * time.Millisecond
	dotRest = 4
	// changeTime is how long each change after an undo is shown.
	changeTime  = 2 * pointTime
	changePause = changeTime / 4
)

// fencedGame paints Ludo on an outline or a frame.
func (c *canvas) fencedGame() {
	view, turn := c.view, c.view.Position.Turn
	route := c.shownMove()
	switch view.Scene {
	case engine.SceneMove, engine.SceneRewind:
		c.glowSide(turn, 0)
		c.glide(route, view.Scene == engine.SceneRewind)
	case engine.SceneCount:
		c.glowSide(turn, c.turnBeat())
		c.counting(route)
	case engine.SceneCapture:
		c.sendBack(route)
	case engine.SceneFlourish:
		c.bystanders(route)
		c.glowSide(turn, arch(c.progress))
		c.pointAt(destination(route), c.pawn)
	case engine.SceneWood:
		c.pieces(0)
		c.askForDice()
		c.fencedWoodwork(route)
	case engine.SceneShowAll:
		c.pieces(0)
		c.showStanding(view.Put)
	default:
		c.pieces(0)
		if dip, noMove := c.noMoveDip(); noMove {
			c.glowSide(turn, 1-2*dip)
			break
		}
		c.glowSide(turn, c.turnBeat())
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
		c.set(taken.Piece.Place, c.litAlone(taken.Piece, 0).paled(paleness*(1-c.pulse())))
	}
	c.trace(route, route.Path[0], destination(route))
}

// made shows a move to copy with the wooden pawns: its start, its path, its end, and the base that its victim goes to.
func (c *canvas) made(route *engine.Route) {
	c.trace(route, destination(route), route.Path[0])
	for _, taken := range route.Taken {
		c.pulseAt(taken.Back[len(taken.Back)-1], c.pulse())
	}
}

// trace pulses the end of a move at which its pawn stands, marks the other end, and runs a dot along the path.
func (c *canvas) trace(route *engine.Route, pawn, other engine.Place) {
	if c.showsAgain() {
		c.slowGlowAlong(route)
	}
	round := time.Duration(len(route.Path)+dotRest) * dotStep
	dot := share(c.elapsed%round, dotStep)
	for i := 1; i < len(route.Path)-1; i++ {
		if near := arch((dot - float32(i) + 0.5) / 2); near > 0.3 {
			c.paint(route.Path[i], white.times(c.glow()*min(1.2*near, 1)), pointerLayer)
		}
	}
	// The two ends alternate if their lights would merge. Where fields are shared, they also
	// alternate if pawns displace one white light, since it may land on the other's LEDs.
	pushedAside := c.canShare() && !c.showsPawn(pawn) && c.topLayer(c.spotAt(other)) >= moverLayer
	alone := c.merge(pawn, other) || c.merge(other, pawn) || pushedAside
	othersTurn := (c.elapsed+pulsePeriod/2)/pulsePeriod%2 == 1
	c.standOut(pawn)
	c.standOut(other)
	if !alone || othersTurn {
		c.pointAt(other, c.pawn)
	}
	if (!alone || !othersTurn) && !c.singleOut(engine.Piece{Seat: route.Seat, Place: pawn}, c.pulse()) {
		c.pulseAt(pawn, c.pulse())
	}
}

// fencedWoodwork shows the move to copy or, after an undo, one change after another: a steady light means lift the pawn, and
// a pulsing one put it down.
func (c *canvas) fencedWoodwork(route *engine.Route) {
	lift, put := c.view.Lift, c.view.Put
	if route != nil {
		c.made(route)
		return
	}
	// Where pawns can share places, a pause separates two changes at one place, and a side's glow says whose pawn it is.
	if len(lift)+len(put) == 0 || c.canShare() && c.elapsed%changeTime >= changeTime-changePause {
		return
	}
	var pawn engine.Piece
	if change := int(c.elapsed/changeTime) % (len(lift) + len(put)); change < len(lift) {
		pawn = lift[change]
		c.pointAt(pawn.Place, c.pawn)
	} else {
		pawn = put[change-len(lift)]
		c.pulseAt(pawn.Place, 1-wave(c.elapsed, changeTime/2))
	}
	if c.canShare() {
		c.glowSide(pawn.Seat, 1)
		c.askForDice()
	}
}

// showStanding points out the pawns on the track, or one elsewhere while its side glows.
// Its light ends before the next begins, so that a base's pawns can be counted.
func (c *canvas) showStanding(pawns []engine.Piece) {
	for _, pawn := range pawns {
		if c.has(pawn.Place) {
			// A shared field's winks would be lost in a pulse.
			if _, shared := c.sharedBy(pawn); !shared {
				c.pulseAt(pawn.Place, c.pulse())
			}
			continue
		}
		if c.glowSide(pawn.Seat, 1); c.progress < 0.7 {
			c.pointAt(pawn.Place, c.pawn)
		}
	}
}

// glide moves a pawn's light field by field along its route, or backwards.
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

// pass shows a moving pawn on a place. A pawn that it jumps over keeps its own colour.
func (c *canvas) pass(place engine.Place, seat engine.Seat, life float32) {
	if c.has(place) {
		c.paint(place, c.hue(seat).times(c.pawn), moverLayer)
	}
	c.pulseAt(place, life)
}

// sendBack flares white around a capture, and runs the victims back to their base.
func (c *canvas) sendBack(route *engine.Route) {
	c.bystanders(route)
	c.set(destination(route), c.lit(mover(route, destination(route)), 1))
	if c.elapsed < c.swellTime() {
		c.swell(route)
		return
	}
	for i, victim := range route.Taken {
		c.pass(victim.Back[c.runBack(route, i)], victim.Piece.Seat, 1)
		c.pointAt(victim.Back[len(victim.Back)-1], c.pawn)
	}
}
