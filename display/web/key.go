package web

import (
	"sync"
	"time"
)

const (
	// However quick a click is, the contact stays closed and then open for long
	// enough that a sleeping board's debouncer sees both.
	minDown = 80 * time.Millisecond
	minUp   = 50 * time.Millisecond
	// holdLease is how long a button stays down without word from the browser.
	holdLease = 1500 * time.Millisecond
	// maxEdges keeps a burst of clicks from playing on after it has ended.
	maxEdges = 3
)

// key is one of the page's buttons, between a browser and a contact.
type key struct {
	set func(down bool)

	mu   sync.Mutex
	down bool
	// edges counts the changes that were asked for and wait for ready.
	edges         int
	ready, expiry time.Time
	timer         *time.Timer
}

func (k *key) want(down bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if wanted := k.down != (k.edges%2 == 1); wanted != down {
		if k.edges++; k.edges > maxEdges {
			k.edges -= 2
		}
	}
	k.expiry = time.Now().Add(holdLease)
	k.advance()
}

// renew prolongs a hold. It never begins one.
func (k *key) renew() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.expiry = time.Now().Add(holdLease)
}

// drop lets go at once and forgets what was waiting.
func (k *key) drop() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.edges, k.ready, k.expiry = 0, time.Time{}, time.Time{}
	k.advance()
}

func (k *key) advance() {
	now := time.Now()
	if k.edges == 0 && k.down && !now.Before(k.expiry) {
		k.edges = 1
	}
	if k.edges > 0 && !now.Before(k.ready) {
		k.edges--
		k.down, k.ready = !k.down, now.Add(minUp)
		if k.down {
			k.ready = now.Add(minDown)
		}
		k.set(k.down)
	}
	if k.timer != nil {
		k.timer.Stop()
	}
	switch {
	case k.edges > 0:
		k.timer = time.AfterFunc(k.ready.Sub(now), k.wake)
	case k.down:
		k.timer = time.AfterFunc(k.expiry.Sub(now), k.wake)
	}
}

func (k *key) wake() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.advance()
}
