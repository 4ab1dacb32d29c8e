package hw

import "time"

const (
	// settleTime outlasts a contact's chatter.
	settleTime = 20 * time.Millisecond
	// stuckTime is how long a contact stays closed before it counts as stuck. It is far longer than any hold in use.
	stuckTime = 15 * time.Second
)

// debouncer turns samples of closed contacts into presses and releases.
type debouncer struct {
	previous PinSet
	// closed are the contacts believed to be closed; stuck are those of them that do not count.
	closed, stuck PinSet
	changed       [maxPin + 1]time.Time
}

// start resets the debouncer. Contacts that are already closed count as stuck, since no press was seen.
func (d *debouncer) start(sample PinSet) {
	*d = debouncer{previous: sample, closed: sample, stuck: sample}
}

// add accepts a change once two samples in a row show it, unless the contact is still settling. It compares levels, not
// edges, so the last edge is never lost.
func (d *debouncer) add(sample PinSet, now time.Time) {
	confirmed := (sample ^ d.closed) &^ (sample ^ d.previous)
	d.previous = sample
	for pin := range confirmed.All() {
		if now.Sub(d.changed[pin]) >= settleTime {
			d.closed ^= SetOf(pin)
			d.changed[pin] = now
		}
	}
	d.stuck &= d.closed
	for pin := range d.down().All() {
		if now.Sub(d.changed[pin]) >= stuckTime {
			d.stuck = d.stuck.With(pin)
		}
	}
}

func (d *debouncer) down() PinSet { return d.closed &^ d.stuck }

// changing reports whether the last sample showed a change that has not been accepted yet.
func (d *debouncer) changing() bool { return d.previous != d.closed }

// quiet reports whether no press is under way.
func (d *debouncer) quiet() bool { return !d.changing() && d.down() == 0 }
