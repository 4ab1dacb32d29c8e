package games

import (
	"fmt"
	"slices"
	"strings"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/engine"
)

// Flags chooses the rules on a command line. A flag that was not given is nil.
type Flags struct {
	Game  *engine.Game `help:"The game: ludo or draughts." placeholder:"GAME"`
	Rules *engine.Book `help:"The rule book: djeco or jawo for Ludo; jawo, brazilian or russian for draughts." placeholder:"BOOK"`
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
func (f Flags) Given() bool { return f.Game != nil || f.Rules != nil || len(f.Set) > 0 }

// NamedGame is the game that --game names, or the only one that has the book of --rules.
func (f Flags) NamedGame() (engine.Game, bool) {
	switch {
	case f.Game != nil:
		return *f.Game, true
	case f.Rules == nil || *f.Rules == engine.JAWO:
		return 0, false
	case *f.Rules == engine.Djeco:
		return engine.Ludo, true
	default:
		return engine.Draughts, true
	}
}

// Over is setup with the game and the book that the flags ask for.
func (f Flags) Over(setup engine.Setup) engine.Setup {
	if game, named := f.NamedGame(); named {
		setup.Game = game
	}
	if f.Rules != nil {
		setup.Books[setup.Game] = *f.Rules
	}
	return setup
}

// Settings is the settings of a file, followed by those of --set.
func (f Flags) Settings(fromFile ...engine.Setting) []engine.Setting {
	settings := slices.Clone(fromFile)
	for _, assignment := range f.Set {
		if strings.EqualFold(assignment.Name, "track") {
			// The file's lap was measured on the file's track.
			settings = slices.DeleteFunc(settings, func(s engine.Setting) bool {
				return strings.EqualFold(s.Name, "lap") && !slices.Contains(f.Set, Assignment(s))
			})
		}
		settings = append(settings, engine.Setting(assignment))
	}
	return settings
}

// InForce is the rules once the flags are laid over a set-up and over the house
// rules of the settings file, which belong to Ludo alone.
func (f Flags) InForce(setup engine.Setup, houseRules []engine.Setting) (engine.Rules, error) {
	setup = f.Over(setup)
	if setup.Game != engine.Ludo {
		houseRules = nil
	}
	rules, err := New(setup.Game, setup.Books[setup.Game], f.Settings(houseRules...)...)
	return rules, cli.WithStatus(cli.BadUsage, err)
}
