package holder

import (
	"math"
	"slices"
	"sort"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// In millimetres.
const (
	bedSize = 180
	// largestPiece leaves the slicer room on the bed for its priming line.
	largestPiece = bedSize - 10
	// jointReach and socketReach are how far a joint and a foot's socket take up the deck along the wall, each way.
	jointReach, socketReach = 12, 7
	// footInset is from a long wall's end to its first foot, and footSpan the most between two.
	footInset, footSpan = 50, 220
)

// stretch is a part of the path, by the lengths at which it begins and ends.
type stretch struct{ from, to float64 }

// printed is a design as divided for a 3D printer. Its lengths are along the path.
type printed struct {
	*Design
	feet []float64
	// dieRest is a socket near the die's end, if that juts beyond the board. It rests on the board or on a leg.
	dieRest []float64
	hasLeg  bool
	joints  []float64
	// pieces begins with the one at the gap, which has two stretches.
	pieces [][]stretch
}

func (d *Design) divide() (*printed, error) {
	p := &printed{Design: d}
	p.placeFeet()
	places := p.jointPlaces()
	fewest := p.jointsFor(places, largestPiece)
	if fewest == nil {
		return nil, Message(func(l engine.Language) string { return l.Say("fitting.bed", "Bed", l.Number(bedSize, 0)) })
	}
	// Shrink the size limit while the number of pieces stays the same, which evens out their lengths.
	p.joints = fewest
	for size := float64(largestPiece); ; size -= 5 {
		joints := p.jointsFor(places, size)
		if len(joints) != len(fewest) {
			break
		}
		p.joints = joints
	}
	for i, from := range p.joints {
		p.pieces = append(p.pieces, []stretch{{from, append(p.joints[1:], p.wallEnd())[i]}})
	}
	// The wall's first stretch shares its deck with the piece that reaches the gap, so they print as one.
	atGap := slices.IndexFunc(p.pieces, func(piece []stretch) bool { return piece[0].to >= p.lastWall().Start+p.lastWall().Straight() })
	first := []stretch{p.pieces[atGap][0], {p.Path[1].Start, p.joints[0]}}
	p.pieces = slices.Concat([][]stretch{first}, p.pieces[:atGap], p.pieces[atGap+1:])
	return p, nil
}

func (p *printed) lastWall() Run { return p.Path[len(p.Ring)] }

// wallEnd is where the printed wall ends. Without a die, the strip's last millimetres have no wall.
func (p *printed) wallEnd() float64 {
	last := p.lastWall()
	if len(p.Fence.Die()) > 0 {
		last = p.Path[len(p.Path)-1]
	}
	return last.Start + last.Straight()
}

// placeFeet gives a short outermost wall one foot in its middle, and a long one a foot near each end.
func (p *printed) placeFeet() {
	half := math.Abs(p.Ring[0].At.X)
	reach := max(half-footInset, 0)
	if reach < socketReach+jointReach {
		reach = 0
	}
	spans := math.Ceil(2 * reach / footSpan)
	for _, run := range p.Path {
		for i := 0.0; i <= spans && p.isOutermost(run); i++ {
			p.feet = append(p.feet, run.Along(layout.Point{})-reach+2*reach*i/max(spans, 1))
		}
	}
	if len(p.Fence.Die()) == 0 {
		return
	}
	board, rest := span(layout.Point{X: -p.Edge, Y: -p.Edge}, layout.Point{X: p.Edge, Y: p.Edge}), p.wallEnd()-socketReach-1
	if board.distanceTo(p.Path[p.runAt(rest)].at(rest)) > 0 {
		p.dieRest, p.hasLeg = []float64{rest}, !board.overlaps(p.behind(rest, socketReach))
	}
}

// behind is the area of deck that a joint or a socket at that length of the path occupies.
func (p *printed) behind(length, reach float64) Rect {
	run := p.Path[p.runAt(length)]
	return span(run.at(length-reach), run.at(length+reach).Plus(run.Facing, -DeckWidth))
}

// jointPlaces lists where a joint would be clear of the bends, the feet and the deck of other runs.
func (p *printed) jointPlaces() (places []float64) {
	for _, run := range p.Path[1:] {
		end := run.Start + run.Straight()
		taken := slices.Concat(p.deckUnder(0, run.Start), p.deckUnder(end, math.Inf(1)))
		for _, socket := range slices.Concat(p.feet, p.dieRest) {
			taken = append(taken, p.behind(socket, socketReach))
		}
		for length := math.Ceil(run.Start + jointReach); length < min(end, p.wallEnd())-jointReach; length++ {
			if !slices.ContainsFunc(taken, p.behind(length, jointReach).overlaps) {
				places = append(places, length)
			}
		}
	}
	return places
}

// jointsFor chooses joints among the places, working back from the wall's end, so that each piece
// is as long as fits a square of that size. It returns nil if some piece cannot fit.
func (p *printed) jointsFor(places []float64, size float64) []float64 {
	if len(places) == 0 {
		return nil
	}
	gap := p.lastWall().Start + p.lastWall().Straight()
	fits := func(from, to float64) bool {
		rects := append(p.deckUnder(from, to), p.behind(from, socketReach), p.behind(to-socketReach, socketReach))
		if from < gap && to >= gap {
			if from == places[0] {
				return false // a ring in one piece would be joined to itself
			}
			rects = append(rects, p.deckUnder(0, places[0])...)
		}
		bounds := boundsOf(rects)
		return max(bounds.Max.X-bounds.Min.X, bounds.Max.Y-bounds.Min.Y) <= size
	}
	var joints []float64
	for to := p.wallEnd(); to > places[0]; to = joints[0] {
		from := places[0]
		if !fits(from, to) {
			// The later a piece begins, the smaller it is. The first needs room for its own two joints.
			i := sort.Search(len(places), func(i int) bool {
				return places[i] >= to || places[i] >= places[0]+2*jointReach && fits(places[i], to)
			})
			if i == len(places) || places[i] > to-2*jointReach {
				return nil
			}
			from = places[i]
		}
		joints = slices.Insert(joints, 0, from)
	}
	return joints
}
