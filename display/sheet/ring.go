package sheet

import (
	"strconv"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// A place on a ring is drawn as a tile like a piano key, with its LEDs at the inner end and its icon at the outer one. These
// are distances outward from the playing area's edge.
const (
	keyDepth  = 1.85
	signDepth = 1.33
	wordDepth = 2.25
	keyGap    = 0.04
)

// ringKeys has two keys for a place that is lit at two ends or on two sides.
func (b board) ringKeys(place engine.Place) []box {
	lights := b.Lights(place)
	if place.Area == engine.Die {
		return []box{boxAround(b.centre(place).plus(point{y: 0.4}), 1-2*keyGap, 1.7)}
	}
	if b.Game() == engine.Ludo {
		return []box{b.key(b.centre(place), 1)}
	}
	var keys []box
	for _, half := range [][]layout.Point{lights[:len(lights)/2], lights[len(lights)/2:]} {
		if len(half) > 0 {
			keys = append(keys, b.key(extent(half).centre(), float64(len(half))/float64(b.PerField())))
		}
	}
	return keys
}

func (b board) key(near point, width float64) box {
	side := sideOf(near)
	along := near.turned(-side).x
	inner := point{along - width/2 + keyGap, b.Reach() + keyGap}.turned(side)
	return box{inner, inner}.with(point{along + width/2 - keyGap, b.Reach() + keyDepth}.turned(side))
}

// outside is a pen at a depth beyond a point of the ring, turned to that side.
func (b board) outside(p pen, near point, depth float64) pen {
	side := sideOf(near)
	return p.turned(side).at(point{near.turned(-side).x, b.Reach() + depth})
}

func (b board) drawRing(p pen) {
	switch {
	case b.hollow:
		p.path(square(b.Reach()).rounded(0), style{fill: white, stroke: b.faint, width: 0.015, dash: 0.15})
	case b.Game() == engine.Ludo:
		b.drawMiddle(p)
	default:
		b.drawSightLines(p)
		b.drawSquares(p)
	}
	for _, place := range b.Places() {
		if place.Area != engine.Die {
			for _, key := range b.ringKeys(place) {
				b.drawKey(p, place, key)
			}
		}
	}
	if b.Game() == engine.Ludo {
		for _, seat := range engine.Ludo.Seats() {
			b.drawSeatWords(p, seat)
		}
	}
	b.drawRingMenu(p)
	b.drawDieRow(p)
}

func (b board) drawKey(p pen, place engine.Place, key box) {
	s := style{fill: b.field, stroke: b.line, width: 0.03}
	seat, owned := place.Seat, place.Area == engine.Home || place.Area == engine.Base
	if place.Area == engine.Track {
		seat, owned = b.Board().Starter(place)
	}
	if owned {
		share := map[engine.Area]float64{engine.Home: 1, engine.Base: 0.4, engine.Track: 0.15}[place.Area]
		s = style{fill: b.tint(seat, share), stroke: b.seats[seat], width: 0.05}
	}
	p.path(key.rounded(min(0.22, key.size().x/2, key.size().y/2)), s)

	along := b.outside(p, key.centre(), signDepth)
	sign, count := b.facing(along), strconv.Itoa(int(place.Index)+1)
	switch {
	case place.Area == engine.Home:
		drawHouse(sign.scaled(0.7), b.deep(seat))
		sign.text(point{y: 0.08}, count, font{size: 0.36, colour: b.ground, bold: true})
	case place.Area == engine.Base:
		drawPawn(sign.scaled(0.68), b.pawn(seat))
	case owned:
		drawArrow(along.turned(180).scaled(0.7), b.seats[seat])
	case b.hasStar(place):
		drawStar(sign.scaled(0.85), filled(b.ink))
	case place.Area == engine.Track:
		sign.text(point{}, count, font{size: 0.42, colour: b.faint})
	case place.Area == engine.Side:
		drawMan(sign.scaled(min(0.75, key.size().x*0.85)), b.pawns[seat], b.faint)
	case place.Area == engine.File:
		sign.text(point{y: -0.04}, string(rune('a'+place.Index)), font{size: 0.72, colour: b.ink, bold: true})
	default:
		sign.text(point{}, count, font{size: 0.72, colour: b.ink, bold: true})
	}
}

// drawSeatWords names a seat's home and base, and points round the corner before them.
func (b board) drawSeatWords(p pen, seat engine.Seat) {
	f := font{size: 0.46, colour: b.deep(seat), bold: true}
	for _, group := range []struct {
		area   engine.Area
		fields int
		name   string
	}{{engine.Home, b.Board().Home, "sheet.word.home"}, {engine.Base, engine.BaseSize, "sheet.word.base"}} {
		first, last := b.centre(group.area.Of(seat, 0)), b.centre(group.area.Of(seat, group.fields-1))
		under := b.outside(p, first.plus(last).times(0.5), wordDepth)
		b.write(under, point{}, b.Say(group.name), f)
		for _, way := range []float64{-1, 1} {
			from, to := way*(f.width(b.Say(group.name))/2+0.2), way*(float64(group.fields)/2-0.2)
			under.line(stroked(b.seats[seat], 0.04), point{from, 0}, point{to, 0}, point{to, -0.2})
		}
	}
	if b.plain {
		return
	}
	corner := p.turned(b.seatSide(seat)).at(point{b.Reach(), b.Reach()})
	corner.path(arc(point{}, signDepth, 12, 66), stroked(b.faint, 0.08))
	corner.arrowhead(polar(signDepth, 70), 160, 0.4, b.faint)
}

// drawRingMenu staggers the words, which are wider than a field.
func (b board) drawRingMenu(p pen) {
	menu := b.strip()
	if b.plain || menu.Game() != engine.Ludo {
		return
	}
	for _, item := range b.items() {
		under := b.outside(p, pointOf(menu.Centre(menu.ItemPlace(item))), wordDepth)
		drawItem(b.facing(under).scaled(0.52), item, b.Game(), b.theme, b.faint)
		depth := 0.52
		if item%2 == 1 {
			depth = 0.9
			under.line(stroked(b.line, 0.025), point{y: 0.36}, point{y: 0.68})
		}
		name := b.names().Item(item, b.Game())
		b.write(under, point{y: depth}, name, font{size: 0.35, colour: b.faint}.fitted(name, 1.72))
	}
	p.text(point{-b.Reach() - 1.9, b.Reach() + wordDepth + 0.5}, b.Say("sheet.word.menu"), font{size: 0.46, colour: b.faint, bold: true})
}

func (b board) drawDieRow(p pen) {
	if !b.has(engine.Die.At(0)) {
		return
	}
	tray := b.ringKeys(engine.Die.At(engine.Faces - 1))[0].with(b.ringKeys(engine.Die.At(0))[0].max).grown(0.06)
	p.path(tray.rounded(0.3), style{fill: b.field, stroke: b.faint, width: 0.05})
	for i := range engine.Faces {
		drawDie(p.at(b.centre(engine.Die.At(i)).plus(point{y: 0.84})).scaled(0.66), i+1, b.ink)
	}
	p.text(point{tray.min.x - 0.25, tray.max.y - 0.47}, b.Say("sheet.word.die"), font{size: 0.46, colour: b.ink, bold: true, anchor: end})
}
