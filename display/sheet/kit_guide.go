package sheet

import (
	"fmt"
	"slices"
	"strconv"

	"pawnlight/display/holder"
	"pawnlight/display/parts"
	"pawnlight/engine"
)

const stepsPerPage = 4

// guide is a page of what to buy, and then the steps.
func (k kit) guide() *Document {
	size, steps := k.options.Paper.size(), k.steps()
	pages := []page{{size, func(p pen) { k.drawPartsPage(p, printable(size)) }}}
	for first := 0; first < len(steps); first += stepsPerPage {
		pages = append(pages, page{size, func(p pen) {
			room := drawHeading(p, printable(size), k.Say("guide.fence.steps_heading"), k.Say("guide.fence.unbuilt"))
			height := room.size().y / stepsPerPage
			for i, step := range steps[first:min(first+stepsPerPage, len(steps))] {
				corner := room.min.plus(point{y: height * float64(i)})
				step.drawIn(p, box{corner, corner.plus(point{room.size().x, height})}, first+i+1)
			}
		}})
	}
	return k.document(func(b board) string { return b.Say("guide.fence.title", "Layout", b.kindName()) }, pages...)
}

func (k kit) drawPartsPage(p pen, room box) {
	m := k.Fence().Measures().OrUsual()
	across := m.Ludo
	if k.Game() == engine.Draughts {
		across = m.Draughts
	}
	room = drawHeading(p, room, k.Say("guide.fence.heading"), k.Say("guide.fence.subtitle", "Layout", k.kindName(),
		"Size", k.Number(float64(m.Size), -1), "Thickness", k.Number(float64(k.design.Thickness), -1), "Across", k.Number(float64(across), -1)))
	warning := noteFont.bolder()
	warning.colour = mountainLine.stroke
	for _, trouble := range k.design.Warnings {
		room.min.y += p.paragraph(room.min, room.size().x, k.Say("guide.fence.warning", "Trouble", trouble.In(k.Language)), warning) + 1
	}
	room.min.y += p.paragraph(room.min, room.size().x, holder.Limits(k.Language), noteFont) + 3
	room.max.y -= k.drawParts(penOn(nullCanvas{}), room)
	k.drawParts(p, box{point{room.min.x, room.max.y}, room.max})

	diagram := p.fitting(k.tableBounds(), box{room.min, room.max.minus(point{y: 3})})
	k.drawAssembled(diagram)
	for _, post := range k.design.Posts() {
		drawTag(diagram, pointOf(post.At), min(k.spacing()*0.42, 7), strconv.Itoa(int(post.LED)), stripColour)
	}
}

// drawParts lists them in two columns from the room's top, and returns their height.
func (k kit) drawParts(p pen, room box) (height float64) {
	const indent, gutter = 5, 4
	all, pale := k.parts(), font{size: 2.6, colour: paperTheme.faint}
	width := (room.size().x - gutter) / 2
	for column, list := range slices.Collect(slices.Chunk(all, (len(all)+1)/2)) {
		corner, y := p.at(room.min.plus(point{x: float64(column) * (width + gutter)})), 0.0
		for _, part := range list {
			corner.path(boxAround(point{1.5, y + 1.8}, 2.6, 2.6).rounded(0.4), stroked(paperTheme.faint, 0.2))
			y += corner.paragraph(point{indent, y}, width-indent, part.Name, noteFont.bolder())
			y += corner.paragraph(point{indent, y}, width-indent, part.Note, pale) + 1.3
		}
		height = max(height, y)
	}
	return height
}

func (k kit) parts() []parts.Part {
	o, deck := k.options, k.deckBounds().size()
	electrics := parts.Board{LEDs: k.Count(), Pitch: k.Fence().Measures().Pitch, RGBW: o.RGBW, BudgetMilliamps: o.BudgetMilliamps, Buttons: o.Buttons, Buzzer: o.Buzzer}
	return append(parts.List(electrics, k.Language),
		parts.Part{Name: k.Say("guide.fence.box.name"), Note: k.Say("guide.fence.box.note", "Width", fmt.Sprint(boxWidth), "Depth", fmt.Sprint(boxDepth), "Height", fmt.Sprint(boxHeight))},
		parts.Part{Name: k.Say("guide.fence.card.name", "Width", k.Number(deck.x+10, 0), "Depth", k.Number(deck.y+10, 0)), Note: k.Say("guide.fence.card.note")},
		parts.Part{Name: k.Say("guide.fence.tools.name"), Note: k.Say("guide.fence.tools.note")})
}

// tableBounds hold the board, the deck and the first of the input's leads.
func (k kit) tableBounds() box {
	return k.deckBounds().with(k.leadEnd()).grown(2)
}

func (k kit) leadEnd() point { return pointOf(k.design.Tie).minus(pointOf(k.input().Way).times(18)) }

var tieColour, ledColour = rgb(0x2a6cc4), rgb(0xffcf24)

// drawAssembled shows the holder on the board, from above.
func (k kit) drawAssembled(p pen) {
	pale := k.board
	pale.theme = k.faded()
	pale.drawOwnBoard(p.scaled(k.fieldSize()))
	k.drawSkirt(p, filled(skirtColour))
	k.fillDeck(p)
	k.drawDeckCuts(p, stroked(paleInk, 0.4))
	k.drawStrip(p)
}

// drawStrip shows it from above, with its sleeve, its leads and their tie.
func (k kit) drawStrip(p pen) {
	end, holes := pointOf(k.input().From), k.tieHoles()
	p.line(stroked(wireColour, 2), end, k.leadEnd())
	p.path(lineOf(k.design.Path), stroked(stripColour, 1))
	p.line(stroked(stripColour, 3), end.plus(pointOf(k.input().Way).times(1.5)), end.plus(pointOf(k.input().Way).times(holder.JointLength-1.5)))
	p.line(stroked(tieColour, 2), holes[0], holes[1])
	for _, post := range k.design.Posts() {
		p.at(pointOf(post.At)).turned(pointOf(post.Facing).bearing()).path(box{point{0, -2.5}, point{1.6, 2.5}}.rounded(0), style{fill: ledColour, stroke: stripColour, width: 0.2})
	}
}
