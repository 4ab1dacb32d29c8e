// Package calibrate is "pawnlight calibrate".
package calibrate

import (
	"cmp"
	"errors"
	"fmt"

	"pawnlight/cmd/pawnlight/internal/board/hardware"
	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/settings"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/settings/ledmap"
	"pawnlight/cmd/pawnlight/internal/teach/calibration"
)

// Command teaches the board its wiring.
type Command struct {
	settings.LayoutFlag `embed:""`
	By                  *calibration.Method `help:"How to map the LEDs: by the corners of an outline, a frame, a ring or a grid, by fields for a strip laid in runs, or by clicks on the page for any wiring (default: ask)." placeholder:"corners|fields|clicks"`
	Board               hardware.Flags      `embed:""`
	Files               config.Flags        `embed:""`
}

// Run checks the settings and the flags before it takes the board from the service.
func (c *Command) Run(env *cli.Env) error {
	inForce, err := settings.Flags{LayoutFlag: c.LayoutFlag, Files: c.Files}.Resolve()
	if err != nil {
		return err
	}
	inForce.Warn(env.Stderr)
	job := calibration.Job{Settings: inForce, Out: env.Stdout, OnlyKind: c.Layout, OnlyMethod: c.By}
	if err := job.Check(); err != nil {
		return err
	}
	board, err := hardware.Borrow(env, c.Board, job.Parts(c.Board.IsVirtual()))
	if err != nil {
		return err
	}
	fmt.Fprintln(env.Stdout, inForce.Language.Say("calibration.begin"))
	saved, err := calibration.Run(env.Context, board, job)
	if err == nil {
		board.Page.Finish()
	}
	if err := cmp.Or(err, board.Close()); err != nil {
		return err
	}
	if !saved {
		return errors.New("calibration was not finished, so nothing has changed")
	}
	fmt.Fprintln(env.Stdout, inForce.Language.Say("calibration.saved_in", "File", ledmap.Path(inForce.StateDir)))
	return nil
}
