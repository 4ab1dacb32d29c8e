package setuppage

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"pawnlight/cmd/pawnlight/internal/settings"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
	"pawnlight/display/sheet"
	"pawnlight/engine"
)

var (
	trackKey   = config.RuleKey(engine.Ludo, "track")
	lapKey     = config.RuleKey(engine.Ludo, "lap")
	coloursKey = config.RuleKey(engine.Ludo, "colours")
)

func (v *visit) boardFields() []field {
	board, measures := v.settings.Board(), v.settings.Layout.Measures.OrUsual()
	number := func(key, label string, value int, values ...int) field {
		return field{Key: key, Label: label, Value: strconv.Itoa(value), Options: numbers(strconv.Itoa(value), values...)}
	}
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
		number(string(layout.PitchMeasure), v.Say("setup.pitch"), int(measures.Pitch), 30, 48, 60, 72, 74, 96, 100, 144),
		number(trackKey, v.Say("setup.track"), board.Track, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64),
		number(config.RuleKey(engine.Ludo, "home"), v.Say("setup.home"), board.Home, 4, 5, 6),
		{Key: lapKey, Label: v.Say("setup.short_lap"), Value: strconv.FormatBool(board.Lap < board.Track), Options: onOff},
		v.colours(board),
	}
}

// colours offers each way of seating the other three after yellow.
func (v *visit) colours(board engine.Board) field {
	now := engine.Setup{Order: board.Clockwise}.StartingWith(engine.Yellow)
	f := field{Key: coloursKey, Label: v.Say("setup.colours"), Value: seatList(now.Order[:])}
	others := []engine.Seat{engine.Green, engine.Blue, engine.Red}
	for first := range others {
		for _, step := range []int{1, 2} {
			seats, names := []engine.Seat{engine.Yellow}, []string{}
			for i := range others {
				seats = append(seats, others[(first+i*step)%len(others)])
				names = append(names, v.Say("name.colour."+seats[i+1].String()))
			}
			f.Options = append(f.Options, option{seatList(seats), strings.Join(names, ", ")})
		}
	}
	return f
}

// typedBoard is the settings with the board's fields as the request has them. A field that it
// lacks stays as it is, and a length that nobody has given stays free to be left out.
func (v *visit) typedBoard() (*settings.InForce, error) {
	_ = v.r.ParseForm() // what cannot be read is left out
	values := map[string]string{}
	for _, f := range v.boardFields() {
		if !v.r.Form.Has(f.Key) {
			continue
		}
		value := v.r.Form.Get(f.Key)
		if f.Options == nil {
			length, err := strconv.ParseFloat(strings.TrimSpace(strings.Replace(value, ",", ".", 1)), 64)
			if value = strconv.FormatFloat(length, 'f', -1, 64); err != nil || !(length > 0 && length < 1e6) {
				return nil, refusal{f.Key, v.Say("setup.not_a_length")}
			}
		} else if !f.offers(value) {
			return nil, refusal{f.Key, v.Say("setup.not_offered")}
		}
		values[f.Key], v.flags = value, overruled(v.flags, f)
	}
	for key := range v.r.Form {
		if values[key] == "" {
			return nil, refusal{key, v.Say("setup.not_offered")}
		}
	}
	if len(values) == 0 {
		return v.settings, nil
	}
	v.complete(values)
	// The layout may be one that cannot show the flags' game.
	game := v.flags.Rules
	v.flags.Layout, v.flags.Rules.Game, v.flags.Rules.Rules = nil, nil, nil
	next, err := v.resolved(config.LayoutKey, values)
	if err == nil && next.Layouts.Check(v.table.Setup().Game) == nil {
		v.flags.Rules = game
	}
	return next, err
}

// complete adds the settings that follow from those typed.
func (v *visit) complete(values map[string]string) {
	board := v.settings.Board()
	if values[config.LayoutKey] == "" {
		// It may be a flag's, which the next start will not have.
		values[config.LayoutKey] = v.settings.Layout.Kind.String()
	}
	if values[trackKey] != "" || values[lapKey] != "" {
		track, err := strconv.Atoi(values[trackKey])
		if err != nil {
			track = board.Track
		}
		lap := track
		if values[lapKey] == "true" || values[lapKey] == "" && board.Lap < board.Track {
			lap--
		}
		values[trackKey], values[lapKey] = strconv.Itoa(track), strconv.Itoa(lap)
		v.flags = overruled(overruled(v.flags, field{Key: trackKey}), field{Key: lapKey})
	}
}

// changeBoard has the board opened anew, since its strip may now have another length.
func (p *Page) changeBoard(v *visit) error {
	return p.changing(v, func() error {
		next, err := v.typedBoard()
		if err != nil {
			return err
		}
		if match := v.table.Match(); match.Open() && next.CanShow(match.Now().State.Rules()) != nil {
			return refusal{config.LayoutKey, v.Say("setup.game_needs_board")}
		}
		if next != v.settings {
			if err := p.store(v, config.LayoutKey, next); err != nil {
				return err
			}
			p.now.Flags, p.now.Again = v.flags, true
			defer p.board.Stop()
		}
		v.w.WriteHeader(http.StatusAccepted)
		return nil
	})
}

// drawing is a board as it is typed.
type drawing struct {
	SVG    string   `json:"svg"`
	Note   string   `json:"note"`
	Sheets []option `json:"sheets"`
}

// setupOn is the next game's set-up, for a game that the settings can show.
func (v *visit) setupOn(s *settings.InForce) engine.Setup {
	setup := v.table.Setup()
	if s.Layouts[setup.Game] == nil {
		setup.Game = s.Setup.Game
	}
	return setup
}

func sheetsFor(kind layout.Kind) []string {
	switch {
	case kind.IsFence():
		return []string{"kit", "card", "board"}
	case kind == layout.Ring:
		return []string{"guide", "border", "card", "board"}
	}
	return []string{"guide", "card", "board"}
}

func (p *Page) serveDrawing(v *visit) error {
	s, err := v.typedBoard()
	if err != nil {
		return err
	}
	game := v.setupOn(s).Game
	d := drawing{SVG: string(sheet.Screen(s.Layouts, game, v.Language)), Note: v.SayCount("setup.leds", s.Layouts[game].Count())}
	if v.settings.Learned[game] && !s.Learned[game] {
		d.Note += " " + v.Say("setup.calibrate_again")
	}
	for _, name := range sheetsFor(s.Layouts[game].Kind()) {
		d.Sheets = append(d.Sheets, option{name, v.Say("setup.sheet." + name)})
	}
	v.offerHolder(&d, s)
	return reply(v, http.StatusOK, d)
}

func (p *Page) serveSheet(v *visit) error {
	s, err := v.typedBoard()
	if err != nil {
		return err
	}
	name, setup := v.r.PathValue("name"), v.setupOn(s)
	if !slices.Contains(sheetsFor(s.Layouts[setup.Game].Kind()), name) {
		return errNotFound
	}
	var file []byte
	document, err := settings.Sheets[name](s.Layouts, s.SheetOptions(setup))
	if err == nil {
		file, err = document.PDF()
	}
	if err != nil {
		return refusal{"", v.Say("setup.refused", "Cause", err.Error())}
	}
	return v.download("pawnlight-"+name+".pdf", "application/pdf", file)
}
