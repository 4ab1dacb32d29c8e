// Package settings gives the one answer to what is in force, and who said so.
//
// The settings file comes first. Over it lie the set-up page's changes, the menu's choices and
// the calibrated map, each except for the keys that were edited since, and over those the flags.
package settings

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/settings/changes"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/settings/menu"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// LayoutFlag overrules the layout from the command line.
type LayoutFlag struct {
	Layout *layout.Kind `help:"How the LEDs lie: outline or frame on your own board, or ring, track, cross or grid (default: as calibrated, else as in the settings)." placeholder:"NAME"`
}

// Flags are all that a command line can say of the settings. A command that lacks
// some of them fills in the rest.
type Flags struct {
	Rules      RuleFlags `embed:""`
	LayoutFlag `embed:""`
	Files      config.Flags `embed:""`
	// Pitch overrules the strip's, unless it is zero.
	Pitch layout.Pitch `kong:"-"`
	// Playing asks for the menu's choices of a directory that this user may write.
	Playing bool `kong:"-"`
}

// Source is what can decide a key.
type Source string

// The sources, of which a later one overrules an earlier.
const (
	Defaults Source = ""
	File     Source = "config.toml"
	Page     Source = "setup.toml"
	Menu     Source = "menu.toml"
	Flag     Source = "a flag"
	Map      Source = "map.toml"
)

// InForce is the settings with all sources laid over them. Its Strip holds every LED of Layouts.
type InForce struct {
	config.Config
	// AsWritten is the settings file with the set-up page's changes, and no other source.
	AsWritten config.Config
	Changes   changes.Changes
	Choices   *menu.Choices

	Layouts layout.Set
	// Learned marks the layouts that come from the map.
	Learned [engine.GameCount]bool
	// MapPath is the map file in use, or empty if there is none.
	MapPath string
	// Damage is the fault of the map file. The wiring is then that of the last
	// calibration, or else of the settings.
	Damage error
	// Misfit says that the Ludo map was made for a board of another size. Ludo's
	// layout is then a regular one of the same kind.
	Misfit error

	Dirs
	stages []stage
}

func (s *InForce) file() config.Config { return s.stages[0].config }

// Dirs are where the state is kept.
type Dirs struct {
	// StateDir is the board's. GamesDir is the same, unless a user plays who may not write there.
	StateDir, GamesDir string
}

// stage is the settings once a source has had its say.
type stage struct {
	source Source
	config config.Config
}

func (s *InForce) decidedBy(source Source) { s.stages = append(s.stages, stage{source, s.Config}) }

// Sources says which source last changed the value of each key that is not at its default.
func (s *InForce) Sources() map[string]Source {
	sources, before := map[string]Source{}, config.Default().Values()
	for _, stage := range s.stages {
		values := stage.config.Values()
		for key, value := range values {
			if value != before[key] {
				sources[key] = stage.source
			}
		}
		before = values
	}
	return sources
}

// Decided is the settings as the sources left them, before a count of "auto" was worked out.
func (s *InForce) Decided() config.Config { return s.stages[len(s.stages)-1].config }

// Resolve reads every source. A fault in the map, the page's changes or the menu's choices never makes it fail.
func (f Flags) Resolve() (*InForce, error) {
	file, err := f.Files.Load()
	if err != nil {
		return nil, err
	}
	return f.Over(file)
}

// Over is Resolve for a settings file that has been read.
func (f Flags) Over(file config.Config) (*InForce, error) {
	return f.withChanges(file, f.wire)
}

// withChanges does without those of the page's changes that no longer go with the file: first the board's, then all.
func (f Flags) withChanges(file config.Config, finish func(*InForce) error) (*InForce, error) {
	dirs, err := f.dirs()
	if err != nil {
		return nil, err
	}
	all := changes.Load(dirs.GamesDir, file)
	s, misfit := f.lay(dirs, file, all, finish)
	for _, dropped := range [][]string{changes.BoardKeys, all.Keys()} {
		if cli.StatusOf(misfit) != cli.BadSetting || len(all.Keys()) == 0 {
			break
		}
		if s, err = f.lay(dirs, file, all.Without(dropped...), finish); err == nil {
			s.warn(fmt.Sprintf("what was changed on the set-up page does not go with the settings (%v); the board does without that", misfit))
			return s, nil
		}
	}
	return s, cmp.Or(err, misfit)
}

func (f Flags) dirs() (d Dirs, err error) {
	if d.StateDir, err = f.Files.StateDir(); err == nil && f.Playing {
		d.GamesDir, err = f.Files.WritableStateDir()
	}
	d.GamesDir = cmp.Or(d.GamesDir, d.StateDir)
	return d, err
}

// Changed is what would be in force with other changes, over the same file. It stores nothing.
func (f Flags) Changed(s *InForce, changed changes.Changes) (*InForce, error) {
	return f.lay(s.Dirs, s.file(), changed, f.wire)
}

// ResolveSound is Resolve for a command that describes the board: it prints the
// warnings, and refuses a damaged map, which play would do without.
func (f Flags) ResolveSound(warnings io.Writer) (*InForce, error) {
	s, err := f.Resolve()
	if err != nil {
		return nil, err
	}
	if s.Damage != nil {
		return nil, s.Damage
	}
	s.warnOfChoices()
	s.Warn(warnings)
	return s, nil
}

// ResolveRules is Resolve for the rules alone, which can be told whether the lights could show them or not.
func (f Flags) ResolveRules() (*InForce, error) {
	file, err := f.Files.Load()
	if err != nil {
		return nil, err
	}
	return f.withChanges(file, func(s *InForce) error {
		warnings := slices.Clone(s.Warnings)
		_ = f.wire(s) // only to learn which game an unnamed one is
		s.Warnings = warnings
		s.warnOfChoices()
		return nil
	})
}

// lay lays the page's changes, the menu's choices and the flags over the file, and leaves the map to finish.
func (f Flags) lay(dirs Dirs, file config.Config, changed changes.Changes, finish func(*InForce) error) (s *InForce, err error) {
	s = &InForce{Config: file, Changes: changed, Dirs: dirs}
	s.decidedBy(File)
	if s.Config, err = changed.Applied(); err != nil {
		return nil, err
	}
	s.AsWritten, s.Warnings = s.Config, slices.Clone(file.Warnings)
	if changed.Damage != nil {
		s.warn(fmt.Sprintf("%v; the board does without the set-up page's changes", changed.Damage))
	}
	s.decidedBy(Page)
	s.Choices, s.Setup = menu.Load(s.GamesDir, s.AsWritten)
	s.decidedBy(Menu)

	if game, named := f.namedGame(); named {
		s.Setup.Game = game
	}
	if s.Config, err = f.Rules.Over(s.Config); err != nil {
		return nil, err
	}
	s.Layout.Kind, s.Layout.Measures.Pitch = *cmp.Or(f.Layout, &s.Layout.Kind), cmp.Or(f.Pitch, s.Layout.Measures.Pitch)
	s.decidedBy(Flag)
	return s, finish(s)
}

// namedGame is the game that the flags ask for, outright or by what only one game has.
func (f Flags) namedGame() (game engine.Game, named bool) {
	switch game, named = f.Rules.namedGame(); {
	case named:
		return game, true
	case f.Layout != nil && f.Layout.Game() == engine.Draughts:
		return engine.Draughts, true
	}
	return engine.Ludo, len(f.Rules.Set) > 0
}

// fitGame brings out the wooden pawns for the family's own board, and turns to the
// other game if the layouts cannot show the chosen one.
func (f Flags) fitGame(s *InForce) error {
	if ludo := s.Layouts[engine.Ludo]; ludo != nil && ludo.Kind().IsFence() && !s.Choices.HasPieces(engine.Ludo) {
		s.Setup.WoodenPawns[engine.Ludo] = true
	}
	if err := s.Layouts.Check(s.Setup.Game); err != nil {
		if _, named := f.namedGame(); named {
			return cli.WithStatus(cli.BadUsage, err)
		}
		s.Setup.Game = cmp.Or(s.Layouts[:]...).Game()
	}
	return nil
}

func (s *InForce) warn(line string) {
	if !slices.Contains(s.Warnings, line) {
		s.Warnings = append(s.Warnings, line)
	}
}

func (s *InForce) warnOfChoices() {
	if s.Choices.Damage != nil {
		s.warn(fmt.Sprintf("%v; the board does without the menu's choices", s.Choices.Damage))
	}
}
