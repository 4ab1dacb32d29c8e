package calibrate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pawnlight/cmd/pawnlight/internal/rig"
	"pawnlight/engine"
	"pawnlight/hw"
)

// usualReach covers a whole 5 m reel of 60 LEDs a metre. Driving more LEDs than
// there is any sign of would only use up the budget, and dim those that exist.
const usualReach = 320

func (j Job) brief(board *rig.Rig) (brief, error) {
	ways, err := j.ways(board.Page.TakesInput())
	wanted := max(usualReach, 2*j.Wiring.Strip.Count)
	b := brief{
		strip:          j.Wiring.Strip,
		reach:          min(wanted, board.Strip.Capacity(hw.RGB)),
		reachWithWhite: min(wanted, board.Strip.Capacity(hw.RGBW)),
		board:          j.Wiring.Board,
		perField:       j.Settings.Layout.PerField,
		ways:           ways,
	}
	// A button that the last calibration did not find is asked for again.
	for button, pin := range j.Settings.Buttons {
		b.buttons[button] = max(pin, j.Wiring.Buttons[button])
	}
	return b, err
}

// ways lists what the maker may choose from, beginning with the layout in force.
func (j Job) ways(canClick bool) ([]way, error) {
	layouts := j.Wiring.Layouts
	kind := cmp.Or(layouts[j.Settings.Setup().Game], layouts[engine.Ludo], layouts[engine.Draughts]).Kind()
	if j.onlyKind != nil {
		kind = *j.onlyKind
	}
	all := slices.Clone(buttonWays)
	if canClick {
		all = append(all, way{kind, byClicks})
	}
	first := slices.IndexFunc(all, func(w way) bool { return w.kind == kind })
	ways := slices.DeleteFunc(slices.Concat(all[first:], all[:first]), func(w way) bool {
		return (j.onlyKind != nil || j.onlyMethod != nil) && w.kind != kind || j.onlyMethod != nil && w.method != *j.onlyMethod
	})
	switch {
	case len(ways) > 0:
		return ways, nil
	case *j.onlyMethod == byClicks:
		return nil, errors.New("clicks need the page on the board's own loopback: add --listen 127.0.0.1:8080, and reach it from another machine with ssh -L 8080:127.0.0.1:8080")
	default:
		return nil, fmt.Errorf("a %s has no corners to go by: use --by fields or --by clicks", kind)
	}
}
