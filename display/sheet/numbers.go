package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"pawnlight/display/layout"
)

// numberSize is the height in millimetres of a figure that is legible when the whole fence fills a small phone.
func (b board) numberSize() float64 {
	return max(b.Fence().Walls()[0].From.Y, b.ownBoard().max.x*b.fieldSize()) / 12.5
}

// drawNumbers draws what calibration's questions refer to: inside each wall a diamond with the wall's number, and outside it
// the LEDs' numbers. The pen's unit is the millimetre.
func (b board) drawNumbers(p pen) {
	size := b.numberSize()
	for i, wall := range b.Fence().Walls() {
		if len(wall.Posts) > 0 {
			middle := wall.Posts[wall.Middle()]
			diamond := p.at(pointOf(middle.At).plus(pointOf(middle.Facing).times(size + 4))).scaled(size)
			diamond.path(polygon(point{0, -1}, point{1, 0}, point{0, 1}, point{-1, 0}), style{fill: b.ink, stroke: black, width: 0.06})
			diamond.text(point{}, strconv.Itoa(i+1), font{size: 0.9, colour: black, bold: true})
		}
	}
	// Where numbers would overlap, the multiples of five are the ones that stay.
	posts, f := b.posts(), font{size: size, colour: b.ink}
	slices.SortStableFunc(posts, func(a, b layout.Post) int { return cmp.Compare(min(a.LED%5, 1), min(b.LED%5, 1)) })
	var taken []box
	for _, post := range posts {
		number, at := strconv.Itoa(int(post.LED)), pointOf(post.At).minus(pointOf(post.Facing).times(1.1*size))
		room := boxAround(at, f.width(number)+0.4*size, size)
		if !slices.ContainsFunc(taken, room.overlaps) {
			taken = append(taken, room)
			p.text(at, number, f)
		}
	}
}
