package hardware

import "time"

// stall is how late the loop may wake before the process counts as suspended. It is longer than a frame, and far shorter
// than a button hold.
const stall = 150 * time.Millisecond

// Clock is a monotonic clock that leaves out the time for which the process was suspended. A release during a suspension is
// seen late, and would otherwise turn a tap into a hold.
type Clock struct {
	origin time.Time
	// due is when the loop is next expected to call Now.
	due time.Duration
}

// ClockSince counts from origin.
func ClockSince(origin time.Time) *Clock { return &Clock{origin, time.Since(origin)} }

// Now must be called at every frame, or by the instant given to Until. A longer gap counts as a stall.
func (c *Clock) Now() time.Duration {
	now := time.Since(c.origin)
	lost := max(now-c.due-stall, 0)
	c.origin, c.due = c.origin.Add(lost), now-lost
	return c.due
}

// Until is how long the loop is to sleep, to wake at an instant.
func (c *Clock) Until(instant time.Duration) time.Duration {
	now := c.Now()
	c.due = max(now, instant)
	return instant - now
}

// At converts a past time to this clock.
func (c *Clock) At(then time.Time) time.Duration {
	now := c.Now()
	return min(then.Sub(c.origin), now)
}
