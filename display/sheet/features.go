package sheet

import (
	"slices"

	"pawnlight/engine"
)

// hasStar reports whether the place is a star, and the rules make stars safe.
func (b board) hasStar(place engine.Place) bool {
	return b.features.SafeStars && slices.Contains(b.Board().Stars(), place)
}

// drawCentre fills the hub with each seat's triangle. If pawns finish there, each has a crown, which is mirror-symmetric so
// that the four do not suggest a swastika.
func (b board) drawCentre(p pen) {
	hub := b.Hub()
	for _, seat := range engine.Ludo.Seats() {
		triangle := polygon(point{0, 0.05}, point{hub - 0.09, hub - 0.04}, point{0.09 - hub, hub - 0.04})
		p.turned(b.seatSide(seat)).path(triangle, style{fill: b.tint(seat, 1), stroke: b.seats[seat], width: 0.03})
		if b.features.Centre {
			drawCrown(b.facing(p.at(b.centre(engine.Centre.Of(seat, 0))).turned(b.seatSide(seat))).scaled(hub*0.4), b.onTint(seat))
		}
	}
}
