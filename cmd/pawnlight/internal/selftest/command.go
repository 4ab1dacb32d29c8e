// Package selftest shows plain colours on the strip and echoes the buttons, and
// says what each wrong sight means.
package selftest

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/ledmap"
	"pawnlight/cmd/pawnlight/internal/rig"
	"pawnlight/display"
	"pawnlight/engine"
	"pawnlight/hw"
)

const frameInterval = time.Second / 60

// Command is "pawnlight selftest".
type Command struct {
	Board  rig.Flags    `embed:""`
	Layout ledmap.Flags `embed:""`
	Files  config.Flags `embed:""`
}

// Help is the longer text of "pawnlight selftest --help".
func (*Command) Help() string {
	return fmt.Sprintf("It ends when every button has been pressed, or fails after %.0f seconds without a new one. A running service lends it the board.", patience.Seconds())
}

// Run tests the board as the settings and the map describe it.
func (c *Command) Run(env *cli.Env) error {
	settings, err := c.Files.Load()
	if err != nil {
		return err
	}
	stateDir, err := c.Files.StateDir()
	if err != nil {
		return err
	}
	wiring, err := c.Layout.Load(settings, stateDir, engine.Board{})
	if err != nil {
		return err
	}
	wiring.Warn(env.Stderr)
	parts := rig.PartsOf(settings, wiring)
	parts.Spare = hw.FreePins()
	board, err := rig.Borrow(env, c.Board, parts)
	if err != nil {
		return err
	}
	err = drive(env, board, parts.Buttons)
	return cmp.Or(err, board.Close())
}

func drive(env *cli.Env, board *rig.Rig, pins [engine.ButtonCount]hw.Pin) error {
	m := machine{pins: pins, strip: board.Strip.Config(), onPage: board.IsVirtual() && board.Page != nil}
	frame := image.NewRGBA64(board.Strip.Bounds())
	var flashes display.FlashFilter
	var buttons hw.Change
	ticker := time.NewTicker(frameInterval)
	defer ticker.Stop()

	for start := time.Now(); m.stage != ended; {
		select {
		case <-env.Context.Done():
			fmt.Fprintln(env.Stdout, "Stopped before the end.")
			return nil
		case buttons = <-board.Buttons.Changes():
		case <-ticker.C:
		}
		if buttons.Err != nil {
			return fmt.Errorf("%w: run pawnlight doctor", buttons.Err)
		}
		var said []advice
		m, said = m.step(event{time.Since(start), buttons.Down, buttons.Stuck})
		for _, advice := range said {
			fmt.Fprintln(env.Stdout, advice)
			board.Page.SetCaption(advice.headline)
		}
		m.paint(frame)
		board.Strip.Fit(frame, 1)
		flashes.Apply(frame, m.last.at)
		if err := board.Strip.Draw(frame.Rect, frame, image.Point{}); err != nil {
			return fmt.Errorf("%w: run pawnlight doctor", err)
		}
		// The ear is the judge of the buzzer.
		_ = board.Buzzer.Set(m.stage == echoing && buttons.Down != 0)
	}
	if missing := m.unheard(); missing != 0 {
		return fmt.Errorf("no working press of %s: check the wires as said above, and run the test again", m.names(missing))
	}
	return nil
}
