package play

import (
	"cmp"
	"context"
	"fmt"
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

// card is the state directory, as the loop writes to it.
type card struct {
	*journal.Writer
	*choices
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
	writer, match, gameWarning := s.firstGame(shelf, alone)
	choicesWarning := s.plan.choices.setDamageAside()

	ctx, stop := context.WithCancel(env.Context)
	defer stop()
	job := loop.Job{
		Rig: board, Pins: s.wiring.Buttons, Layouts: s.wiring.Layouts, Language: s.settings.Language, Log: env.Stderr,
		Table:  table.Config{Setup: s.plan.setup, Start: s.plan.start, Resume: match},
		Chance: loop.FairChance(), Card: card{writer, s.plan.choices}, PowerOff: service.PowerOff,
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
	warn(env, choicesWarning)
	warn(env, gameWarning)
	if cmp.Or(choicesWarning, gameWarning, s.wiring.Damage, s.wiring.Misfit) != nil {
		job.Notice = engine.FaultFile
	}
	return loop.Run(ctx, job), nil
}

// firstGame is the game that the board wakes up with, if any.
func (s *sitting) firstGame(shelf journal.Shelf, alone bool) (writer *journal.Writer, match table.Match, warning error) {
	fresh := shelf.NewWriter()
	switch {
	case s.plan.position != nil:
		first := table.Begin(s.plan.position, s.plan.setup)
		fresh.Add(first, true)
		// A card that refuses this refuses the first move too, which the loop reports.
		_ = fresh.Flush()
		s.flags.Position = nil
		return fresh, table.Match{}.With(first), nil
	case s.flags.wantsNewGame():
		return fresh, table.Match{}, nil
	case !alone:
		return fresh, table.Match{}, fmt.Errorf("another Pawnlight is using %s, so its game is not resumed here; give this one a --state of its own", shelf)
	}
	writer, match, warning = shelf.Resume()
	if !match.Open() {
		return fresh, table.Match{}, warning
	}
	if err := misfit(match.Now().State.Rules(), s.wiring.Layouts); err != nil {
		return fresh, table.Match{}, fmt.Errorf("the saved game is kept but cannot go on: %w; to finish it, change the settings back before starting another", err)
	}
	return writer, match, warning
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
