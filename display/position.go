package display

import (
	"slices"

	"pawnlight/engine"
)

// lit is a piece's colour, from at rest (0) to its liveliest (1).
func (c *canvas) lit(piece engine.Piece, life float32) colour {
	hue := c.hue(piece.Seat)
	switch {
	case piece.King:
		// A king is brighter than any man, and twinkles.
		return hue.times(c.top * between(0.8, 1, max(life, wave(c.now, pulsePeriod))))
	case piece.Place.Area == engine.Square:
		return hue.times(c.pawn * between(1, 1.5, life))
	}
	return hue.times(c.lively(life))
}

// pieces paints the position. The pieces of the seat in turn have that much life.
func (c *canvas) pieces(life float32) {
	for _, piece := range c.view.Position.Pieces {
		if piece.Seat == c.view.Position.Turn {
			c.stand(piece, life)
		} else {
			c.stand(piece, 0)
		}
	}
}

// stand lights a piece. A fence has no light for one in a home or a base.
func (c *canvas) stand(piece engine.Piece, life float32) {
	if !c.fenced || piece.Place.Area == engine.Track {
		c.set(piece.Place, c.lit(piece, life))
	}
}

func (c *canvas) victims(taken []engine.Capture) {
	for _, capture := range taken {
		c.stand(capture.Piece, 0)
	}
}

// bystanders paints the pieces that a move leaves alone.
func (c *canvas) bystanders(route *engine.Route) {
	for _, piece := range c.view.Position.Pieces {
		taken := slices.ContainsFunc(route.Taken, func(t engine.Capture) bool { return t.Piece.Place == piece.Place })
		if piece.Place != route.Path[0] && !taken {
			c.stand(piece, 0)
		}
	}
}

// mover is the piece that makes a move, standing on a place.
func mover(route *engine.Route, at engine.Place) engine.Piece {
	return engine.Piece{Seat: route.Seat, Place: at, King: route.King}
}

func destination(route *engine.Route) engine.Place { return route.Path[len(route.Path)-1] }

// litGame paints a game whose pieces are the lights themselves.
func (c *canvas) litGame() {
	view := c.view
	if view.Left.Area == engine.Track || view.Left.Area == engine.Square {
		c.paint(view.Left, white.times(Faintest), turnLayer)
	}
	switch view.Scene {
	case engine.SceneChoice, engine.SceneAnnounce:
		c.selection()
	case engine.SceneMove:
		c.travel(&view.Routes[0], false)
	case engine.SceneCount:
		c.counting(&view.Routes[0])
	case engine.SceneRewind:
		c.travel(&view.Routes[0], true)
	case engine.SceneCapture:
		c.capture(&view.Routes[0])
	case engine.SceneFlourish:
		c.flourish(&view.Routes[0])
	case engine.SceneWood:
		c.woodwork()
	case engine.SceneShowAll:
		c.pieces(0)
		for _, piece := range view.Put {
			c.choose(piece)
		}
	case engine.SceneNoMove:
		c.pieces(0)
		for i, led := range c.leds {
			c.leds[i].colour = led.times(1 - 0.5*arch(c.progress))
		}
	default:
		c.pieces(c.turnBeat())
	}
	if c.isTrack() {
		c.roll(c.shownMove())
	}
}

// mark lights a place unless a piece stands there.
func (c *canvas) mark(place engine.Place, light colour) {
	if !slices.ContainsFunc(c.view.Position.Pieces, func(p engine.Piece) bool { return p.Place == place }) {
		c.paint(place, light, pointerLayer)
	}
}
