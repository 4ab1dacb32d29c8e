package holder

import (
	"math"
	"slices"

	"pawnlight/display/layout"
)

// Role is what a run of the strip is for.
type Role uint8

// The roles, in the order of a Path.
const (
	// Input is the stiff joint, and the dark LEDs before the fence's first. It has no wall.
	Input Role = iota
	// Wall is a side of the fence.
	Wall
	// Die leads away from the gap. Without a die it is the strip's last few millimetres, or missing.
	Die
)

// Run is a straight part of the strip, with the bend that follows it.
type Run struct {
	Role     Role
	From, To layout.Point
	// Way is the direction of the strip's arrows, and Facing that of its light.
	Way, Facing layout.Point
	// Start is the length of the path before From.
	Start float64
	// Lip is how far the lip juts out over the strip's face.
	Lip   float64
	Posts []layout.Post
	Bend  Bend
}

// Bend is an arc of the strip's face. The last run's may be zero.
type Bend struct {
	Centre layout.Point
	Radius float64
	// Turn is in radians, and positive if clockwise.
	Turn float64
}

// Length is that of the arc.
func (b Bend) Length() float64 { return b.Radius * math.Abs(b.Turn) }

// setback is how far from the sharp corner the arc begins.
func (b Bend) setback() float64 { return b.Radius * math.Tan(math.Abs(b.Turn)/2) }

// saving is how much shorter the arc is than the sharp corner.
func (b Bend) saving() float64 { return 2*b.setback() - b.Length() }

// Straight is the length from From to To.
func (r Run) Straight() float64 { return distance(r.From, r.To) }

// End is the length of the path up to the end of the run's bend.
func (r Run) End() float64 { return r.Start + r.Straight() + r.Bend.Length() }

// Along is the length of the path up to a point on the straight part.
func (r Run) Along(p layout.Point) float64 { return r.Start + dot(minus(p, r.From), r.Way) }

func (r Run) at(length float64) layout.Point { return r.From.Plus(r.Way, length-r.Start) }

// In millimetres.
const (
	usualRadius, tightRadius = 2, 1.5
	// tieGap is from the input's sleeve to the cable tie.
	tieGap = 6
)

// maxDarkLEDs is how many LEDs before the fence's first the deck has room for.
const maxDarkLEDs = 2

// roundedRing gives the fence's corners their bends, clockwise from the gap. Bends are shorter
// than corners, so the outermost walls move outward until the ring has the strip's length again.
func roundedRing(walls []layout.Wall) []Corner {
	ring, saved := make([]Corner, len(walls)), 0.0
	for i, wall := range walls {
		before := walls[(i+len(walls)-1)%len(walls)]
		bend := Bend{Radius: usualRadius, Turn: angleBetween(toward(before.From, before.To), toward(wall.From, wall.To))}
		if slices.ContainsFunc(slices.Concat(before.Posts, wall.Posts), func(post layout.Post) bool {
			return distance(post.At, wall.From) < ledWidth/2.0+bend.setback()-slack
		}) {
			bend.Radius = tightRadius
		}
		ring[i], saved = Corner{wall.From, bend.Radius}, saved+bend.saving()
	}
	// Each of the four walls that moves lengthens its two neighbours.
	reach, growth := walls[0].From.Y, saved/8
	for i := range ring {
		for _, axis := range []*float64{&ring[i].At.X, &ring[i].At.Y} {
			if math.Abs(*axis) > reach-slack {
				*axis += math.Copysign(growth, *axis)
			}
		}
	}
	return ring
}

// runsAnticlockwise reports whether most LED numbers fall along the posts. A calibrated fence may have any order.
func runsAnticlockwise(posts []layout.Post) bool {
	rising := 0
	for i, post := range posts[1:] {
		if post.LED > posts[i].LED {
			rising++
		}
	}
	return 2*rising < len(posts)-1
}

// routeStrip sets Ring, Path and Tie.
func (d *Design) routeStrip() {
	d.Ring = roundedRing(d.Fence.Walls())
	posts, spacing, gap := d.Fence.Posts(), d.spacing(), d.Ring[0]
	// The LEDs of yellow's wall keep their planned positions, and the others follow at the strip's pitch.
	toFirstLED, quartersToFacing := gap.At.X-posts[0].At.X, 1
	if runsAnticlockwise(posts) {
		slices.Reverse(posts)
		slices.Reverse(d.Ring[1:])
		toFirstLED, quartersToFacing = spacing+Bend{Radius: gap.Radius, Turn: math.Pi / 2}.saving()-toFirstLED, 3
	}
	way := toward(gap.At, d.Ring[1].At)
	outward := way.Turned(4 - quartersToFacing)
	dark := float64(min(max(posts[0].LED, 0), maxDarkLEDs))
	posts = append(posts, d.Fence.Die()...)

	// The input turns outward right at the first LED's edge: straight on, it would hide the die.
	turn := Corner{gap.At.Plus(way, toFirstLED-ledWidth/2.0-usualRadius), usualRadius}
	inputEnd := Corner{At: turn.At.Plus(outward, usualRadius+JointLength+dark*spacing)}
	beyondDie := Corner{At: gap.At.Plus(way, -spacing*float64(len(d.Fence.Die())+1))}
	d.Path = runsThrough(slices.Concat([]Corner{inputEnd, turn}, d.Ring[1:], []Corner{gap, beyondDie}), quartersToFacing)
	d.Path[0].Role, d.Path[len(d.Path)-1].Role = Input, Die
	d.Tie = inputEnd.At.Plus(outward, tieGap)

	first := d.Path[1].Start + ledWidth/2.0
	for i, post := range posts {
		length := first + float64(i)*spacing
		run := &d.Path[d.runAt(length)]
		run.Posts = append(run.Posts, layout.Post{At: run.at(length), Facing: run.Facing, LED: post.LED})
	}
	d.cutStrip(first + (float64(len(posts))-0.5)*spacing)
}

// runsThrough joins the corners by runs of wall.
func runsThrough(corners []Corner, quartersToFacing int) []Run {
	runs := make([]Run, len(corners)-1)
	from, start := corners[0].At, 0.0
	for i, corner := range corners[1:] {
		way := toward(corners[i].At, corner.At)
		run := Run{Role: Wall, From: from, To: corner.At, Way: way, Facing: way.Turned(quartersToFacing), Start: start}
		if i+1 < len(runs) {
			next := toward(corner.At, corners[i+2].At)
			run.Bend = Bend{Radius: corner.Radius, Turn: angleBetween(way, next)}
			run.To, from = corner.At.Plus(way, -run.Bend.setback()), corner.At.Plus(next, run.Bend.setback())
			run.Bend.Centre = run.To.Plus(way.Turned(1), math.Copysign(corner.Radius, run.Bend.Turn))
		}
		runs[i], start = run, run.End()
	}
	return runs
}

// runAt is the index of the run in which a length of the path ends.
func (d *Design) runAt(length float64) int {
	return slices.IndexFunc(d.Path, func(r Run) bool { return length <= r.End() })
}

// cutStrip ends the path at a length, which may lie in a bend.
func (d *Design) cutStrip(length float64) {
	d.Path = d.Path[:d.runAt(length)+1]
	last := &d.Path[len(d.Path)-1]
	if inBend := length - last.Start - last.Straight(); inBend > 0 {
		last.Bend.Turn = math.Copysign(inBend/last.Bend.Radius, last.Bend.Turn)
	} else {
		last.To, last.Bend = last.at(length), Bend{}
	}
}

// Posts lists the LEDs where the holder has them, in the strip's order, with the die's last.
func (d *Design) Posts() []layout.Post {
	var posts []layout.Post
	for _, run := range d.Path {
		posts = append(posts, run.Posts...)
	}
	return posts
}
