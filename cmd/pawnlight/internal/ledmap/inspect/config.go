// Package inspect has the commands that check the settings and the map, and print
// what is in force.
package inspect

import (
	"cmp"
	"fmt"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/ledmap"
	"pawnlight/engine"
)

// Config is "pawnlight config".
type Config struct {
	Files config.Flags `embed:""`
}

// Run prints the settings in force as a settings file.
func (c *Config) Run(env *cli.Env) error {
	settings, err := c.Files.Load()
	if err != nil {
		return err
	}
	wiring, err := soundWiring(env, c.Files, ledmap.Flags{}, settings, engine.Board{})
	if err != nil {
		return err
	}
	comment := "The settings in force. What the family chooses in the menu comes on top of them."
	if wiring.MapPath != "" {
		settings.Buttons, settings.Strip = wiring.Buttons, wiring.Strip
		comment += fmt.Sprintf("\nThe pins, the count and the order are as calibrated, in %s.", wiring.MapPath)
	}
	if learned := cmp.Or(wiring.Learned[:]...); learned {
		comment += "\nThe calibrated layout takes the place of [layout]: see \"pawnlight layout\"."
	}
	_, err = env.Stdout.Write(settings.Encode(comment))
	return err
}

// soundWiring refuses a damaged map, which play would do without.
func soundWiring(env *cli.Env, files config.Flags, flags ledmap.Flags, settings config.Config, board engine.Board) (ledmap.Wiring, error) {
	stateDir, err := files.StateDir()
	if err != nil {
		return ledmap.Wiring{}, err
	}
	wiring, err := flags.Load(settings, stateDir, board)
	if err := cmp.Or(err, wiring.Damage); err != nil {
		return ledmap.Wiring{}, err
	}
	wiring.Warn(env.Stderr)
	return wiring, nil
}
