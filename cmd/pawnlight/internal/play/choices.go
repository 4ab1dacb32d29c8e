package play

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/tomlfile"
	"pawnlight/engine"
)

const (
	choicesFile                    = "menu.toml"
	choicesFormat  tomlfile.Format = 1
	choicesComment                 = `What was chosen in the board's menu. Pawnlight rewrites this file; delete it to forget the choices.
[settings] holds what config.toml said at the time: a key that is edited there since wins.`
)

// choice is one thing that the menu can change.
type choice struct {
	tomlfile.Field
	// overrules is its key in the settings file, if it has one.
	overrules string
	// ofSeats marks the choices that only make sense together.
	ofSeats bool
}

func choicesOf(s *engine.Setup) []choice {
	all := []choice{
		{Field: tomlfile.Name("game", &s.Game), overrules: config.GameKey},
		{Field: tomlfile.Name("ludo_rules", &s.Books[engine.Ludo]), overrules: "ludo.rules"},
		{Field: tomlfile.Bool("short", &s.Short)},
		{Field: tomlfile.Bool("wooden_die", &s.WoodenDie)},
		{Field: tomlfile.Bool("wooden_ludo", &s.WoodenPawns[engine.Ludo])},
		{Field: tomlfile.Bool("wooden_draughts", &s.WoodenPawns[engine.Draughts])},
		{Field: tomlfile.Name("speed", &s.Speed), overrules: "play.speed"},
		{Field: tomlfile.Int("brightness", &s.Brightness, engine.Dimmest, engine.Brightest), overrules: "strip.brightness"},
		{Field: tomlfile.Name("palette", &s.Palette), overrules: "play.palette"},
		{Field: firstSeat(s)},
	}
	for seat := range engine.Seat(engine.SeatCount) {
		all = append(all, choice{Field: tomlfile.Name(seat.String(), &s.Players[seat]), ofSeats: seat <= engine.Red})
	}
	return all
}

// firstSeat is all that the menu can change of the order of turns.
func firstSeat(s *engine.Setup) tomlfile.Field {
	first := s.Order[0]
	field := tomlfile.Name("first", &first)
	read := field.Read
	field.Read = func(value tomlfile.Value) error {
		err := read(value)
		*s = s.StartingWith(first)
		return err
	}
	return field
}

// choices is the file of what the family chose in the menu.
type choices struct {
	path string
	// given is what the settings file says now, by its own keys.
	given map[string]string
	// chosen holds, as TOML, the value of each choice that was ever made.
	chosen map[string]string
	// setup is the settings with the choices laid over them.
	setup engine.Setup
	// damage is why the file could not be used. It is not replaced while it is there.
	damage error
	// outdated is set if the file has a choice that an edit of the settings has ended.
	outdated bool
}

func loadChoices(stateDir string, settings config.Config) *choices {
	c := &choices{path: filepath.Join(stateDir, choicesFile), given: settings.Given(), chosen: map[string]string{}, setup: settings.Setup()}
	if err := c.read(&c.setup); err != nil {
		clear(c.chosen)
		c.setup = settings.Setup()
		if !errors.Is(err, fs.ErrNotExist) {
			c.damage = err
		}
	}
	return c
}

// tidy makes way for a new file, and says what was wrong with the old one.
func (c *choices) tidy() error {
	damage := c.damage
	if damage == nil && c.outdated {
		// Or undoing the edit would bring the choice back. A card that refuses is reported in play.
		_ = c.Remember(c.setup, c.setup)
	}
	if damage == nil || errors.Is(damage, tomlfile.ErrNewer) || os.Rename(c.path, c.path+".damaged") != nil {
		return damage
	}
	c.damage = nil
	return fmt.Errorf("%w; the file is kept as %s.damaged", damage, c.path)
}

func (c *choices) read(setup *engine.Setup) error {
	file, err := tomlfile.Read(c.path, choicesFormat)
	if err != nil {
		return err
	}
	// The first pass learns what the settings said then; the second takes the choices that still stand.
	var discard engine.Setup
	stale, live := choicesOf(&discard), choicesOf(setup)
	then := make([]string, len(live))
	fields := make([]tomlfile.Field, 0, 2*len(live))
	for i, choice := range stale {
		fields = append(fields, choice.Field, tomlfile.String("settings."+choice.Key, &then[i]))
	}
	if err := file.Decode(fields); err != nil {
		return err
	}
	for i, choice := range live {
		switch {
		case !file.Has(choice.Key):
		case then[i] != c.given[choice.overrules]:
			c.outdated = true
		default:
			fields[2*i], c.chosen[choice.Key] = choice.Field, stale[i].Write()
		}
	}
	if err := file.Decode(fields); err != nil {
		return err
	}
	if err := playable(*setup); err != nil {
		return file.FaultAt(0, err)
	}
	return nil
}

// playable checks what the menu itself never gets wrong, but an editor could.
func playable(setup engine.Setup) error {
	setup.Game = engine.Ludo
	switch {
	case len(setup.Seats()) < 2, setup.Players[engine.White] == engine.Empty, setup.Players[engine.Black] == engine.Empty:
		return errors.New("each game needs at least two players")
	case setup.Books[engine.Ludo] > engine.JAWO:
		return errors.New("ludo_rules must be djeco or jawo")
	}
	return nil
}

// Remember stores what differs between two set-ups, so that a flag's value,
// which is in both, is not taken for the family's choice.
func (c *choices) Remember(before, after engine.Setup) error {
	if c.damage != nil {
		return nil //nolint:nilerr // it was reported at the start, and is not the card's fault
	}
	was := choicesOf(&before)
	reseated := !slices.Equal(before.Players[:engine.White], after.Players[:engine.White])
	var chosen, settings []tomlfile.Field
	for i, choice := range choicesOf(&after) {
		if choice.Write() != was[i].Write() || choice.ofSeats && reseated {
			c.chosen[choice.Key] = choice.Write()
		}
		value, made := c.chosen[choice.Key]
		chosen = append(chosen, tomlfile.Field{Key: choice.Key, Write: func() string { return value }})
		if then := c.given[choice.overrules]; made && then != "" {
			settings = append(settings, tomlfile.String("settings."+choice.Key, &then))
		}
	}
	return tomlfile.Write(c.path, tomlfile.Encode(choicesComment, choicesFormat, append(chosen, settings...)))
}
