package play

import (
	"cmp"
	"context"
	"net/url"

	"pawnlight/cmd/pawnlight/internal/calibrate"
	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/journal"
	"pawnlight/cmd/pawnlight/internal/ledmap"
	"pawnlight/cmd/pawnlight/internal/loop"
	"pawnlight/cmd/pawnlight/internal/rig"
	"pawnlight/cmd/pawnlight/internal/service"
	"pawnlight/engine"
	"pawnlight/engine/table"
	"pawnlight/hw"
)

// sitting is play on one wiring. Calibration ends it, and another follows.
type sitting struct {
	flags    *Command
	settings config.Config
	wiring   ledmap.Wiring
	plan     plan
	// mapDir is the board's state; ownDir is the same unless this user may not write there.
	mapDir, ownDir string
}

// prepare finds every fault in the flags and the settings before anything is opened or written.
func (c *Command) prepare() (s *sitting, err error) {
	s = &sitting{flags: c}
	if s.settings, err = c.Files.Load(); err != nil {
		return nil, err
	}
	if s.mapDir, err = c.Files.StateDir(); err != nil {
		return nil, err
	}
	if s.ownDir, err = c.Files.WritableStateDir(); err != nil {
		return nil, err
	}
	if s.plan, err = c.plan(s.settings, loadChoices(s.ownDir, s.settings)); err != nil {
		return nil, err
	}
	if s.wiring, err = c.Layout.Load(s.settings, s.mapDir, s.plan.board); err != nil {
		return nil, err
	}
	return s, s.plan.fit(s.wiring.Layouts)
}

func (s *sitting) play(env *cli.Env) (outcome loop.Outcome, err error) {
	board, err := rig.Open(env, s.flags.Board, rig.PartsOf(s.settings, s.wiring))
	if err != nil {
		return loop.Stopped, err
	}
	defer func() { err = board.Close() }()

	shelf := journal.ShelfIn(s.ownDir)
	alone, release := shelf.Claim()
	defer release()
	// There is only one real board, and its game counts for more than a virtual one's.
	kept, match, warnings := s.openState(shelf, alone || !board.IsVirtual())

	ctx, stop := context.WithCancel(env.Context)
	defer stop()
	job := loop.Job{
		Rig: board, Pins: s.wiring.Buttons, Layouts: s.wiring.Layouts, Language: s.settings.Language, Log: env.Stderr,
		Table:  table.Config{Setup: s.plan.setup, Start: s.plan.start, Resume: match},
		Chance: loop.FairChance(), Card: kept, PowerOff: service.PowerOff,
	}
	if s.flags.Seed != nil {
		job.Chance = loop.SeededChance(*s.flags.Seed)
	}
	if board.IsVirtual() {
		job.PowerOff = func() error { stop(); return nil }
		// Any free port is found once: an open page must find the board again after calibration.
		if address, err := url.Parse(board.URL); err == nil && address.Hostname() == "127.0.0.1" {
			s.flags.Board.Listen = address.Host
		}
	}
	s.wiring.Warn(env.Stderr)
	for _, warning := range warnings {
		warn(env, warning)
	}
	if cmp.Or(append(warnings, s.wiring.Damage, s.wiring.Misfit)...) != nil {
		job.Notice = engine.FaultFile
	}
	return loop.Run(ctx, job), nil
}

// calibrate opens the board anew with every free pin, since a button may be on any of them.
func (s *sitting) calibrate(env *cli.Env) error {
	parts := rig.PartsOf(s.settings, s.wiring)
	parts.Spare = hw.FreePins() | hw.SetOf(s.settings.Buttons[:]...)
	board, err := rig.Open(env, s.flags.Board, parts)
	if err != nil {
		return err
	}
	saved, err := calibrate.Run(env.Context, board, calibrate.Job{Settings: s.settings, Wiring: s.wiring, StateDir: s.mapDir, Out: env.Stdout})
	if saved {
		// What was just taught now counts for more than --layout.
		s.flags.Layout = ledmap.Flags{}
	}
	return cmp.Or(err, board.Close())
}
