package settings

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/settings/chosen"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/engine"
)

// RuleFlags chooses the rules on a command line. A flag that was not given is nil.
type RuleFlags struct {
	Game  *engine.Game `help:"The game: ludo or draughts." placeholder:"GAME"`
	Rules *engine.Book `help:"The rule book: djeco, jawo or stars for Ludo; jawo, brazilian or russian for draughts." placeholder:"BOOK"`
	Set   []Assignment `help:"Change one rule, as in must_enter=true. May be repeated; \"pawnlight rules\" lists the names." placeholder:"NAME=VALUE" sep:"none"`
}

// Assignment is one --set.
type Assignment engine.Setting

// UnmarshalText reads name=value.
func (a *Assignment) UnmarshalText(text []byte) error {
	name, value, paired := strings.Cut(string(text), "=")
	if !paired {
		return fmt.Errorf("%q has no value: write name=value, as in must_enter=true", text)
	}
	*a = Assignment{Name: strings.TrimSpace(name), Value: value}
	return nil
}

// Given reports whether any of the flags was given.
func (f RuleFlags) Given() bool { return f.Game != nil || f.Rules != nil || len(f.Set) > 0 }

// namedGame is the game that --game names, or the only one that has the book of --rules.
func (f RuleFlags) namedGame() (engine.Game, bool) {
	switch {
	case f.Game != nil:
		return *f.Game, true
	case f.Rules == nil || *f.Rules == engine.JAWO:
		return 0, false
	case *f.Rules == engine.Djeco || *f.Rules == engine.Stars:
		return engine.Ludo, true
	default:
		return engine.Draughts, true
	}
}

// OrGame is the flags with a game, if they name none.
func (f RuleFlags) OrGame(game engine.Game) RuleFlags {
	if _, named := f.namedGame(); !named {
		f.Game = &game
	}
	return f
}

// keys are the flags as a layer over a file.
func (f RuleFlags) keys(file config.Config) config.Keys {
	keys := config.Keys{}
	game, named := f.namedGame()
	if named {
		keys[config.GameKey] = game.String()
	}
	for other := range engine.Game(engine.GameCount) {
		if f.Rules != nil && (other == game || !named) {
			keys[config.BookKey(other)] = f.Rules.String()
		}
	}
	if keys[config.BookKey(engine.Ludo)] == engine.Stars.String() {
		keys[config.BoardBookKey] = engine.Stars.String()
	}
	for _, a := range f.Set {
		name := strings.ToLower(a.Name)
		keys[config.RuleKey(game, name)] = a.Value
		if slices.ContainsFunc(config.ShortGame, func(s engine.Setting) bool { return s.Name == name }) {
			keys[chosen.ShortKey] = "false"
		}
	}
	// Turns begin with the colour that --set lists first.
	if c, err := file.With(config.Keys{config.ColoursKey: keys[config.ColoursKey]}); err == nil && c.Board().Clockwise != file.Board().Clockwise {
		seats := c.Board().Clockwise
		keys[chosen.OrderKey], keys[chosen.FirstKey] = config.Commas(seats[:]), seats[0].String()
	}
	return keys
}

// Over is the settings with the game, the book and the house rules that the flags ask for.
func (f RuleFlags) Over(file config.Config) (config.Config, error) {
	keys := f.OrGame(file.Setup.Game).keys(file)
	c, err := file.With(keys)
	if err == nil {
		c.Setup, err = chosen.Over(c.Setup, keys)
	}
	return c, cli.WithStatus(cli.BadUsage, err)
}

// NextRules is the rules of the next game. Resolving has checked them.
func (s *InForce) NextRules() engine.Rules {
	rules, _ := s.Rules(s.Setup)
	return rules
}

// FileFlags choose the rules of a command that scripts call. It ignores the menu and the map.
type FileFlags struct {
	RuleFlags `embed:""`
	Config    string `help:"Settings file whose rules apply unless a flag changes them (default: /etc/pawnlight/config.toml, if there is one)." placeholder:"FILE"`
}

// Load is the settings file, and the same with the flags laid over it.
func (f FileFlags) Load(warnings io.Writer) (file, flagged config.Config, err error) {
	if file, err = (config.Flags{Config: f.Config}).Load(); err == nil {
		file.Warn(warnings)
		flagged, err = f.Over(file)
	}
	return file, flagged, err
}
