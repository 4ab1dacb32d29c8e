package table

import "time"

// idle dims the board after a time without input, and later turns it off. The scene is kept meanwhile.
type idle struct {
	lastActive time.Duration
	depth      depth
}

type depth uint8

const (
	awake depth = iota
	dim
	asleep
)

// idleEnd is when the board next dims or falls asleep.
func (t *Table) idleEnd() time.Duration {
	return [...]time.Duration{awake: t.idle.lastActive + dimAfter, dim: t.idle.lastActive + sleepAfter, asleep: never}[t.idle.depth]
}

// wake resets the idle timer, and reports whether the board was dim or asleep. The input then does nothing else.
func (t *Table) wake() bool {
	wasResting := t.idle.depth != awake
	t.idle = idle{lastActive: t.now}
	if wasResting {
		t.guard()
	}
	return wasResting
}
