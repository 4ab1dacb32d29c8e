package settings

import (
	"fmt"
	"slices"

	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/settings/ledmap"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// takeLayouts uses each game's calibrated layout, unless a flag or a later edit asks for another.
func (s *InForce) takeLayouts(m *ledmap.Map) {
	flagged := s.Layout.Kind
	for game, learned := range m.Layouts {
		if learned == nil || s.flags[config.LayoutKey] != "" && flagged != learned.Kind() || s.isOverridden(m, learned) {
			continue
		}
		fitted, err := s.PlanFrom(learned, s.Layout, func(spec layout.Spec, board engine.Board) (set layout.Set, err error) {
			set[game], err = ledmap.Refit(learned, board, spec.Measures)
			return set, err
		})
		if err != nil {
			s.Misfit, s.Layout.Kind = m.File.Fault("ludo.layout", err), learned.Kind()
			s.warn(fmt.Sprintf("%v; a regular %s stands in", s.Misfit, learned.Kind()))
			continue
		}
		s.Layouts[game], s.Learned[game] = fitted[game], true
	}
}

// isOverridden reports whether a key edited since calibration redefines this game's layout, or gives its LEDs to the other
// game.
func (s *InForce) isOverridden(m *ledmap.Map, learned *layout.Layout) bool {
	spec := s.AsWritten.Layout
	regular, _ := s.AsWritten.Plan(spec) // a layout that cannot be built has no LEDs to overlap
	if !spec.Kind.Shows(learned.Game()) && !ledmap.Overlap(learned, regular[:]...) {
		return false
	}
	namesAMap := slices.ContainsFunc(m.Layouts[:], func(l *layout.Layout) bool { return l != nil && l.Kind() == spec.Kind })
	return slices.ContainsFunc(config.LayoutKeys(), func(key string) bool {
		return (key != config.LayoutKey || !namesAMap) && s.editedAfterCalibration(m, key)
	})
}

// addRegularLayouts gives the games that are not calibrated the layout of the settings. If the other game is calibrated,
// that layout must have LEDs of its own and must not be a ring, which is only the default and may not exist. A calibrated
// ring or frame shows draughts if nothing else does.
func (s *InForce) addRegularLayouts() error {
	spec := s.Layout
	regular, err := s.Plan(spec)
	if ludo := regular[engine.Ludo]; ludo != nil && s.Strip.Count > 0 && s.Strip.Count < ludo.Count() {
		// A fence can show the roll without a die, so its strip may end with the last wall.
		spec.NoDie = true
		regular, err = s.Plan(spec)
	}
	if err != nil {
		return s.BlameLayout(err)
	}
	learned := s.Layouts
	for game, l := range regular {
		switch {
		case learned[game] != nil, spec.Kind == layout.Frame && learned[engine.Ludo] != nil:
		case learned == layout.Set{}, s.Misfit != nil, spec.Kind != layout.Ring && !ledmap.Overlap(l, learned[:]...):
			s.Layouts[game] = l
		}
	}
	if s.Layouts[engine.Draughts] == nil {
		s.Layouts[engine.Draughts] = learned[engine.Ludo].Draughts()
		s.Learned[engine.Draughts] = s.Layouts[engine.Draughts] != nil
	}
	return nil
}

// settleCount makes the strip as long as the layouts need. It fails if the settings explicitly give a shorter one.
func (s *InForce) settleCount() error {
	stated := s.Strip.Count > 0 && s.Strip.Count == s.AsWritten.Strip.Count
	if err := s.Strip.Check(); err != nil && s.Strip.Count > 0 && !stated {
		s.warn(fmt.Sprintf("%s: %v; until then only the LEDs of the layout are driven", s.MapPath, err))
		s.Strip.Count = 0
	}
	for _, l := range s.Layouts {
		switch {
		case l == nil || l.Count() <= s.Strip.Count:
		case stated:
			return s.Blame(fmt.Errorf("the %s layout needs %d LEDs, but the strip has %d: correct the count, or choose another layout",
				l.Kind(), l.Count(), s.Strip.Count), config.CountKey)
		default:
			s.Strip.Count = l.Count()
		}
	}
	return s.CheckStrip()
}

// CanShow says why the layouts cannot show a game under these rules, if they cannot.
func (s *InForce) CanShow(rules engine.Rules) error {
	lights := s.Layouts[rules.Game()]
	if lights == nil {
		return s.Layouts.Check(rules.Game())
	}
	needs, has := rules.Board(), lights.Board()
	if has.Lap = needs.Lap; rules.Game() == engine.Ludo && needs != has {
		return fmt.Errorf("it is played on a board with %s, and the lights are laid out for %s", describe(needs), describe(has))
	}
	return nil
}

func describe(board engine.Board) string {
	c := board.Clockwise
	return fmt.Sprintf("track=%d home=%d colours=%s,%s,%s,%s", board.Track, board.Home, c[0], c[1], c[2], c[3])
}
