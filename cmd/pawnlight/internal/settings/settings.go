// Package settings resolves the settings in force from all their sources, and knows which source set each key.
//
// From weakest to strongest they are: the settings file, the keys chosen in the menu and on the set-up page, the calibrated
// map, and the flags. A key edited in the file after it was chosen or calibrated wins over those.
package settings

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/settings/chosen"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/settings/ledmap"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// LayoutFlag overrules the layout from the command line.
type LayoutFlag struct {
	Layout *layout.Kind `help:"How the LEDs lie: outline or frame on your own board, or ring, track, cross or grid (default: as calibrated, else as in the settings)." placeholder:"NAME"`
}

// Flags are all the command-line flags that affect the settings. A command that offers only some leaves the rest zero.
type Flags struct {
	Rules      RuleFlags `embed:""`
	LayoutFlag `embed:""`
	Files      config.Flags `embed:""`
	// Pitch overrules the strip's, unless it is zero.
	Pitch layout.Pitch `kong:"-"`
	// Playing makes GamesDir a directory that this user may write.
	Playing bool `kong:"-"`
}

// InForce is the settings with all sources applied. Its Strip is long enough for every LED of Layouts.
type InForce struct {
	config.Config
	// AsWritten is the settings file with the chosen keys, but no map and no flags. Decided is Config before a count of
	// "auto" was worked out.
	AsWritten, Decided config.Config

	Layouts layout.Set
	// Learned marks the layouts that come from the map.
	Learned [engine.GameCount]bool
	// MapPath is the map file in use, or empty if there is none.
	MapPath string
	// Misfit is set if the Ludo map was made for a board of another size. Ludo's layout is then a regular one of the same
	// kind.
	Misfit error

	sources
	// ignored are the chosen keys that conflict with the settings file.
	ignored  config.Keys
	unmapped config.Config
}

// Dirs are where the state is kept.
type Dirs struct {
	// StateDir is the board's. GamesDir is the same, unless a user plays who may not write there.
	StateDir, GamesDir string
}

// Resolve reads every source. A fault in the map or the chosen keys never makes it fail.
func (f Flags) Resolve() (*InForce, error) {
	file, err := f.Files.Load()
	if err != nil {
		return nil, err
	}
	return f.Over(file)
}

// Over is Resolve for a settings file that has been read. If the error concerns only the layout or the strip, it returns the
// settings too.
func (f Flags) Over(file config.Config) (s *InForce, err error) {
	var from sources
	if from.StateDir, err = f.Files.StateDir(); err == nil && f.Playing {
		from.GamesDir, err = f.Files.WritableStateDir()
	}
	if err != nil {
		return nil, err
	}
	from.GamesDir = cmp.Or(from.GamesDir, from.StateDir)
	from.files, from.chosen = chosen.Load(from.GamesDir, file)
	from.ledMap, from.Damage = ledmap.Load(from.StateDir)

	if f.Layout != nil && f.Layout.Game() == engine.Draughts {
		f.Rules = f.Rules.OrGame(engine.Draughts)
	} else if len(f.Rules.Set) > 0 {
		f.Rules = f.Rules.OrGame(engine.Ludo)
	}
	if from.file, from.flags = file, f.Rules.keys(file); f.Layout != nil {
		from.flags[config.LayoutKey] = f.Layout.String()
	}
	if f.Pitch != 0 {
		from.flags[string(layout.PitchMeasure)] = strconv.Itoa(int(f.Pitch))
	}

	s, err = from.resolve()
	if game, named := f.Rules.namedGame(); named && s != nil {
		s.Setup.Game, err = game, cmp.Or(err, cli.WithStatus(cli.BadUsage, s.Layouts.Check(game)))
	}
	return s, err
}

// ResolveSound is Resolve for a command that describes the board: it prints the warnings, and fails on a damaged map, which
// play would only warn about.
func (f Flags) ResolveSound(warnings io.Writer) (*InForce, error) {
	s, err := f.Resolve()
	if err == nil {
		err = s.Damage
	}
	if err != nil {
		return nil, err
	}
	s.WarnOfAll(warnings)
	return s, nil
}

// WarnOfAll is Warn, and also warns of a damaged menu.toml or setup.toml. It is for commands that do not rename those.
func (s *InForce) WarnOfAll(out io.Writer) {
	for _, file := range s.files {
		if file.Fault != nil {
			s.warn(fmt.Sprintf("%v; the board does without that file", file.Fault))
		}
	}
	s.Warn(out)
}

func (s *InForce) warn(line string) {
	if !slices.Contains(s.Warnings, line) {
		s.Warnings = append(s.Warnings, line)
	}
}
