package display

import (
	"math/bits"
	"slices"
	"time"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

const tumblePass = 600 * time.Millisecond

// roll shows the tumble, and then the roll until the next one: on the die, and as dots where
// a chair may not see the die. The dots keep off the sides that show a move, which may be nil.
func (c *canvas) roll(move *engine.Route) {
	view := c.view
	roll, level := engine.Throw{Seat: view.Position.Turn, Face: view.Position.Die}, c.dieLevel()
	if roll.Face == 0 {
		roll, level = view.LastRoll, level*0.6
	}
	switch {
	case view.Scene == engine.SceneTumble:
		c.tumble(view.Position.Turn)
	case view.Scene == engine.SceneRewind || view.Scene == engine.SceneShowAll || len(view.Lift)+len(view.Put) > 0:
	default:
		c.onDie(int(roll.Face), c.hue(roll.Seat).times(level))
		if c.fenced || !c.hasDie {
			c.rollOnSides(int(roll.Face), move)
		}
	}
}

// rollOnSides puts the dots where they are easiest to count: on straight walls, and off the side that
// glows or has stand-ins. It gives up one wish after another until enough sides have room.
func (c *canvas) rollOnSides(face int, move *engine.Route) {
	busy := c.view.Position.Turn
	if !c.fenced {
		busy = c.focus()
	}
	clockwise, others, own := c.layout.Board().Clockwise, []int{2, 1, 3}, []int{0}
	var shown uint8
	for _, try := range [...]struct {
		// It is tried while fewer sides than wanted have dots. No chair sees the wall before it, so two are best.
		wanted, trim int
		quarters     []int // on from the busy side
	}{{2, c.flankWall, others}, {2, max(c.flankWall-1, 0), others}, {2, c.flankWall, own}, {1, 0, others}, {1, 0, own}} {
		if bits.OnesCount8(shown) >= try.wanted {
			return
		}
		for _, quarters := range try.quarters {
			seat := clockwise[(slices.Index(clockwise[:], busy)+quarters)%4]
			row := c.sides[seat][try.trim : len(c.sides[seat])-try.trim]
			if shown&(1<<seat) == 0 && (c.fenced || shown == 0) && !c.crosses(move, seat) && c.dots(row, face, white.times(c.glow()), rollLayer) {
				shown |= 1 << seat
			}
		}
	}
}

// crosses reports whether a move has a light on a seat's side. A base's is in a corner, and in nobody's way.
func (c *canvas) crosses(move *engine.Route, seat engine.Seat) bool {
	return move != nil && slices.ContainsFunc(move.Path, func(place engine.Place) bool {
		return place.Area != engine.Base && c.touches[slot(place)]&(1<<seat) != 0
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
			// An odd light to spare parts an even count in two, which keeps it mirrored.
			if skip, drawn = stride-1, drawn+1; 2*drawn == count {
				skip += spare % 2
			}
		}
	}
	return true
}

// clearGlowBeside lets a dot on a short end wall stand alone. A corner's yellow glow next to it would pass for another.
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
