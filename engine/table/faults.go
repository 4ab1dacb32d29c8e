package table

import (
	"time"

	"pawnlight/engine"
)

// faults holds what is wrong now, and a notice of something that went wrong once.
type faults struct {
	storage, buttons bool
	notice           engine.Fault
	noticeSince      time.Duration
	// since is when the shown fault became the one shown.
	since time.Duration
}

func (f faults) shown() engine.Fault {
	switch {
	case f.buttons:
		return engine.FaultButtons
	case f.notice != engine.NoFault:
		return f.notice
	case f.storage:
		return engine.FaultStorage
	}
	return engine.NoFault
}

func (f faults) noticeEnd() time.Duration {
	if f.notice == engine.NoFault {
		return never
	}
	return f.noticeSince + noticeTime
}

func (t *Table) trouble(report Trouble) {
	f, before := &t.faults, t.faults.shown()
	switch report.Fault {
	case engine.FaultStorage:
		f.storage = !report.Mended
	case engine.FaultButtons:
		f.buttons = !report.Mended
	default:
		f.notice, f.noticeSince = report.Fault, t.now
	}
	if f.shown() != before {
		f.since = t.now
	}
	if report.Fault == engine.FaultPowerOff && t.scene == engine.SceneOff {
		t.settle()
	}
}
