package display

import (
	"math/bits"
	"slices"
	"time"

	"pawnlight/display/internal/slot"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

const tumblePass = 600 * time.Millisecond

// roll shows the tumble, and then the roll until the next one: on the die, and as white dots on layouts where a player may
// not see a die. The dots avoid the sides that show move, which may be nil. A lost third six blinks, and has the warning
// colour until its turn is over.
func (c *canvas) roll(move *engine.Route) {
	view := c.view
	roll, level := engine.Throw{Seat: view.Position.Turn, Face: view.Position.Die}, c.dieLevel()
	if roll.Face == 0 {
		roll, level = view.LastRoll, level*0.6
	}
	pips, dots := c.hue(roll.Seat).times(level), white.times(c.glow())
	if view.Position.SixLost {
		pips, dots = c.warningHue().times(level), c.warningHue().times(c.glow())
	}
	if view.Position.SixLost || roll.Lost {
		blink := between(0.4, 1, 1-wave(c.elapsed, urgentPeriod))
		pips, dots = pips.times(blink), dots.times(blink)
	}
	switch {
	case view.Scene == engine.SceneTumble:
		c.tumble(view.Position.Turn)
	case view.Scene == engine.SceneRewind || view.Scene == engine.SceneShowAll || len(view.Lift)+len(view.Put) > 0:
	default:
		c.onDie(int(roll.Face), pips)
		if c.fenced || !c.hasDie {
			c.rollOnSides(int(roll.Face), dots, move)
		}
	}
}

// rollOnSides puts the dots where they are easiest to count: on straight walls, and off the side that
// glows or has stand-ins. It drops these preferences one by one until enough sides have room.
func (c *canvas) rollOnSides(face int, light colour, move *engine.Route) {
	busy := c.view.Position.Turn
	if !c.fenced {
		busy = c.focus()
	}
	clockwise, others, own := c.layout.Board().Clockwise, []int{2, 1, 3}, []int{0}
	var shown uint8
	for _, try := range [...]struct {
		// A step runs while fewer than wanted sides have dots. No player sees the nearest wall, so two are best.
		wanted, trim int
		quarters     []int // clockwise from the busy side
	}{{2, c.flankWall, others}, {2, max(c.flankWall-1, 0), others}, {2, c.flankWall, own}, {1, 0, others}, {1, 0, own}} {
		if bits.OnesCount8(shown) >= try.wanted {
			return
		}
		for _, quarters := range try.quarters {
			seat := clockwise[(slices.Index(clockwise[:], busy)+quarters)%4]
			row := c.sides[seat][try.trim : len(c.sides[seat])-try.trim]
			if shown&(1<<seat) == 0 && (c.fenced || shown == 0) && !c.crosses(move, seat) && c.dots(row, face, light, rollLayer) {
				shown |= 1 << seat
			}
		}
	}
}

// crosses reports whether a move has a light on a seat's side. A base's and the centre's lights are in corners, and do not
// count.
func (c *canvas) crosses(move *engine.Route, seat engine.Seat) bool {
	return move != nil && slices.ContainsFunc(move.Path, func(place engine.Place) bool {
		return place.Area != engine.Base && place.Area != engine.Centre && c.touches[slot.Of(place)]&(1<<seat) != 0
	})
}

// dots shows a count in the middle of a row of lights, with gaps between if that keeps them off its ends.
// It reports false if pawns and pointers leave too few lights free.
func (c *canvas) dots(row []spot, count int, light colour, on layer) bool {
	isFree, free := func(s spot) bool { return c.topLayer(s) < pointerLayer }, 0
	for _, s := range row {
		if isFree(s) {
			free++
		}
	}
	if count > free {
		return false
	}
	stride := min(max(len(row)/7, 2), max((free-3)/max(count-1, 1), 1))
	spare := free - 1 - stride*(count-1)
	skip, drawn := spare/2, 0
	for _, s := range row {
		if drawn == count || !isFree(s) {
			continue
		}
		if skip--; skip < 0 {
			c.fill(s, light, on)
			c.clearGlowBeside(s[0].led)
			// An odd spare light goes in the middle of an even count, which keeps the dots symmetric.
			if skip, drawn = stride-1, drawn+1; 2*drawn == count {
				skip += spare % 2
			}
		}
	}
	return true
}

// clearGlowBeside turns off the glow next to a dot on a short end wall, where a yellow glow would look like another dot.
func (c *canvas) clearGlowBeside(led layout.LED) {
	for way := -1; c.flankWall > 0 && way <= 1; way += 2 {
		if next := &c.leds[c.rim[wrap(c.onRim[led]+way, len(c.rim))]]; next.layer == turnLayer {
			*next = pixel{}
		}
	}
}

// tumble runs a light along the die, and ripples outward over the seat's side.
func (c *canvas) tumble(seat engine.Seat) {
	light, at := c.hue(seat).paled(0.5), share(c.elapsed%tumblePass, tumblePass)
	for n := 0; c.hasDie && n < engine.Faces; n++ {
		c.set(c.dieLight(n), light.times(c.dieLevel()/2*arch((at*(engine.Faces+1)-float32(n)+1)/3)))
	}
	for i := 0; (c.fenced || !c.hasDie) && i < len(c.sides[seat]); i++ {
		c.fill(c.sides[seat][i], white.times(c.glow()*arch(2*at-fromMiddle(i, len(c.sides[seat])))), rollLayer)
	}
}
