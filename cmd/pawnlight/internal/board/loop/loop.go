// Package loop is the one loop of a game: presses go in to the table, its effects
// are carried out, and its view goes out as frames. It decides nothing itself.
package loop

import (
	"context"
	"io"
	"time"

	"pawnlight/cmd/pawnlight/internal/board/hardware"
	"pawnlight/cmd/pawnlight/internal/board/service"
	"pawnlight/display"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/engine/table"
	"pawnlight/hw"
)

// Job is what the loop runs.
type Job struct {
	Board   *hardware.Board
	Pins    [engine.ButtonCount]hw.Pin
	Layouts layout.Set
	// Of Table, only Setup, Start and Resume need be set.
	Table    table.Config
	Chance   *Chance
	Storage  Storage
	Language engine.Language
	// Notice is a fault from start-up, for the lights to show.
	Notice engine.Fault
	// Begin, if it has a state, is the first step of a game to play in place of Table.Resume.
	Begin table.Step
	// PowerOff asks for the shutdown that ends the loop's context.
	PowerOff func() error
	// Remote may be nil.
	Remote Remote
	Log    io.Writer
}

// Outcome is why the loop ended.
type Outcome uint8

// The loop ends with its context, or when the family asks for calibration.
const (
	Stopped Outcome = iota
	CalibrationWanted
)

const (
	framePeriod = time.Second / 60
	// refreshPeriod lets a strip that is plugged in late recover, even while asleep.
	refreshPeriod = time.Second
)

type loop struct {
	Job
	clock   *hardware.Clock
	table   table.Table
	view    engine.View
	lights  *lights
	saver   *saver
	bots    *bots
	faults  faultLog
	outcome Outcome

	down, closed         hw.PinSet
	nextFrame, nextAlive time.Duration
	// urgent is set if the next frame may not be put off.
	urgent bool
	// pageIsTold is set while the page is kept up to date, which it is only if it is served.
	pageIsTold bool
	unanswered []call
}

// Run plays until the context ends. It rides out a failing strip, pins or storage.
func Run(ctx context.Context, job Job) Outcome { return runSince(ctx, job, time.Now()) }

func runSince(ctx context.Context, job Job, origin time.Time) Outcome {
	for button, pin := range job.Pins {
		job.Table.Buttons[button] = pin != hw.NoPin
	}
	job.Table.Games, job.Table.AnswersRemember = job.Layouts.Games(), true
	for game, layout := range job.Layouts {
		// In draughts the next choice needs the same pointers at once.
		job.Table.KeepsPointing[game] = layout != nil && layout.Fence() != nil && layout.Game() == engine.Ludo
	}
	if job.Begin.State != nil {
		job.Table.Resume = table.Match{}.With(job.Begin)
	}
	l := &loop{
		Job: job, clock: hardware.ClockSince(origin), table: table.New(job.Table),
		lights: newLights(job.Board.Strip, job.Layouts), faults: faultLog{out: job.Log},
		saver: startSaver(job.Storage), bots: startBots(job.Chance),
	}
	defer func() {
		if err := l.saver.finish(); err != nil {
			l.faults.say("the latest play is lost, since it could not be saved: " + err.Error())
		}
	}()
	defer l.bots.stop()
	defer job.Board.Buttons.SetAsleep(false)

	if job.Begin.State != nil {
		l.saver.add(table.Store{Step: job.Begin, NewGame: true}, 0)
	}
	l.step(0, table.Tick{})
	if job.Notice != engine.NoFault {
		l.step(0, table.Trouble{Fault: job.Notice})
	}
	l.frame()
	service.Ready()

	timer := time.NewTimer(0)
	defer timer.Stop()
	for l.outcome == Stopped {
		l.saver.start()
		timer.Reset(l.clock.Until(min(l.nextFrame, l.table.WakeAt())))
		select {
		case <-ctx.Done():
			return Stopped
		case change := <-job.Board.Buttons.Changes():
			l.buttons(change)
		case receipt := <-l.saver.receipts:
			l.faults.note(storagePart, receipt.err, l.now())
			l.step(l.now(), table.Stored{Ticket: receipt.ticket, Failed: receipt.err != nil})
			l.answerCalls(receipt)
		case place := <-job.Board.Page.Picks():
			l.stepAtOnce(table.Point{Place: place})
		case c := <-job.Remote:
			l.called(c)
		case thought := <-l.bots.thoughts:
			l.step(l.now(), thought)
		case <-timer.C:
		}
		if now := l.now(); now >= l.table.WakeAt() {
			l.step(now, table.Tick{})
		}
		if l.now() >= l.nextFrame && !l.givesWay() {
			l.frame()
		}
	}
	return l.outcome
}

func (l *loop) now() time.Duration { return l.clock.Now() }

func (l *loop) buttons(change hw.Change) {
	at := l.clock.At(change.At)
	if l.faults.note(pinsPart, change.Err, at) {
		l.step(at, table.Trouble{Fault: engine.FaultButtons, Mended: change.Err == nil})
	}
	for button, pin := range l.Pins {
		switch was, is := l.down.Has(pin), change.Down.Has(pin); {
		case is && !was:
			l.step(at, table.Press{Button: engine.Button(button)})
		case was && !is:
			l.step(at, table.Release{Button: engine.Button(button), Lost: change.Err != nil || change.Stuck.Has(pin)})
		default:
			continue
		}
		// A press is answered at once, not at the next frame.
		l.nextFrame, l.urgent = l.now(), true
	}
	l.down, l.closed = change.Down, change.Down|change.Stuck
}

// stepAtOnce does not leave the answer to a sleeping board's next frame.
func (l *loop) stepAtOnce(event table.Event) {
	l.step(l.now(), event)
	l.nextFrame = min(l.nextFrame, l.now()+framePeriod)
}

func (l *loop) step(at time.Duration, event table.Event) {
	var effects []table.Effect
	l.table, effects = l.table.Step(at, event)
	for _, effect := range effects {
		switch effect := effect.(type) {
		case table.DrawRoll:
			l.step(at, table.Rolled{Face: l.Chance.roll()})
		case table.Think:
			l.bots.ask(effect)
		case table.Store:
			l.saver.add(effect, effect.Ticket)
		case table.Remember:
			l.saver.add(effect, effect.Ticket)
		case table.Calibrate:
			l.outcome = CalibrationWanted
		case table.PowerOff:
			if err := l.PowerOff(); err != nil {
				l.faults.say(err.Error())
				l.step(at, table.Trouble{Fault: engine.FaultPowerOff})
			}
		}
	}
	l.view = l.table.View()
	l.Board.Buttons.SetAsleep(l.view.Scene == engine.SceneAsleep)
	l.tellPage()
}

// givesWay puts a frame off, once, for a press that is about to be confirmed. Its
// answer would otherwise have to wait until that frame had left the wire.
func (l *loop) givesWay() bool {
	if l.urgent || !l.Board.Buttons.Closing() && len(l.Board.Buttons.Changes()) == 0 {
		return false
	}
	l.nextFrame, l.urgent = l.now()+framePeriod/2, true
	return true
}

func (l *loop) frame() {
	now := l.now()
	l.urgent = false
	if l.pageIsTold != l.Board.IsServed() {
		l.tellPage()
	}
	err := l.lights.show(&l.view, now)
	l.faults.note(stripPart, err, now)
	l.faults.note(buzzerPart, l.Board.Buzzer.Set(display.Buzzing(&l.view, now)), now)
	// Frames keep their beat, but never hurry to catch up.
	l.nextFrame = max(l.nextFrame+framePeriod, now+framePeriod/2)
	// The kernel logs every failed transfer, so a broken bus is not hammered.
	if l.view.Scene == engine.SceneAsleep || err != nil {
		l.nextFrame = l.now() + refreshPeriod
	}
	if now >= l.nextAlive {
		l.nextAlive = now + time.Second
		service.Report(l.closed, l.faults.current())
		service.Alive()
	}
}
