package sheet

import (
	"slices"
	"strconv"

	"pawnlight/display/holder"
	"pawnlight/display/layout"
)

// Plan is the holder from above, true to scale. Glued to stiff card and cut out, it
// is the deck on which the fence stands.
func Plan(set layout.Set, options Options) (*Document, error) {
	k, err := kitFor(set, options, "plan")
	if err != nil {
		return nil, err
	}
	k.theme = k.faded()
	k.ground, k.lightSquare, k.darkSquare = white, white, mix(k.darkSquare, white, 0.75)
	t := tiling{board: k.board, whole: k.deckBounds().grown(1), paint: k.drawPlan, note: k.Say("sheet.plan.note")}
	t.ink = paperTheme.ink
	t.title = func(b board) string {
		return b.Say("sheet.plan.title", "Layout", b.kindName(), "Across", b.Number(2*k.design.Ring[0].At.Y, 0))
	}
	tiles, err := t.document(options.Paper)
	if err != nil {
		return nil, err
	}
	return k.document(t.title, tiles.pages...), nil
}

func (k kit) drawPlan(p pen) {
	k.drawOwnBoard(p.scaled(k.fieldSize()))
	k.fillDeck(p)
	k.drawSkirt(p, style{stroke: paleInk, width: 0.2, dash: 1})
	k.drawDeckCuts(p, stroked(black, 0.35))
	// The ring's cut shows where the other walls stand.
	if last := k.walls()[len(k.walls())-1]; last.Role == holder.Die {
		p.path(lineOf([]holder.Run{last}), stroked(paleInk, 0.5))
	}
	p.path(lineOf(k.design.Path[:1]), stroked(paleInk, 0.5))
	for _, post := range k.design.Posts() {
		if post.LED != layout.NoLED {
			p.lamp(post.LED, pointOf(post.At), 0.8, filled(black))
			p.text(pointOf(post.At).plus(pointOf(post.Facing).times(4)), strconv.Itoa(int(post.LED)), font{size: 2.8, colour: black})
		}
	}
}

var deckColour, skirtColour = rgb(0xe4e4e4), rgb(0xc49a62)

func (k kit) fillDeck(p pen) {
	outer, inner := k.deckEdges()
	p.path(polygon(slices.Concat(outer, outer[:1], inner, inner[:1])...), filled(deckColour))
}

func (k kit) drawDeckCuts(p pen, s style) {
	outer, inner := k.deckEdges()
	p.path(polygon(outer...), s)
	p.path(polygon(inner...), s)
	for _, hole := range k.tieHoles() {
		p.circle(hole, 1.5, s)
	}
}

func (k kit) drawSkirt(p pen, s style) {
	size := k.skirtSize()
	for side := range k.design.Skirt {
		p.turned(degrees(90*side)).path(boxAround(point{y: k.design.Edge + size.y/2}, size.x, size.y).rounded(0), s)
	}
}
