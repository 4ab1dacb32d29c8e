package sheet

import (
	"math"

	"pawnlight/engine"
)

const cellRounding = 0.16

func (b board) drawCross(p pen) {
	track := make([]point, b.Board().Track)
	halfArm := math.Abs(b.centre(engine.Track.At(0)).x) + 0.5
	for i := range track {
		track[i] = b.centre(engine.Track.At(i))
	}
	p.path(polygon(track...), stroked(b.line, 0.12))
	for _, seat := range engine.Ludo.Seats() {
		b.drawYard(p, seat, halfArm)
		b.drawHome(p.turned(b.seatSide(seat)), seat)
	}
	b.drawCentre(p)
	for i := range track {
		b.drawTrackField(p, engine.Track.At(i))
	}
	for _, item := range b.items() {
		corner := b.centre(b.ItemPlace(item)).plus(point{-0.295, -0.295})
		drawItem(p.at(corner).scaled(0.23), item, b.Game(), b.theme, b.faint)
	}
	b.drawPips(p)
}

// drawTrackField leaves a start field as pale as the rest. Filled with their seats' colours, the starts and the homes would
// form a swastika.
func (b board) drawTrackField(p pen, place engine.Place) {
	p.path(b.cells(place)[0].rounded(cellRounding), style{fill: b.field, stroke: b.line, width: 0.03})
	if !b.onScreen && b.hasStar(place) {
		drawStar(p.at(b.centre(place)).scaled(0.75), filled(b.faint))
	}
	if seat, ok := b.Board().Starter(place); ok {
		field := p.at(b.centre(place))
		if b.onScreen {
			field.circle(point{}, 0.33, stroked(b.trim(seat, 2), 0.04))
		} else {
			drawArrow(field.turned(b.seatSide(seat)-90).scaled(0.48), b.seats[seat])
		}
	}
}

// drawCrossLamps outlines the stars over the lamps on the screen, where a lamp covers most of its field.
func (b board) drawCrossLamps(p pen) {
	b.drawFlatLamps(p)
	for _, place := range b.Places() {
		if b.onScreen && b.hasStar(place) {
			drawStar(p.at(b.centre(place)).scaled(0.88), stroked(b.ink, 0.06))
		}
	}
}

// drawHome draws the home at the bottom, which runs up to the hub.
func (b board) drawHome(p pen, seat engine.Seat) {
	first := b.centre(engine.Home.Of(engine.Yellow, 0))
	s := style{fill: b.tint(seat, 1), stroke: b.seats[seat], width: 0.03}
	p.line(stroked(b.trim(seat, 1), 0.12), first.plus(point{y: 1}), point{y: b.Hub()})
	for i := range b.Board().Home {
		field := p.at(b.centre(engine.Home.Of(engine.Yellow, i)))
		field.path(square(0.47).rounded(cellRounding), s)
		if !b.onScreen || !b.has(engine.Home.Of(seat, i)) {
			drawHouse(b.facing(field).scaled(0.42), b.onTint(seat))
		}
	}
}

// drawYard draws the corner that holds a seat's base.
func (b board) drawYard(p pen, seat engine.Seat, halfArm float64) {
	base := b.centre(engine.Base.Of(seat, 0)).plus(b.centre(engine.Base.Of(seat, 2))).times(0.5)
	reach := (b.Reach()-halfArm)/2 - 0.06
	yard := p.at(base).turned(b.seatSide(seat))
	yard.path(square(reach).rounded(0.3), style{fill: b.tint(seat, 1), stroke: b.seats[seat], width: 0.03})
	court := max(1.08, reach-0.85)
	yard.path(square(court).rounded(0.3), filled(b.ground))
	if court > 1.6 {
		yard.circle(point{}, court-0.22, stroked(b.trim(seat, 0.6), 0.04))
	}
	for i := range engine.BaseSize {
		place := engine.Base.Of(seat, i)
		p.circle(b.centre(place), 0.46, style{fill: b.tint(seat, 0.45), stroke: b.seats[seat], width: 0.04})
		if !b.onScreen || !b.has(place) {
			drawPawn(b.facing(p.at(b.centre(place)).turned(b.seatSide(seat))).scaled(0.5), style{fill: b.tint(seat, 1.3), stroke: b.trim(seat, 1.3), width: 0.05})
		}
	}
	band, ink := (reach+court)/2, mix(b.seats[seat], b.ink, 0.75)
	b.write(yard, point{y: band}, b.names().Seat(seat), font{size: min(0.4, (reach-court)*0.6), colour: ink, bold: true})

	first := b.centre(engine.Track.At(b.Board().Start(seat))).minus(base).turned(-b.seatSide(seat))
	beside := yard.at(point{reach - 0.28, min(first.y, reach-0.4)}).turned(-90)
	drawArrow(beside.at(point{x: 1.2}).scaled(0.32), ink)
	b.write(beside, point{x: 0.42}, b.Say("sheet.word.start"), font{size: 0.28, colour: ink, bold: true})
}

// drawPips draws the die below the board, where seven LEDs have room.
func (b board) drawPips(p pen) {
	if !b.has(engine.Die.At(0)) {
		return
	}
	const centrePip = 3
	die := p.at(b.centre(engine.Die.At(centrePip)))
	die.path(square(1.55).rounded(0.45), style{fill: b.field, stroke: b.faint, width: 0.05})
	for _, place := range b.Places() {
		if place.Area == engine.Die {
			p.circle(b.centre(place), 0.35, stroked(b.line, 0.03))
		}
	}
	aside := (b.Reach() + 1.55) / 2
	drawLogo(die.at(point{x: -aside}).scaled(2.8), b.theme)
	right := die.at(point{x: aside})
	drawDie(right.at(point{y: -0.4}).turned(15), 5, b.ink)
	right.text(point{y: 0.62}, b.Say("sheet.word.die"), font{size: 0.4, colour: b.ink, bold: true})
}
