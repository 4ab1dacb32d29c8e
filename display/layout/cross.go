package layout

import (
	"math"

	"pawnlight/engine"
)

// cross is a cross-shaped board, with yellow's arm toward the viewer.
type cross struct {
	engine.Board
	// tip is how many track steps the end of an arm is from the centre.
	tip int
	// step is the distance between track fields: one field, or more where a short
	// track has to go round long homes.
	step float64
}

func crossOf(board engine.Board) cross {
	tip := (board.Track/4 + 1) / 2
	return cross{board, tip, max(1, float64(board.Home+1)/float64(tip))}
}

func crossShape(l *Layout) shape {
	c, below := crossOf(l.board), 0.45
	if l.LEDs(engine.Die.At(0)) != nil {
		below = 4.05
	}
	return shape{placer: c, perField: len(l.LEDs(engine.Track.At(0))), reach: c.reach(), hub: c.hub()}.within(0.45, below)
}

func (c cross) centre(p engine.Place) Point { return c.field(p).middle }

func (c cross) reach() float64 { return float64(c.tip)*c.step + 0.5 }

// hub is half the width of the square in the middle that neither the track nor a home enters.
func (c cross) hub() float64 {
	// A quarter of odd length has no field in the inner corner, and so stays two steps out.
	track := float64(1+c.Track/4%2) * c.step
	return min(track, float64(c.tip)*c.step-float64(c.Home)) - 0.5
}

// Every base fills in the same order, and the pips are in the order of engine.Die. Bases rotated with their seats would make
// the board resemble a swastika.
var (
	baseFields = [engine.BaseSize]span{
		{Point{-0.5, -0.5}, rightward}, {Point{0.5, -0.5}, rightward},
		{Point{0.5, 0.5}, Point{X: -1}}, {Point{-0.5, 0.5}, Point{X: -1}},
	}
	pips = [diePips]Point{{-0.8, -1}, {-0.8, 0}, {-0.8, 1}, {0, 0}, {0.8, -1}, {0.8, 0}, {0.8, 1}}
)

const crossDieDepth = 2.1

func (c cross) field(p engine.Place) span {
	side := quarter(c.Board, p.Seat)
	switch p.Area {
	case engine.Track:
		return c.trackField(int(p.Index))
	case engine.Home:
		return span{Point{Y: float64(c.tip)*c.step - 1 - float64(p.Index)}, Point{Y: -1}}.Turned(side)
	case engine.Centre:
		return span{Point{Y: c.hub() * centroid}, Point{Y: -1}}.Turned(side)
	case engine.Base:
		return c.baseField(p, (c.step+0.5+c.reach())/2)
	default:
		return span{Point{Y: c.reach() + crossDieDepth}.Plus(pips[p.Index], 1), downward}
	}
}

// baseField places one field of a base. away is the distance of the base's middle from both axes, in fields.
func (c cross) baseField(p engine.Place, away float64) span {
	field := baseFields[p.Index]
	return span{Point{-away, away}.Turned(quarter(c.Board, p.Seat)).Plus(field.middle, 1), field.along}
}

// trackField walks a quarter of the track: up the left of one arm, out along the
// next, to that arm's tip. A lap ends on a tip, so a lap that is one field short
// starts one field later. A quarter with an odd length cuts the inner corner.
func (c cross) trackField(index int) span {
	fields := c.Track / 4
	index = (index + c.Track - c.Lap) % c.Track
	side, along := index/fields, index%fields
	toTip := fields - 1 - along
	var cell span
	switch {
	case toTip == 0:
		cell = span{Point{X: float64(-c.tip)}, Point{Y: -1}}
	case along < c.tip-1:
		cell = span{Point{-1, float64(c.tip - along)}, Point{Y: -1}}
	default:
		cell = span{Point{float64(toTip - 1 - c.tip), 1}, Point{X: -1}}
	}
	cell.middle = Point{}.Plus(cell.middle, c.step)
	return cell.Turned(side)
}

// lights puts a single LED at its field's lower right, and several along its
// lower or right edge. One offset for all keeps a run of fields at the strip's pitch.
func (c cross) lights(p engine.Place, leds []LED) []Point {
	const toCorner, toEdge = 0.33, 0.42
	field := c.field(p)
	switch {
	case p.Area == engine.Die:
	case len(leds) == 1:
		field.middle = field.middle.Plus(Point{1, 1}, toCorner)
	default:
		field.middle = field.middle.Plus(Point{math.Abs(field.along.Y), math.Abs(field.along.X)}, toEdge)
	}
	return field.spread(len(leds))
}

func crossMap(spec Spec, board engine.Board, strip *reel) Map {
	leds, order := Map{}, Order(spec.Kind, engine.Ludo, board)
	strip.assign(leds, order[:board.Track], spec.Direction == Anticlockwise)
	strip.assign(leds, order[board.Track:], false)
	return leds
}
