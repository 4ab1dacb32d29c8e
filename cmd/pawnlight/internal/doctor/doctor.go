// Package doctor is the command that checks a Pi and names the fix for each fault.
package doctor

import (
	"cmp"
	"context"
	"slices"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/ledmap"
	"pawnlight/cmd/pawnlight/internal/rig"
	"pawnlight/cmd/pawnlight/internal/service"
	"pawnlight/engine"
	"pawnlight/hw/pi"
)

// Command is "pawnlight doctor".
type Command struct {
	Files config.Flags `embed:""`
}

// system is what doctor asks. Tests give answers of their own.
type system struct {
	hardware func(pi.Config) pi.Survey
	service  func(context.Context) (service.State, error)
	card     func(directory string) (card, error)
}

// Run prints a line for each check, and fails if one does. A game goes on meanwhile.
func (c *Command) Run(env *cli.Env) error {
	return c.examine(env, system{hardware: pi.Check, service: service.Inspect, card: cardUnder})
}

func (c *Command) examine(env *cli.Env, sys system) error {
	stateDir, err := c.Files.StateDir()
	if err != nil {
		return err
	}
	board, settings := c.readSettings(stateDir)
	// The service comes first, because it may be about to take the pins.
	state, unanswered := settledService(env.Context, sys)
	survey := sys.hardware(rig.PartsOf(board.settings, board.wiring).PiConfig())
	return report(env.Stdout, board.wiring.Warnings, slices.Concat(survey.Findings, []pi.Finding{
		checkButtons(board.wiring.Buttons, survey, state),
		settings,
		checkService(state, unanswered),
		checkCard(sys, stateDir),
	}))
}

type board struct {
	settings config.Config
	wiring   ledmap.Wiring
}

// readSettings falls back on the defaults, so that one bad line hides no other fault.
func (c *Command) readSettings(stateDir string) (board, pi.Finding) {
	var b board
	var err error
	if b.settings, err = c.Files.Load(); err == nil {
		b.wiring, err = ledmap.Flags{}.Load(b.settings, stateDir, engine.Board{})
	}
	finding := pi.Finding{Topic: "settings", Err: cmp.Or(err, b.wiring.Damage)}
	if err != nil {
		b.settings = config.Default()
		b.wiring, _ = ledmap.Flags{}.Load(b.settings, stateDir, engine.Board{})
	}
	finding.Detail = cmp.Or(b.settings.Path(), "no file, so the defaults")
	if b.wiring.MapPath != "" {
		finding.Detail += ", and the map " + b.wiring.MapPath
	}
	return b, finding
}
