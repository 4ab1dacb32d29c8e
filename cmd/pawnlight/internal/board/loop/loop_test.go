package loop_test

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pawnlight/cmd/pawnlight/internal/board/loop"
	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/cmd/pawnlight/internal/testkit/playtest"
	"pawnlight/engine"
	"pawnlight/engine/table"
	"pawnlight/hw"
	"pawnlight/hw/virtual"
)

const twoRunners = "yellow=0,0,3,12 blue=0,0,0,5 turn=yellow"

// sitAt resumes a game of Ludo among people on the ring.
func sitAt(t *testing.T, position string) *playtest.Session {
	t.Helper()
	rules, err := games.New(engine.Ludo, engine.Djeco)
	if err != nil {
		t.Fatal(err)
	}
	state, err := rules.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	setup := engine.DefaultSetup()
	return playtest.Start(t, playtest.Scenario{Real: ring(t), Setup: setup, Resume: table.Match{}.With(table.Begin(state, setup)), Buzzer: 12})
}

func TestAChildWhoHammersDicePlaysNoUnseenChoice(t *testing.T) {
	for _, gap := range []time.Duration{0, 100 * time.Millisecond, 280 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			s := sitAt(t, twoRunners)
			for range 200 {
				s.Tap(engine.Dice)
				time.Sleep(gap)
			}
			if steps := s.Storage.Match().Steps(); len(steps) != 2 || steps[1].Action != table.Threw {
				t.Fatalf("gap %v: hammering played %+v, want one roll and no move", gap, steps)
			}
			time.Sleep(400 * time.Millisecond)
			if s.Tap(engine.Dice); s.Storage.Match().Now().Action != table.Chose {
				t.Errorf("gap %v: a calm press was not taken", gap)
			}
		})
	}
}

// pulses counts the violet pulses of an empty field in one round of a fault code.
func pulses(s *playtest.Session) int {
	count, was := 0, false
	s.Await(engine.Ludo, "a pause in the code", time.Second, func(sight playtest.Sight) bool { return sight.At(engine.Track.At(30)).Hue == playtest.Dark })
	s.Watch(engine.Ludo, 8*time.Second, func(sight playtest.Sight) {
		is := sight.At(engine.Track.At(30)).Hue == playtest.Violet
		if is && !was {
			count++
		}
		was = is
	})
	return count
}

func TestAFullDiskWarnsAndPlayGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sitAt(t, twoRunners)
		s.Storage.Behave(0, errors.New("no space left on device"))
		s.Tap(engine.Dice)
		s.AwaitRoll(engine.Yellow)
		if count := pulses(s); count != int(engine.FaultStorage) {
			t.Errorf("%d pulses", count)
		}
		s.Storage.Behave(0, nil)
		if s.Tap(engine.Dice); pulses(s) != 0 || len(s.Storage.Match().Steps()) != 3 {
			t.Errorf("after mending, the disk has %+v", s.Storage.Match().Steps())
		}
		if _, log := s.Leave(); strings.Count(log, "\n") != 2 || !strings.Contains(log, "no space left") {
			t.Errorf("the log is %q", log)
		}
	})
}

func TestASlowDiskHoldsTheRollBackButNotTheFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sitAt(t, twoRunners)
		s.Storage.Behave(1500*time.Millisecond, nil)
		var frames atomic.Int32
		s.Board.OnFrame(func(virtual.Frame) { frames.Add(1) })
		s.Tap(engine.Dice)
		s.Watch(engine.Ludo, 1850*time.Millisecond, func(sight playtest.Sight) {
			if sight.Roll(engine.Yellow) != 0 && s.Storage.Match().Now().Action != table.Threw {
				t.Fatal("a roll is shown that the disk does not have")
			}
		})
		if count := frames.Load(); count < 119 || count > 124 || s.Look(engine.Ludo).Roll(engine.Yellow) == 0 {
			t.Errorf("%d frames in two seconds, and the die shows %d", count, s.Look(engine.Ludo).Roll(engine.Yellow))
		}
	})
}

func TestAFailingStripAndPinsAreRiddenOutAndLoggedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sitAt(t, twoRunners)
		for range 20 {
			s.Board.FailSPI(errors.New("input/output error"))
			time.Sleep(time.Second)
			s.Board.FailSPI(nil)
			time.Sleep(time.Second)
		}
		s.Board.FailReads(errors.New("no such device"))
		if count := pulses(s); count != int(engine.FaultButtons) {
			t.Errorf("%d pulses", count)
		}
		s.Board.FailReads(nil)
		time.Sleep(time.Second)
		s.Tap(engine.Dice)
		s.AwaitRoll(engine.Yellow)
		if _, log := s.Leave(); strings.Count(log, "\n") != 4 {
			t.Errorf("the log is %q, want each fault and its mending once", log)
		}
	})
}

func TestAFailingBusIsTriedOnceASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sitAt(t, twoRunners)
		s.Board.FailSPI(errors.New("input/output error"))
		time.Sleep(100 * time.Millisecond)
		var frames atomic.Int32
		s.Board.OnFrame(func(virtual.Frame) { frames.Add(1) })
		s.Board.FailSPI(nil)
		time.Sleep(800 * time.Millisecond)
		early := frames.Load()
		if time.Sleep(1200 * time.Millisecond); early > 0 || frames.Load() < 60 {
			t.Errorf("%d frames within a second of the failure, %d a second later", early, frames.Load())
		}
	})
}

func isDark(frame virtual.Frame) bool {
	return !slices.ContainsFunc(frame, func(led virtual.LED) bool { return led != virtual.LED{} })
}

func TestASleepingBoardIsDarkAndSendsOneFrameASecond(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := sitAt(t, twoRunners)
		time.Sleep(15 * time.Minute)
		var frames atomic.Int32
		s.Board.OnFrame(func(virtual.Frame) { frames.Add(1) })
		if time.Sleep(time.Minute); frames.Load() != 60 || !isDark(s.Board.Frame()) {
			t.Errorf("%d frames in a minute, the last %v", frames.Load(), s.Board.Frame())
		}
		s.Tap(engine.Dice)
		s.AwaitTurn(s.Storage.Match().Now().State)
		if s.Leave(); len(s.Storage.Match().Steps()) != 1 || !isDark(s.Board.Frame()) {
			t.Error("the waking press rolled, or the strip stays lit on exit")
		}
	})
}

func TestTheBuzzerTicksOffTheFields(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sitAt(t, twoRunners+" die=4")
		var ticks atomic.Int32
		was := false
		s.Board.OnFrame(func(virtual.Frame) {
			is := s.Board.High(virtual.Pin(hw.Pin(12)))
			if is && !was {
				ticks.Add(1)
			}
			was = is
		})
		s.Tap(engine.Dice)
		if time.Sleep(3 * time.Second); ticks.Load() != 4 {
			t.Errorf("%d ticks for four fields", ticks.Load())
		}
	})
}

func TestTheMenuReachesPowerOffAndCalibration(t *testing.T) {
	for _, item := range []engine.Item{engine.ItemPowerOff, engine.ItemCalibrate} {
		synctest.Test(t, func(t *testing.T) {
			s := playtest.Start(t, playtest.Scenario{Real: ring(t), Setup: engine.DefaultSetup()})
			s.Tap(engine.Next)
			reader{t, s}.goTo(engine.Track.At(int(item)))
			reader{t, s}.confirmTwice()
			if outcome, _ := s.Leave(); s.PoweredOff() != (item == engine.ItemPowerOff) || (outcome == loop.CalibrationWanted) != (item == engine.ItemCalibrate) {
				t.Errorf("item %d: powered off %v, outcome %d", item, s.PoweredOff(), outcome)
			}
		})
	}
}
