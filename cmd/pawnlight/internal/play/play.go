// Package play is the command that plays: it gathers the settings, the wiring, the
// menu's choices and the saved game, opens the board, and runs the loop on them.
package play

import (
	"context"
	"errors"
	"fmt"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/cmd/pawnlight/internal/journal"
	"pawnlight/cmd/pawnlight/internal/ledmap"
	"pawnlight/cmd/pawnlight/internal/loop"
	"pawnlight/cmd/pawnlight/internal/rig"
	"pawnlight/cmd/pawnlight/internal/service"
	"pawnlight/engine"
	"pawnlight/engine/table"
)

// Command is "pawnlight play".
type Command struct {
	Rules    games.Flags  `embed:""`
	Seats    *seating     `help:"Who plays, in the order of turns. A level seats a bot: yellow,blue=hard or black=easy." placeholder:"SEATS"`
	Position *string      `help:"Start from this position, in the game's notation." placeholder:"POSITION"`
	Seed     *uint64      `help:"Make the rolls and the bots repeatable." placeholder:"N"`
	Layout   ledmap.Flags `embed:""`
	Board    rig.Flags    `embed:""`
	Files    config.Flags `embed:""`
}

// Help is shown by "pawnlight play --help".
func (*Command) Help() string {
	return "An unfinished game goes on where it was, unless --game, --rules, --set, --seats, --position or --seed asks for a new one."
}

// Run plays until the program is stopped.
func (c *Command) Run(env *cli.Env) error {
	return service.Run(env, func(env *cli.Env) error {
		for {
			rewired, err := c.sitting(env)
			if err != nil || !rewired {
				return err
			}
			// The map that calibration has just saved is now the layout, and --position has had its game.
			c.Layout, c.Position = ledmap.Flags{}, nil
		}
	})
}

// sitting plays on one wiring, and reports whether calibration has ended it.
func (c *Command) sitting(env *cli.Env) (rewired bool, err error) {
	settings, err := c.Files.Load()
	if err != nil {
		return false, err
	}
	mapDir, err := c.Files.StateDir()
	if err != nil {
		return false, err
	}
	stateDir, err := c.Files.WritableStateDir()
	if err != nil {
		return false, err
	}
	choices, chosen, choicesWarning := loadChoices(stateDir, settings)
	plan, err := c.plan(settings, chosen)
	if err != nil {
		return false, err
	}
	wiring, err := c.Layout.Load(settings, mapDir, plan.board)
	if err != nil {
		return false, err
	}
	if err := plan.fit(wiring.Layouts); err != nil {
		return false, err
	}
	board, err := rig.Open(env, c.Board, rig.PartsOf(settings, wiring))
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, board.Close()) }()

	shelf := journal.ShelfIn(stateDir)
	alone, release := shelf.Claim()
	defer release()
	writer, match, gameWarning := c.firstGame(shelf, alone, plan, wiring)

	ctx, stop := context.WithCancel(env.Context)
	defer stop()
	job := loop.Job{
		Rig: board, Pins: wiring.Buttons, Layouts: wiring.Layouts, Language: settings.Language, Log: env.Stderr,
		Table:  table.Config{Setup: plan.setup, Start: plan.start, Resume: match},
		Chance: loop.FairChance(), Card: card{writer, choices}, PowerOff: service.PowerOff,
	}
	if c.Seed != nil {
		job.Chance = loop.SeededChance(*c.Seed)
	}
	if board.IsVirtual() {
		job.PowerOff = func() error { stop(); return nil }
	}
	wiring.Warn(env.Stderr)
	for _, warning := range []error{choicesWarning, gameWarning} {
		if warning != nil {
			fmt.Fprintln(env.Stderr, "pawnlight: warning:", warning)
		}
	}
	if errors.Join(choicesWarning, gameWarning, wiring.Damage, wiring.Misfit) != nil {
		job.Notice = engine.FaultFile
	}
	if loop.Run(ctx, job) == loop.Stopped {
		return false, nil
	}
	return ctx.Err() == nil, nil
}

// card is the state directory, as the loop writes to it.
type card struct {
	*journal.Writer
	*choices
}

// firstGame is the game that the board wakes up with, if any.
func (c *Command) firstGame(shelf journal.Shelf, alone bool, plan plan, wiring ledmap.Wiring) (*journal.Writer, table.Match, error) {
	fresh := shelf.NewWriter()
	switch {
	case plan.position != nil:
		first := table.Begin(plan.position, plan.setup)
		fresh.Add(first, true)
		// A card that refuses this refuses the first move too, which the loop reports.
		_ = fresh.Flush()
		return fresh, table.Match{}.With(first), nil
	case c.wantsNewGame():
		return fresh, table.Match{}, nil
	case !alone:
		return fresh, table.Match{}, fmt.Errorf("another Pawnlight is using %s, so its game is not resumed here; give this one a --state of its own", shelf)
	}
	writer, match, warning := shelf.Resume()
	if !match.Open() {
		return fresh, table.Match{}, warning
	}
	if err := misfit(match.Now().State.Rules(), wiring.Layouts); err != nil {
		return fresh, table.Match{}, fmt.Errorf("the saved game is kept but cannot go on: %w; to finish it, change the settings back before starting another", err)
	}
	return writer, match, warning
}
