package playtest

import (
	"cmp"
	"math"
	"slices"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// chair is what a player at a fenced board can see: where each LED stands, and where the printed fields are. It uses neither
// the rules nor the program's map.
type chair struct {
	posts []layout.Post
	board engine.Board
	// field is the distance between fields and tip that of an arm's end, in millimetres.
	field, tip float64
	// fields has the track field that each LED faces, if it is that field's light.
	fields map[layout.LED]engine.Place
}

func sitAt(posts []layout.Post, board engine.Board, tipToTip layout.Millimetres) chair {
	rows := (board.Track + 4) / 8
	c := chair{posts: posts, board: board, tip: float64(tipToTip) / 2, fields: map[layout.LED]engine.Place{}}
	c.field = c.tip / float64(rows)
	var quarter []layout.Point
	for y := rows; y > 1; y-- {
		quarter = append(quarter, layout.Point{X: -1, Y: float64(y)})
	}
	for x := 1 + board.Track/4%2; x <= rows; x++ {
		quarter = append(quarter, layout.Point{X: float64(-x), Y: 1})
	}
	quarter = append(quarter, layout.Point{X: float64(-rows)})
	for _, post := range posts {
		nearest := math.Inf(1)
		for i := range board.Track {
			along := (i + board.Track - board.Lap) % board.Track
			if distance, ok := c.sees(post, turn(quarter[along%len(quarter)], along/len(quarter))); ok && distance < nearest {
				nearest, c.fields[post.LED] = distance, engine.Track.At(i)
			}
		}
		if nearest < 0 || math.IsInf(nearest, 1) {
			continue
		}
		// Of the two edges that see a tip's corner, only the near one lights it.
		if lateral := math.Abs(post.At.X*post.Facing.Y - post.At.Y*post.Facing.X); lateral > c.tip-c.field/2 && nearest > 2*c.field {
			delete(c.fields, post.LED)
		}
	}
	return c
}

// sees says how far ahead of an LED a field lies, which counts fields from the centre.
// The two LEDs in a frame's corner look aslant, at the inner corner.
func (c chair) sees(post layout.Post, field layout.Point) (float64, bool) {
	x, y := field.X*c.field-post.At.X, field.Y*c.field-post.At.Y
	inCorner := min(math.Abs(post.At.X), math.Abs(post.At.Y)) > c.tip+0.42*c.field &&
		math.Abs(math.Abs(post.At.X)-math.Abs(post.At.Y)) < math.Hypot(c.posts[0].At.X-c.posts[1].At.X, c.posts[0].At.Y-c.posts[1].At.Y)
	if inCorner {
		return -1, field == layout.Point{X: math.Copysign(1, post.At.X), Y: math.Copysign(1, post.At.Y)}
	}
	ahead := x*post.Facing.X + y*post.Facing.Y
	return ahead, ahead > 0 && math.Abs(x*post.Facing.Y-y*post.Facing.X) <= 0.42*c.field+1e-6
}

func turn(p layout.Point, quarters int) layout.Point {
	for range quarters {
		p = layout.Point{X: -p.Y, Y: p.X}
	}
	return p
}

// sideOf is the seat that an LED stands nearest to. One on a diagonal is nobody's.
func (c chair) sideOf(post layout.Post) (engine.Seat, bool) {
	for quarters, seat := range c.board.Clockwise {
		if at := turn(post.At, 4-quarters); at.Y > math.Abs(at.X)+0.01 {
			return seat, true
		}
	}
	return 0, false
}

// pointedAt decodes white LEDs as the player's card explains them. A home's field lies between two; one that faces no field
// is the base of its side; two on both sides of a pawn's light stand for the LED that the pawn occupies; and four where the
// sides meet are the centre, which is returned as yellow's.
func (c chair) pointedAt(isWhite func(layout.LED) bool, pawns map[engine.Place]engine.Seat, seen still) []engine.Place {
	lit, hidden, flanks := c.whites(isWhite, pawns)
	if c.surroundTheCentre(slices.Concat(lit, hidden, flanks)) {
		return []engine.Place{engine.Centre.Of(engine.Yellow, 0)}
	}
	var places []engine.Place
	for _, post := range lit {
		place, found := c.homeBetween(post, slices.Concat(lit, hidden, flanks))
		if !found {
			place, found = c.fields[post.LED]
		}
		if seat, _ := c.sideOf(post); !found {
			place = engine.Base.Of(seat, 0)
		}
		places = append(places, place)
	}
	// With pawns in the way at both ends, the row is that of the brightest pair.
	rows, brightest := map[engine.Place]Percent{}, engine.Place{}
	for _, post := range hidden {
		if place, found := c.homeBetween(post, hidden); found {
			rows[place] += seen[post.LED].Strength * seen[post.LED].Strength
			if rows[place] > rows[brightest] {
				brightest = place
			}
		}
	}
	if len(rows) > 0 {
		places = append(places, brightest)
	}
	slices.SortFunc(places, func(a, b engine.Place) int {
		return cmp.Or(cmp.Compare(a.Area, b.Area), cmp.Compare(a.Seat, b.Seat), cmp.Compare(a.Index, b.Index))
	})
	return slices.Compact(places)
}

// whites splits the white LEDs into those that stand alone and those that flank pawns' lights. hidden are the LEDs between
// the flanks.
func (c chair) whites(isWhite func(layout.LED) bool, pawns map[engine.Place]engine.Seat) (lit, hidden, flanks []layout.Post) {
	for i, post := range c.posts {
		if !isWhite(post.LED) {
			continue
		}
		lit = append(lit, post)
		var between []layout.Post
		for n, hasPawn := 1, false; ; n++ {
			next := c.posts[(i+n)%len(c.posts)]
			field, faces := c.fields[next.LED]
			_, stands := pawns[field]
			if isWhite(next.LED) && hasPawn {
				hidden, flanks = append(hidden, between...), append(flanks, post, next)
			}
			if isWhite(next.LED) || faces && !stands {
				break
			}
			between, hasPawn = append(between, next), hasPawn || stands
		}
	}
	// A flank may be an LED of the very row that it stands in for.
	lit = slices.DeleteFunc(lit, func(p layout.Post) bool { return slices.Contains(flanks, p) })
	return lit, hidden, flanks
}

// surroundTheCentre reports whether some LEDs include one at each of the four points where two sides meet.
func (c chair) surroundTheCentre(lit []layout.Post) bool {
	if len(lit) < 4 {
		return false
	}
	sideAt := func(i int) engine.Seat {
		if seat, owned := c.sideOf(c.posts[(i+len(c.posts))%len(c.posts)]); owned {
			return seat
		}
		return engine.SeatCount
	}
	corners := map[[2]bool]bool{}
	for i, post := range c.posts {
		if slices.Contains(lit, post) && (sideAt(i) != sideAt(i-1) || sideAt(i) != sideAt(i+1)) {
			corners[[2]bool{post.At.X > 0, post.At.Y > 0}] = true
		}
	}
	return len(corners) == 4
}

// comesBefore reports whether a pawn could go from a to b, two ends of one move.
func (c chair) comesBefore(a, b engine.Place) bool {
	if a.Area != b.Area {
		way := []engine.Area{engine.Base, engine.Track, engine.Home, engine.Centre}
		return slices.Index(way, a.Area) < slices.Index(way, b.Area)
	}
	return (int(b.Index)-int(a.Index)+c.board.Track)%c.board.Track <= engine.Faces
}

func (c chair) homeBetween(post layout.Post, lit []layout.Post) (engine.Place, bool) {
	for quarters, seat := range c.board.Clockwise {
		at, facing := turn(post.At, 4-quarters), turn(post.Facing, 4-quarters)
		// The row is where its line comes to the arm's nearer file of fields.
		row := at.Y + facing.Y*(math.Abs(at.X)-c.field)/math.Abs(facing.X)
		index := int(math.Round((c.tip-row)/c.field)) - 1
		hasTwin := slices.ContainsFunc(lit, func(other layout.Post) bool {
			twin := turn(other.At, 4-quarters)
			return math.Hypot(twin.X+at.X, twin.Y-at.Y) < 0.1
		})
		if math.Abs(facing.X) > 0.5 && hasTwin && index >= 0 && index < c.board.Home {
			return engine.Home.Of(seat, index), true
		}
	}
	return engine.Place{}, false
}
