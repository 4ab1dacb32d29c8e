// Package referee holds the commands that settle arguments: moves and rules.
package referee

import (
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/engine"
)

// Flags choose the rules of a command that needs no board.
type Flags struct {
	games.Flags `embed:""`
	Config      string `help:"Settings file whose rules apply unless a flag changes them (default: /etc/pawnlight/config.toml, if there is one)." placeholder:"FILE"`
}

// Load returns the rules in force, and the settings that they were laid over.
func (f Flags) Load() (engine.Rules, config.Config, error) {
	settings, err := config.Flags{Config: f.Config}.Load()
	if err != nil {
		return nil, settings, err
	}
	rules, err := f.InForce(settings.Setup(), settings.Settings()[engine.Ludo])
	return rules, settings, err
}
