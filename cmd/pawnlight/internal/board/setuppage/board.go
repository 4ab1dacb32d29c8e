package setuppage

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"pawnlight/cmd/pawnlight/internal/board/loop"
	"pawnlight/cmd/pawnlight/internal/settings"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// shownMeasures are the board's measures, with those that were not given filled in as the fence assumed them.
func (v *visit) shownMeasures() layout.Measures {
	if ludo := v.settings.Layouts[engine.Ludo]; ludo != nil && ludo.Fence() != nil {
		return ludo.Fence().Measures().OrUsual()
	}
	return v.settings.Layout.Measures.OrUsual()
}

func (v *visit) boardFields() []field {
	measures := v.shownMeasures()
	length := func(key layout.Measure, label string, value layout.Millimetres) field {
		return field{Key: string(key), Label: label, Value: v.Number(float64(value), -1)}
	}
	kinds := []layout.Kind{layout.Outline, layout.Frame, layout.Ring, layout.Cross, layout.Track, layout.Grid}
	return []field{
		{
			Key: config.LayoutKey, Label: v.Say("setup.layout"), Value: v.settings.Layout.Kind.String(),
			Options: optionsOf(kinds, func(k layout.Kind) string { return v.Say("name.layout." + k.String()) }),
		},
		length(layout.SizeMeasure, v.Say("setup.size_mm"), measures.Size),
		length(layout.LudoMeasure, v.Say("setup.ludo_mm"), measures.Ludo),
		length(layout.DraughtsMeasure, v.Say("setup.draughts_mm"), measures.Draughts),
		length(holder.ThicknessKey, v.Say("setup.thickness_mm"), v.settings.Thickness),
		numberField(string(layout.PitchMeasure), v.Say("setup.pitch"), int(measures.Pitch), 30, 48, 60, 72, 74, 96, 100, 144),
	}
}

// trackFields are what picking a kind of board sets.
func (v *visit) trackFields() []field {
	board := v.settings.Board()
	return []field{
		numberField(config.TrackKey, v.Say("setup.track"), board.Track, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64),
		numberField(config.HomeKey, v.Say("setup.home"), board.Home, 4, 5, 6),
		{Key: config.LapKey, Label: v.Say("setup.short_lap"), Value: strconv.FormatBool(board.Lap < board.Track), Options: onOff},
	}
}

// colours is the field for the pawns' colours. Its value is four of its options, separated by commas.
func (v *visit) colours() field {
	f := field{Key: config.ColoursKey, Label: v.Say("setup.colours"), Value: config.Commas(config.ColoursOf(v.settings.Board(), v.settings.Setup.Colours))}
	for colour := range engine.Colour(engine.ColourCount) {
		f.Options = append(f.Options, option{colour.String(), v.Say("name.colour." + colour.String())})
	}
	return f
}

// typedKeys parses the board's fields in the request. Its error is a refusal that lists every invalid one.
func (v *visit) typedKeys() (config.Keys, error) {
	_ = v.r.ParseForm() // what cannot be read is left out
	fields := slices.Concat(v.boardFields(), v.trackFields(), []field{v.colours(), v.book(engine.Ludo)})
	keys, measures := config.Keys{}, v.settings.Layout.Measures
	lengths := map[layout.Measure]*layout.Millimetres{layout.SizeMeasure: &measures.Size, layout.LudoMeasure: &measures.Ludo, layout.DraughtsMeasure: &measures.Draughts}
	var wrong []refusal
	for key := range v.r.Form {
		value, i := v.r.Form.Get(key), slices.IndexFunc(fields, func(f field) bool { return f.Key == key })
		if i >= 0 && fields[i].Options == nil {
			length, err := strconv.ParseFloat(strings.TrimSpace(strings.Replace(value, ",", ".", 1)), 64)
			if err != nil || !(length > 0 && length < 1e6) {
				wrong = append(wrong, refusal{Key: key, Message: v.Say("setup.not_a_length")})
			} else if into := lengths[layout.Measure(key)]; into != nil {
				*into = layout.Millimetres(length)
			} else if fault, ok := errors.AsType[holder.Message](holder.CheckThickness(layout.Millimetres(length))); ok {
				wrong = append(wrong, refusal{Key: key, Message: fault.In(v.Language)})
			}
			value = strconv.FormatFloat(length, 'f', -1, 64)
		} else if i < 0 || key != config.ColoursKey && !fields[i].offers(value) {
			wrong = append(wrong, refusal{Key: key, Message: v.Say("setup.not_offered")})
		}
		keys[key] = value
	}
	for _, fault := range measures.Faults() {
		wrong = append(wrong, v.measureRefusal(fault, keys))
	}
	if len(wrong) == 0 {
		return keys, nil
	}
	slices.SortStableFunc(wrong, func(a, b refusal) int { return cmp.Compare(a.Key, b.Key) })
	wrong[0].Others = wrong[1:]
	return nil, wrong[0]
}

// typedBoard returns the settings with the request's board applied, and the keys that would store it. The keys always
// include the layout and the track, since their present values may come from flags.
func (v *visit) typedBoard() (*settings.InForce, config.Keys, error) {
	typed, err := v.typedKeys()
	if err != nil {
		return nil, nil, err
	}
	keys := config.Keys{config.LayoutKey: v.settings.Layout.Kind.String()}
	for _, f := range v.trackFields() {
		keys[f.Key] = f.Value
	}
	var kind layout.Kind
	if kind.UnmarshalText([]byte(keys.Plus(typed)[config.LayoutKey])) == nil && kind.IsFence() {
		// Store the size of the cross, or the fence might assume another than the page shows.
		keys[string(layout.LudoMeasure)] = strconv.FormatFloat(float64(v.shownMeasures().Ludo), 'f', -1, 64)
	}
	keys = keys.Plus(typed)
	lap, _ := strconv.Atoi(keys[config.TrackKey]) // it is one of the options
	if keys[config.LapKey] == "true" {
		lap--
	}
	keys[config.LapKey] = strconv.Itoa(lap)
	return v.try(config.LayoutKey, keys, typed)
}

// changeBoard stores the board and restarts the loop, since the strip's length may have changed.
func (p *Page) changeBoard(v *visit) error {
	return p.changing(v, func() error {
		next, keys, err := v.typedBoard()
		if err != nil {
			return err
		}
		if match := v.table.Match(); match.Open() && next.CanShow(match.Now().State.Rules()) != nil {
			return refusal{Key: config.LayoutKey, Message: v.Say("setup.game_needs_board")}
		}
		if err := p.board.CanDrive(next.Strip); err != nil {
			return refusal{Key: config.LayoutKey, Message: v.Say("setup.too_long", "Cause", err.Error())}
		}
		if err := p.board.Settings.Choose(keys); err != nil {
			return refusal{Key: config.LayoutKey, Message: v.Say("setup.unsaved", "Cause", err.Error())}
		}
		defer p.restart(0)
		if err := p.sendToLoop(v, "", func(ctx context.Context) error { return p.board.Table.Adjust(ctx, loop.Adjustment{}) }); err != nil {
			return err
		}
		v.w.WriteHeader(http.StatusAccepted)
		return nil
	})
}
