package sheet

import (
	"image/color"
	"math"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// The family's own board, and the fence on it. These are millimetres.
const (
	footWidth = 10
	trayDepth = 24
)

// fieldSize is the width of a field in millimetres.
func (b board) fieldSize() float64 { return float64(b.Scale(0)) }

// inMillimetres turns a pen that counts fields into one that counts as the fence does.
func (b board) inMillimetres(p pen) pen { return p.scaled(1 / b.fieldSize()) }

// ownBoard is the edge of the family's board, in fields.
func (b board) ownBoard() box {
	return square(float64(b.Fence().Measures().OrUsual().Size) / 2 / b.fieldSize())
}

func (b board) drawTable(p pen) {
	b.drawOwnBoard(p)
	b.drawFence(b.inMillimetres(p))
}

func (b board) trackCells(place engine.Place) []box {
	if place.Area != engine.Track {
		return nil
	}
	return b.cells(place)
}

// tray is the card in front of the die's LEDs, in millimetres.
func (b board) tray() box {
	die, half := b.Fence().Die(), float64(b.Fence().Measures().Pitch.Spacing())/2
	return box{pointOf(die[0].At).minus(point{x: half}), pointOf(die[engine.Faces-1].At).plus(point{half, trayDepth})}
}

// drawOwnBoard draws a board as shops sell them.
func (b board) drawOwnBoard(p pen) {
	edge, unit := b.ownBoard(), 1/b.fieldSize()
	if b.onScreen {
		b.drawWood(b.inMillimetres(p), edge.times(b.fieldSize()))
	} else {
		p.path(edge.rounded(3*unit), style{fill: b.ground, stroke: b.line, width: 0.5 * unit})
	}
	if b.Game() == engine.Draughts {
		b.drawSquares(p)
		return
	}
	if inlay := edge.grown(-4 * unit); inlay.max.x > b.Reach() {
		p.path(inlay.rounded(2*unit), stroked(b.line, 0.4*unit))
	}
	track := make([]point, b.Board().Track)
	for i := range track {
		track[i] = b.centre(engine.Track.At(i))
	}
	p.path(polygon(track...), stroked(b.faint, 0.07))
	for _, seat := range engine.Ludo.Seats() {
		b.drawOwnHome(p.turned(b.seatSide(seat)), seat)
		b.drawOwnBase(p, seat)
	}
	for i, at := range track {
		p.circle(at, 0.41, style{fill: b.field, stroke: b.faint, width: 0.04})
		// A start is ringed, not filled, which would put a hook on each arm of the homes' cross.
		if seat, ok := b.starter(engine.Track.At(i)); ok {
			p.circle(at, 0.36, stroked(b.tint(seat, 1.5), 0.06))
			drawArrow(p.at(at).turned(b.seatSide(seat)-90).scaled(0.4), b.tint(seat, 1.65))
		}
	}
	drawRays(p, 0.14, 0.3, stroked(b.line, 0.05), 0, 45, 90, 135, 180, 225, 270, 315)
}

// drawWood gives the board a thickness and a grain.
func (b board) drawWood(p pen, edge box) {
	p.at(point{y: 2.5}).path(edge.rounded(4), filled(mix(b.ground, black, 0.55)))
	p.path(edge.rounded(4), style{fill: b.ground, stroke: b.line, width: 0.6})
	const streaks = 70
	inside := edge.grown(-4)
	for i := range streaks {
		n := float64(i)
		y, sway := inside.min.y+inside.size().y*(n+0.5)/streaks+math.Sin(n*n), 5*math.Sin(n/4)+math.Sin(7*n)
		shade := mix(b.ground, [...]color.RGBA{black, b.line}[i%2], 0.13+0.08*math.Sin(3*n*n))
		p.path(through(point{inside.min.x, y}).curve(point{inside.min.x / 3, y + sway}, point{inside.max.x / 3, y - sway}, point{inside.max.x, y}),
			stroked(shade, 1+0.7*math.Sin(5*n)))
	}
}

func (b board) drawOwnHome(p pen, seat engine.Seat) {
	first, last := b.centre(engine.Home.Of(engine.Yellow, 0)), b.centre(engine.Home.Of(engine.Yellow, b.Board().Home-1))
	p.line(stroked(b.tint(seat, 1), 0.07), first.plus(point{y: 1}), last)
	for i := range b.Board().Home {
		p.circle(b.centre(engine.Home.Of(engine.Yellow, i)), 0.39, style{fill: b.tint(seat, 1), stroke: b.tint(seat, 1.5), width: 0.04})
	}
}

func (b board) drawOwnBase(p pen, seat engine.Seat) {
	middle := b.centre(engine.Base.Of(seat, 0)).plus(b.centre(engine.Base.Of(seat, 2))).times(0.5)
	radius := max(min(b.Reach()-math.Abs(middle.x)-0.15, 2), 1.2)
	p.circle(middle, radius, style{fill: b.tint(seat, 0.4), stroke: b.tint(seat, 1.3), width: 0.05})
	p.circle(middle, radius-0.13, stroked(b.tint(seat, 0.8), 0.02))
	for i := range engine.BaseSize {
		p.circle(b.centre(engine.Base.Of(seat, i)), 0.39, style{fill: b.tint(seat, 1), stroke: b.tint(seat, 1.5), width: 0.04})
	}
}

// wallLine runs round the fence, so far outside the strip.
func wallLine(fence *layout.Fence, outward float64) outline {
	walls := fence.Walls()
	corners := make([]point, len(walls))
	for i, wall := range walls {
		before, after := inward(walls[(i+len(walls)-1)%len(walls)]), inward(wall)
		mitre := before.plus(after).times(1 / (1 + before.x*after.x + before.y*after.y))
		corners[i] = pointOf(wall.From).minus(mitre.times(outward))
	}
	return polygon(corners...)
}

func heading(wall layout.Wall) degrees { return pointOf(wall.To).minus(pointOf(wall.From)).bearing() }

func inward(wall layout.Wall) point { return polar(1, heading(wall)+90) }

// drawFence shows the card from above, with a pen that counts millimetres.
func (b board) drawFence(p pen) {
	if len(b.Fence().Die()) > 0 {
		tray := b.tray()
		p.path(tray.rounded(2), style{fill: b.foot, stroke: b.line, width: 0.3})
		p.line(stroked(b.wall, 1.4), tray.min, point{tray.max.x, tray.min.y})
		for i, post := range b.Fence().Die() {
			drawDie(p.at(pointOf(post.At).plus(point{y: trayDepth * 0.62})).scaled(min(10, tray.size().x/7)), i+1, b.wall)
		}
	}
	p.path(wallLine(b.Fence(), footWidth/4), stroked(b.foot, footWidth/2))
	p.path(wallLine(b.Fence(), 1.9), stroked(mix(b.foot, black, 0.3), 1.2))
	p.path(wallLine(b.Fence(), 0.7), stroked(b.wall, 1.4))
}

// drawFenceLamps stands each LED just off its wall.
func (b board) drawFenceLamps(p pen) {
	const radius = 2.3
	for _, post := range b.Posts(0) {
		b.inMillimetres(p).lamp(post.LED, pointOf(post.At).plus(pointOf(post.Facing).times(radius*0.6)), radius, filled(black))
	}
}
