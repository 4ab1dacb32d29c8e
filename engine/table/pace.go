package table

import (
	"time"

	"pawnlight/engine"
)

// These follow the speed setting.
const (
	tumbleTime   = 600 * time.Millisecond
	fieldTime    = 250 * time.Millisecond // slow enough for a child to count along
	squareTime   = 500 * time.Millisecond // long enough to follow a file and a rank
	runBackTime  = 1200 * time.Millisecond
	runBackField = 80 * time.Millisecond
	flourishTime = 700 * time.Millisecond
	noMoveTime   = 450 * time.Millisecond
	botRollPause = 400 * time.Millisecond
	announceTime = 900 * time.Millisecond
)

// These do not.
const (
	wakingTime    = 1200 * time.Millisecond
	rollTime      = 500 * time.Millisecond // no press shortens it
	storePatience = 2 * time.Second
	restTime      = 400 * time.Millisecond // a choice is seen this long before DICE takes it
	tapTime       = 300 * time.Millisecond // a button that is down for longer is being held
	countTime     = 250 * time.Millisecond // the least from one counted field to the next
	lastFieldTime = 700 * time.Millisecond
	overshootTime = 2 * time.Second // from a child's last field until DICE means something else
	lingerTime    = 3 * time.Second // without a seat's tap, from a result until one joins or leaves
	holdTime      = 700 * time.Millisecond
	menuHoldTime  = 3 * time.Second         // on a one-button board
	tourTime      = 9500 * time.Millisecond // for the whole position
	longestStop   = 2 * time.Second
	cheerTime     = 4 * time.Second
	menuPatience  = 30 * time.Second
	offPatience   = time.Minute
	noticeTime    = 30 * time.Second // of a fault that has no mending
	dimAfter      = 5 * time.Minute
	sleepAfter    = 15 * time.Minute
)

// cue is one scene of an animation.
type cue struct {
	scene  engine.Scene
	length time.Duration
	played
	// steady is set if no press hurries it, and replay if the move is only shown again.
	steady, replay bool
}

func (move played) as(scene engine.Scene, length time.Duration) cue {
	return cue{scene: scene, length: length, played: move}
}

func travelTime(route engine.Route) time.Duration {
	if route.Path[0].Area == engine.Square {
		return time.Duration(len(route.Path)) * squareTime
	}
	return time.Duration(len(route.Path)-1) * fieldTime
}

func captureTime(route engine.Route) time.Duration {
	if back := route.Taken[0].Back; len(back) > 0 {
		return engine.SwellTime + min(runBackTime, time.Duration(len(back)+2)*runBackField)
	}
	return time.Duration(len(route.Taken)) * squareTime
}

// perform lists the scenes that show a move.
func perform(move played, speed engine.Speed) []cue {
	route := move.route
	if len(route.Path) == 0 {
		return []cue{move.as(engine.SceneNoMove, speed.Paced(noMoveTime))}
	}
	cues := []cue{move.as(engine.SceneMove, speed.Paced(travelTime(route)))}
	if len(route.Taken) > 0 {
		cues = append(cues, move.as(engine.SceneCapture, speed.Paced(captureTime(route))))
	}
	cameHome := route.Path[0].Area != engine.Home && route.Path[len(route.Path)-1].Area == engine.Home
	if cameHome || route.Crowns {
		cues = append(cues, move.as(engine.SceneFlourish, speed.Paced(flourishTime)))
	}
	return cues
}

// Duration is how long the board animates one legal step, a roll or a move,
// if nobody hurries it.
func Duration(state engine.State, move engine.Move, speed engine.Speed) time.Duration {
	if state.Phase() == engine.Rolling {
		return speed.Paced(tumbleTime) + rollTime
	}
	var total time.Duration
	for _, cue := range perform(played{state, state.Route(move)}, speed) {
		total += cue.length
	}
	return total
}
