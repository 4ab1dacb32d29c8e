package sheet

import (
	"fmt"
	"math"
	"strconv"

	"pawnlight/display/layout"
)

// Board is the whole board, true to scale, with a mark where each LED lies.
func Board(set layout.Set, options Options) (*Document, error) {
	b, err := paperBoard(set, options)
	if err != nil {
		return nil, err
	}
	return toScale(b, "board", options)
}

// Border is the edge of a ring's Board alone, to go round a board that one owns.
func Border(set layout.Set, options Options) (*Document, error) {
	b, err := paperBoard(set, options)
	if err != nil {
		return nil, err
	}
	if b.Kind() != layout.Ring {
		return nil, fmt.Errorf("only a ring has a border, and this layout is a %s: print its board or its guide", b.Kind())
	}
	b.hollow = true
	return toScale(b, "border", options)
}

// Measures of a tiled page, in millimetres.
const (
	// overlap is how far the drawing runs on past a cut, for glue and for a crooked cut.
	overlap      = 4
	cutMark      = 3
	footerHeight = 17
	rulerLength  = 100
	largestBoard = 2000
)

// tiling cuts a board into equal tiles, one to a page.
type tiling struct {
	board
	title string
	// field is a field's width, and whole the board's bounds, in millimetres.
	field         float64
	whole         box
	page          point
	columns, rows int
}

func toScale(b board, name string, options Options) (*Document, error) {
	t := tiling{board: b, field: options.Pitch.millimetres() * float64(b.PerField())}
	t.whole = b.bounds().times(t.field)
	size := t.whole.size()
	if max(size.x, size.y) > largestBoard {
		return nil, fmt.Errorf("this board would be %.1f m wide: use a denser strip, or fewer LEDs per field", size.x/1000)
	}
	t.title = fmt.Sprintf("%s %s for %s, %d LEDs a metre, %.0f × %.0f mm", b.Kind(), name, b.Game(), options.Pitch.perMetre(), size.x, size.y)
	if b.hollow {
		t.title += fmt.Sprintf(", %.0f mm inside", 2*b.Reach()*t.field)
	}
	t.fit(options.Paper)
	var pages []page
	for row := range t.rows {
		for column := range t.columns {
			if !t.blank(column, row) {
				pages = append(pages, page{t.page, func(p pen) { t.drawPage(p, column, row) }})
			}
		}
	}
	return newDocument(t.title, options.Paper, pages...), nil
}

// fit turns the paper whichever way takes fewer pages.
func (t *tiling) fit(paper Paper) {
	const edge = 2 * (margin + overlap + cutMark)
	frame, size, upright := point{edge, edge + footerHeight}, t.whole.size(), paper.size()
	if paper == Poster {
		t.page, t.columns, t.rows = point{max(size.x+frame.x, upright.x), size.y + frame.y}, 1, 1
		return
	}
	for _, page := range []point{upright, {upright.y, upright.x}} {
		room := page.minus(frame)
		columns, rows := int(math.Ceil(size.x/room.x)), int(math.Ceil(size.y/room.y))
		if t.columns == 0 || columns*rows < t.columns*t.rows {
			t.page, t.columns, t.rows = page, columns, rows
		}
	}
}

// cell is one tile's share of a box.
func (t tiling) cell(of box, column, row int) box {
	size := point{of.size().x / float64(t.columns), of.size().y / float64(t.rows)}
	corner := of.min.plus(point{size.x * float64(column), size.y * float64(row)})
	return box{corner, corner.plus(size)}
}

// blank reports whether a tile lies wholly inside a border.
func (t tiling) blank(column, row int) bool {
	inside, tile := square(t.Reach()*t.field), t.cell(t.whole, column, row)
	return t.hollow && inside.holds(tile.min) && inside.holds(tile.max)
}

func (t tiling) drawPage(p pen, column, row int) {
	room, tile := printable(t.page), t.cell(t.whole, column, row)
	onBoard := p.at(room.centre().minus(point{y: footerHeight / 2.0}).minus(tile.centre()))
	onBoard.clip(tile.grown(overlap), func() {
		t.draw(onBoard.scaled(t.field))
		t.drawLamps(onBoard.scaled(t.field))
		t.drawSeams(onBoard)
	})
	if t.columns*t.rows > 1 {
		drawCutMarks(onBoard, tile)
	}
	t.drawFooter(p.at(point{room.min.x, room.max.y - footerHeight}), room.size().x, column, row)
}

// drawSeams puts small crosses on each seam, which both of its pages get.
func (t tiling) drawSeams(p pen) {
	cross := func(at point) {
		drawRays(p.at(at), 0, 1.6, stroked(t.ink, 0.12), 0, 90, 180, 270)
		p.circle(at, 0.9, stroked(t.ink, 0.12))
	}
	for row := range t.rows {
		for column := range t.columns {
			const inset = 6
			tile := t.cell(t.whole, column, row)
			if column > 0 {
				cross(point{tile.min.x, tile.min.y + inset})
				cross(point{tile.min.x, tile.max.y - inset})
			}
			if row > 0 {
				cross(point{tile.min.x + inset, tile.min.y})
				cross(point{tile.max.x - inset, tile.min.y})
			}
		}
	}
}

func drawCutMarks(p pen, tile box) {
	for i, corner := range []point{tile.max, {tile.min.x, tile.max.y}, tile.min, {tile.max.x, tile.min.y}} {
		drawRays(p.at(corner), overlap, overlap+cutMark-0.2, stroked(black, 0.2), degrees(90*i), degrees(90*i+90))
	}
}

func (t tiling) drawFooter(p pen, width float64, column, row int) {
	f := font{size: 2.6, colour: t.ink, anchor: start}
	drawRuler(p.at(point{1, 2}), f)
	p.text(point{rulerLength + 5, 3.5}, "This ruler must be 100 mm long.", f)
	p.text(point{rulerLength + 5, 7}, "If it is not, print at 100%, not “fit to page”.", f)
	about := "Pawnlight: " + t.title + ". Small circles mark the LEDs."
	if t.hollow {
		about += " Cut out the middle."
	}
	p.text(point{y: 11.5}, about, f)
	if t.columns*t.rows == 1 {
		return
	}
	p.text(point{y: 15}, fmt.Sprintf("Row %d, column %d. Cut the top and left edges between the corner marks, "+
		"and glue them over the neighbours so that the crosses meet.", row+1, column+1), f)
	const planSize = 12
	plan := box{point{width - planSize - 0.2, 1}, point{width - 0.2, 1 + planSize}}
	for r := range t.rows {
		for c := range t.columns {
			if !t.blank(c, r) {
				p.path(t.cell(plan, c, r).rounded(0), stroked(t.ink, 0.15))
			}
		}
	}
	p.path(t.cell(plan, column, row).rounded(0), filled(t.ink))
}

func drawRuler(p pen, f font) {
	f.anchor, f.size = middle, 2.2
	p.line(stroked(f.colour, 0.15), point{}, point{x: rulerLength})
	for mm := range rulerLength + 1 {
		length := 1.2
		switch mm % 10 {
		case 0:
			length = 3
			p.text(point{float64(mm), 4.8}, strconv.Itoa(mm), f)
		case 5:
			length = 2.1
		}
		p.line(stroked(f.colour, 0.12), point{x: float64(mm)}, point{float64(mm), length})
	}
}
