package settings

import (
	"cmp"
	"fmt"

	"pawnlight/cmd/pawnlight/internal/settings/chosen"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/settings/ledmap"
	"pawnlight/engine"
)

// wire applies the calibrated map to the settings, and builds the layouts.
func (s *InForce) wire() error {
	m := s.ledMap
	if s.Damage != nil && m != nil {
		s.warn(s.Damage.Error() + "; the last calibration stands in until that is mended")
	} else if s.Damage != nil {
		s.warn(s.Damage.Error() + "; the settings stand in until that is mended")
	}
	if s.unmapped = s.Config; m != nil {
		s.MapPath, s.Warnings = m.File.Path(), append(s.Warnings, m.File.Warnings()...)
		s.takeButtons(m)
		s.takeStrip(m)
		s.takeLayouts(m)
	}
	if err := s.addRegularLayouts(); err != nil {
		return err
	}
	pieces := chosen.PiecesKey(engine.Ludo)
	if ludo := s.Layouts[engine.Ludo]; ludo != nil && ludo.Kind().IsFence() && s.chosen[pieces] == "" {
		s.Setup.WoodenPawns[engine.Ludo] = true // a fence stands on a real board, with real pawns
	}
	if s.Layouts[s.Setup.Game] == nil {
		s.Setup.Game = cmp.Or(s.Layouts[:]...).Game()
	}
	if s.Learned[s.Setup.Game] {
		s.Layout.Kind = s.Layouts[s.Setup.Game].Kind()
	}
	s.Decided = s.Config
	return s.settleCount()
}

// editedAfterCalibration reports whether a key was edited after calibration and so overrides the map, and warns of that.
func (s *InForce) editedAfterCalibration(m *ledmap.Map, key string) bool {
	edited := s.AsWritten.EditedSince(m.CalibratedWith, key)
	if edited {
		s.warn(fmt.Sprintf("%s was edited after calibration, so the settings overrule %s there: calibrate again, or remove that key", key, s.MapPath))
	}
	return edited
}

func (s *InForce) takeButtons(m *ledmap.Map) {
	warnings := s.Warnings
	for button, pin := range m.Buttons {
		if key := config.PinKey(engine.Button(button)); m.File.Has(key) && pin != s.Buttons[button] && !s.editedAfterCalibration(m, key) {
			s.Buttons[button] = pin
		}
	}
	if s.Buttons.Doubled(s.Buzzer) {
		s.Buttons, s.Warnings = s.AsWritten.Buttons, warnings
		s.warn(fmt.Sprintf("the settings give a pin of %s another use, so all pins are as in the settings: calibrate again", s.MapPath))
	}
}

func (s *InForce) takeStrip(m *ledmap.Map) {
	strip := &s.Strip
	if m.Count != 0 && m.Count != strip.Count && (strip.Count == 0 || !s.editedAfterCalibration(m, config.CountKey)) {
		strip.Count = m.Count
	}
	if m.File.Has(config.OrderKey) && m.Order != strip.Order && !s.editedAfterCalibration(m, config.OrderKey) &&
		(m.Order.HasWhite() == strip.Order.HasWhite() || !s.editedAfterCalibration(m, config.RGBWKey)) {
		strip.Order = m.Order
	}
}
