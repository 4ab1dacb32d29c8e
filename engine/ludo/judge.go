package ludo

import (
	"math/bits"

	"pawnlight/engine"
	"pawnlight/engine/ludo/internal/network"
)

// Every lap is scaled to the same number of spots, so that a network serves every board.
const (
	spots      = 40
	exactSpots = 12 // the fields before the home, where the exact distance matters
	zones      = 8
	ranks      = 3 // the leading pawn on the track, the second, and the rest
	homeFields = 4 // deeper fields are out of the way

	leafletRules, starsRules = 11, 7 // how many inputs describe the rules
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

// shelter is a pawn's protection on the track.
type shelter uint8

const (
	onSafeField shelter = iota
	inBlockade
	inOpenStack // where one roll captures all
	shelters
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

	// Only the network for stars has these.
	inputStarsRules = inputRules + leafletRules
	inputShelter    = inputStarsRules + starsRules
	inputToCentre   = inputShelter + network.Input(shelters)*zones
	inputBlocked    = inputToCentre + maxHome
	inputSixes      = inputBlocked + ranks
)

// judge encodes a state as the network's inputs, and estimates one seat's chance of being the next to finish.
type judge struct {
	net  *network.Network
	seat engine.Seat
	// house is the signals that describe the rules. buffers holds those of each seat.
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
	// Each is zero under Djeco's rules, and zero inputs cost no time.
	for i, value := range [leafletRules]float32{
		float32(r.board.Track-spots) / spots * 2, float32(r.board.Home-minHome) / 2,
		oneIf(!r.sixRollsAgain || r.movesInARow == 1), oneIf(r.tries == 1), oneIf(!r.jumpInHome),
		oneIf(r.mustEnter), oneIf(r.mustClearStart), oneIf(r.mustCapture),
		oneIf(r.captureOwn), oneIf(r.safeStart), oneIf(r.enterOnOne),
	} {
		j.house = signal(j.house, inputRules, i, value)
	}
	if !r.likeStars() {
		return j
	}
	for i, on := range [starsRules]bool{
		!r.features.Centre, !r.features.Stacks, !r.features.SafeStars,
		!r.thirdSixLost, !r.captureRollsAgain, !r.finishRollsAgain, r.blockade,
	} {
		j.house = signal(j.house, inputStarsRules, i, oneIf(on))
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

// describe gives the signals of each contender, the judging seat first. They are valid until the next call.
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

// describeSeat describes contenders[wait], whose turn comes after that many others.
func (j *judge) describeSeat(signals []network.Signal, s *state, contenders []contender, wait int) []network.Signal {
	r, c := s.rules, &contenders[wait]
	// home has a bit for each field of the home on which a pawn is in the others' way.
	var home uint
	for _, p := range s.team(c.seat)[c.waiting+len(c.runners):] {
		if !r.sharesWithOwn(p) {
			home |= 1 << (p - r.lap - 1)
		}
		if p < r.goal {
			signals = signal(signals, inputToCentre, int(r.goal-p-1), 1)
		}
	}
	signals = signal(signals, inputHome, int(home%(1<<homeFields)), 1)
	signals = signal(signals, inputCensus, c.waiting*(maxPawns+1)+len(c.runners), 1)
	signals = signal(signals, inputWait, (len(contenders)-1)*maxSeats+wait, 1)
	signals = signal(signals, inputSide, int(r.progressAt(j.seat, r.starts[c.seat]))*maxSeats/r.track, 1)
	signals = signal(signals, inputTries, 0, oneIf(r.tries > 1 && s.needsToEnter(c.seat)))
	signals = signal(signals, inputSixes, 0, oneIf(r.likeStars() && wait == 0 && s.sixes == sixesPlayed))
	for i, p := range c.runners {
		rank, spot := min(len(c.runners)-1-i, ranks-1), r.spot(p)
		signals = signal(signals, inputSpot, rank*spots+spot, 1)
		if r.lap-p < progress(six) {
			signals = signal(signals, inputHoming, min(rank, 1)*(engine.Faces+1)+r.homingRolls(p, home), 1)
		}
		if r.blockade {
			signals = signal(signals, inputBlocked, rank, s.blockedShare(c.seat, p))
		}
		if kind, ok := s.shelterAt(c.seat, p); ok {
			signals = signal(signals, inputShelter, int(kind)*zones+spot*zones/spots, 1)
			if kind != inOpenStack {
				continue
			}
		}
		for kind, level := range j.threatsTo(r, contenders, wait, p) {
			signals = signal(signals, inputThreat, kind*zones+spot*zones/spots, level)
		}
	}
	return signals
}

func (s *state) shelterAt(seat engine.Seat, p progress) (shelter, bool) {
	switch r := s.rules; {
	case r.isSafe(r.field(seat, p)):
		return onSafeField, true
	case !r.features.Stacks || s.countAt(seat, p) < 2:
		return 0, false
	case r.blockade:
		return inBlockade, true
	default:
		return inOpenStack, true
	}
}

// blockedShare is the share of the die's faces that a blockade denies to a pawn at p.
func (s *state) blockedShare(seat engine.Seat, p progress) float32 {
	free := progress(six)
	for free > 0 && s.blockaded(seat, step{p, p + free}) {
		free--
	}
	return 1 - float32(free)/engine.Faces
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
	reach := min(int(p)+engine.Faces-int(r.lap), int(r.end-r.lap))
	if !r.jumpInHome {
		reach = min(reach, bits.TrailingZeros(home))
	}
	return bits.OnesCount((1<<reach - 1) &^ home)
}

func (j *judge) threatsTo(r *rules, contenders []contender, owner int, p progress) (levels [threats]float32) {
	if r.isSafeFor(contenders[owner].seat, p) {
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
		for i, from := range hunter.runners {
			switch gap := target - from; {
			case from >= target, i > 0 && from == hunter.runners[i-1]:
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
