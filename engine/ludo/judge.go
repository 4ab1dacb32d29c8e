package ludo

import (
	_ "embed" // for the weights
	"math/bits"
	"sync"

	"pawnlight/engine"
	"pawnlight/engine/ludo/internal/network"
)

// weights is written by TestFit, and must be fitted again when an input changes.
//
//go:embed weights.bin
var weights []byte

var fitted = sync.OnceValue(func() *network.Network {
	var net network.Network
	if err := net.UnmarshalBinary(weights); err != nil {
		panic(err) // The build is broken, and every test of the bot says so.
	}
	return &net
})

// Any lap is scaled to the same spots, so that one network serves every board.
const (
	spots      = 40
	exactSpots = 12 // the fields before the home, where the exact distance matters
	zones      = 8
	ranks      = 3 // the leading pawn on the track, the second, and the rest
	homeFields = 4 // deeper fields are out of the way
)

// threat is a way in which a pawn may be captured.
type threat uint8

const (
	nearFirst  threat = iota // one roll away, by a seat that moves before the pawn's own
	nearForced               // the same, weighted by how few other pawns that seat could move
	nearLater                // one roll away, but the pawn can run first
	nearJudge                // one roll away, by the seat that judges
	twoRolls
	further
	onStart   // on the start field of a seat with pawns to enter
	pastStart // one roll past such a field
	threats
)

// The first input of each group.
const (
	inputSpot   network.Input = 0
	inputThreat               = inputSpot + ranks*spots
	inputHome                 = inputThreat + network.Input(threats)*zones
	inputCensus               = inputHome + 1<<homeFields
	inputWait                 = inputCensus + (maxPawns+1)*(maxPawns+1)
	inputSide                 = inputWait + maxSeats*maxSeats
	inputTries                = inputSide + maxSeats
	inputHoming               = inputTries + 1
	inputRules                = inputHoming + 2*(engine.Faces+1)
)

// judge estimates one seat's chance of taking the next place.
type judge struct {
	net  *network.Network
	seat engine.Seat
	// house is the signals of the rules, and buffers is reused for those of the seats.
	house   []network.Signal
	buffers [maxSeats][]network.Signal
}

// contender is a seat that has not finished.
type contender struct {
	seat    engine.Seat
	waiting int
	// runners is the pawns on the track.
	runners []progress
}

func newJudge(net *network.Network, r *rules, seat engine.Seat) *judge {
	j := &judge{net: net, seat: seat}
	// Each is zero under Djeco's rules, which so cost nothing.
	for i, value := range []float32{
		float32(r.board.Track-spots) / spots * 2, float32(r.board.Home-minHome) / 2,
		oneIf(!r.sixRollsAgain || r.movesInARow == 1), oneIf(r.tries == 1), oneIf(!r.jumpInHome),
		oneIf(r.mustEnter), oneIf(r.mustClearStart), oneIf(r.mustCapture),
		oneIf(r.captureOwn), oneIf(r.safeStart), oneIf(r.enterOnOne),
	} {
		j.house = signal(j.house, inputRules, i, value)
	}
	return j
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

func signal(signals []network.Signal, group network.Input, index int, value float32) []network.Signal {
	if value == 0 {
		return signals
	}
	return append(signals, network.Signal{Input: group + network.Input(index), Value: value})
}

func (j *judge) chance(s *state) float32 { return j.net.Chance(j.describe(s)) }

// describe gives the signals of each contender, the judging seat first. They are
// good until the next call.
func (j *judge) describe(s *state) [][]network.Signal {
	var room [maxSeats]contender
	contenders := room[:0]
	for seat := s.turn; len(contenders) == 0 || seat != s.turn; seat = s.order.after(seat) {
		if !s.finished(seat) {
			contenders = append(contenders, s.contender(seat))
		}
	}
	described := 1
	for wait := range contenders {
		slot := 0
		if contenders[wait].seat != j.seat {
			slot = described
			described++
		}
		j.buffers[slot] = j.describeSeat(append(j.buffers[slot][:0], j.house...), s, contenders, wait)
	}
	return j.buffers[:described]
}

func (s *state) contender(seat engine.Seat) contender {
	waiting := s.waiting(seat)
	runners := s.team(seat)[waiting:]
	for len(runners) > 0 && s.rules.inHome(runners[len(runners)-1]) {
		runners = runners[:len(runners)-1]
	}
	return contender{seat, waiting, runners}
}

// describeSeat describes the contender that has wait turns to wait.
func (j *judge) describeSeat(signals []network.Signal, s *state, contenders []contender, wait int) []network.Signal {
	r, c := s.rules, &contenders[wait]
	var home uint
	for _, p := range s.team(c.seat)[c.waiting+len(c.runners):] {
		home |= 1 << (p - r.lap - 1)
	}
	signals = signal(signals, inputHome, int(home%(1<<homeFields)), 1)
	signals = signal(signals, inputCensus, c.waiting*(maxPawns+1)+len(c.runners), 1)
	signals = signal(signals, inputWait, (len(contenders)-1)*maxSeats+wait, 1)
	signals = signal(signals, inputSide, int(r.progressAt(j.seat, r.starts[c.seat]))*maxSeats/r.track, 1)
	signals = signal(signals, inputTries, 0, oneIf(r.tries > 1 && s.needsToEnter(c.seat)))
	for i, p := range c.runners {
		rank, spot := min(len(c.runners)-1-i, ranks-1), r.spot(p)
		signals = signal(signals, inputSpot, rank*spots+spot, 1)
		if r.lap-p < progress(six) {
			signals = signal(signals, inputHoming, min(rank, 1)*(engine.Faces+1)+r.homingRolls(p, home), 1)
		}
		for kind, level := range j.threatsTo(r, contenders, wait, p) {
			signals = signal(signals, inputThreat, kind*zones+spot*zones/spots, level)
		}
	}
	return signals
}

func (g *geometry) spot(p progress) int {
	if left := int(g.lap - p); left < exactSpots {
		return spots - 1 - left
	}
	return int(p-start) * (spots - exactSpots) / (int(g.lap) - exactSpots)
}

// homingRolls counts the faces that take a pawn to a free field of a home, whose
// taken fields are the bits of home.
func (r *rules) homingRolls(p progress, home uint) int {
	reach := min(int(p)+engine.Faces-int(r.lap), r.board.Home)
	if !r.jumpInHome {
		reach = min(reach, bits.TrailingZeros(home))
	}
	return bits.OnesCount((1<<reach - 1) &^ home)
}

func (j *judge) threatsTo(r *rules, contenders []contender, owner int, p progress) (levels [threats]float32) {
	if p == start && r.safeStart {
		return levels
	}
	const roll = progress(six)
	field := r.field(contenders[owner].seat, p)
	for wait := range contenders {
		hunter := &contenders[wait]
		target := r.progressAt(hunter.seat, field)
		if wait == owner || target > r.lap {
			continue
		}
		// A seat with few pawns on the track has more tries, and fewer other moves.
		switch eager := oneIf(hunter.waiting > 0) / float32(1+len(hunter.runners)); {
		case target == start:
			levels[onStart] += eager
		case target <= start+roll:
			levels[pastStart] += eager
		}
		for _, from := range hunter.runners {
			switch gap := target - from; {
			case from >= target:
			case gap > 2*roll:
				levels[further] += float32(roll) / float32(gap)
			case gap > roll:
				levels[twoRolls] += 0.5
			case hunter.seat == j.seat && wait < owner:
				levels[nearJudge]++
			case wait < owner:
				levels[nearFirst] += 0.5
				levels[nearForced] += 1 / float32(len(hunter.runners))
			default:
				levels[nearLater]++
			}
		}
	}
	return levels
}
