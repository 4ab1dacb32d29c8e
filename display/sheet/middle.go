package sheet

import (
	"pawnlight/engine"
)

// drawMiddle fills a Ludo ring with each seat's quarter and the route of its pawns. The large shapes are mirror-symmetric,
// so that the four do not suggest a swastika.
func (b board) drawMiddle(p pen) {
	const routeInset = 1.25
	route, inner := b.Reach()-routeInset, b.Reach()-routeInset-0.75
	p.path(square(route).rounded(0.9), style{stroke: b.faint, width: 0.05, dash: 0.2})
	for _, seat := range engine.Ludo.Seats() {
		side := p.turned(b.seatSide(seat))
		b.drawQuarter(side.scaled(inner), seat)
		b.drawWayInAndOut(side, seat, route)
	}
	if b.features.Centre {
		p.path(square(b.Hub()+0.1).rounded(0.1), filled(b.ground))
		b.drawCentre(p)
		return
	}
	medal := p.scaled(inner * 0.4)
	medal.circle(point{}, 1, filled(b.ground))
	medal.circle(point{}, 0.93, style{fill: b.field, stroke: b.line, width: 0.012})
	const beads = 40
	for i := range beads {
		angle := 45 + degrees(360*(float64(i)+0.5)/beads)
		medal.circle(polar(0.83, angle), 0.03, filled(b.seats[b.seatAt(sideOf(polar(1, angle)))]))
	}
	drawLogo(medal.scaled(1.45), b.theme)
}

func (b board) seatAt(side degrees) engine.Seat {
	seat, _ := b.Board().Starter(engine.Track.At(int(side) * b.Board().Track / 360))
	return seat
}

// drawQuarter fills the triangle between the centre and the bottom of a square of reach 1.
func (b board) drawQuarter(p pen, seat engine.Seat) {
	triangle := func(inset float64) outline {
		const diagonal = 1.414
		return polygon(point{0, inset * diagonal}, point{1 - inset*(1+diagonal), 1 - inset}, point{inset*(1+diagonal) - 1, 1 - inset})
	}
	p.path(triangle(0.03), style{fill: b.tint(seat, 0.55), stroke: b.tint(seat, 0.55), width: 0.035})
	p.path(triangle(0.055), stroked(b.trim(seat, 1.3), 0.005))
	figure := b.facing(p.at(point{y: 0.68}))
	figure.circle(point{}, 0.215, style{fill: b.ground, stroke: b.trim(seat, 1.3), width: 0.005})
	drawPawn(figure.at(point{y: -0.045}).scaled(0.22), b.pawn(seat))
	name := b.names().Seat(seat)
	figure.text(point{y: 0.118}, name, font{size: 0.06, colour: b.deep(seat), bold: true}.fitted(name, 0.27))
	for _, way := range []float64{-1, 1} {
		for i, radius := range []float64{0.045, 0.032, 0.02} {
			p.circle(point{way * (0.35 + 0.125*float64(i)), 0.82}, radius, filled(b.trim(seat, 1.3)))
		}
	}
}

// drawWayInAndOut shows, for the side at the bottom, that a six leads from the base
// to the start, that the track runs clockwise, and where it turns into the home.
func (b board) drawWayInAndOut(p pen, seat engine.Seat, route float64) {
	along := func(place engine.Place) float64 { return b.centre(place).turned(-b.seatSide(seat)).x }
	edge, colour := b.Reach(), b.seats[seat]
	line := stroked(colour, 0.08)

	base, first := along(engine.Base.Of(seat, 1))-0.5, along(engine.Track.At(b.Board().Start(seat)))
	p.path(through(point{base, edge - 0.2}).arc(point{base - 0.3, edge - 0.4}, 0.3, 0, -90).
		arc(point{first + 0.3, edge - 0.4}, 0.3, -90, -180), line)
	p.arrowhead(point{first, edge - 0.28}, 90, 0.36, colour)
	six := p.at(point{(base + first) / 2, edge - 0.66}).scaled(0.7)
	six.path(square(0.58).rounded(0.16), filled(b.ground))
	drawDie(six, engine.Faces, colour)
	b.write(p, point{first - 1.2, edge - 0.55}, b.Say("sheet.word.start"), font{size: 0.46, colour: b.deep(seat), bold: true})

	home := along(engine.Home.Of(seat, 0))
	p.line(line, point{route - 0.26, route - 0.26}, point{home - 0.1, edge - 0.6})
	p.arrowhead(point{home - 0.02, edge - 0.52}, 45, 0.36, colour)

	for x := first - 3; x > 1-route; x -= 2.5 {
		p.arrowhead(point{x, route}, 180, 0.36, b.faint)
	}
	p.arrowhead(point{along(engine.Home.Of(seat, 3)) - 0.5, route}, 180, 0.36, b.faint)
}
