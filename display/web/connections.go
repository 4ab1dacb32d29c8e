package web

import (
	"net"
	"net/http"
	"slices"
	"sync"
)

// connections limits a server to maxConnections. A new one displaces the one that has been idle longest, and is refused only
// if none is idle.
type connections struct {
	mu   sync.Mutex
	open int
	// idle is in order, the longest idle first.
	idle []net.Conn
}

// track is an http.Server's ConnState.
func (c *connections) track(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.idle = slices.DeleteFunc(c.idle, func(other net.Conn) bool { return other == conn })
	switch state {
	case http.StateNew:
		if c.open++; c.open <= maxConnections {
			return
		}
		if len(c.idle) > 0 {
			conn, c.idle = c.idle[0], c.idle[1:]
		}
		_ = conn.Close()
	case http.StateIdle:
		c.idle = append(c.idle, conn)
	case http.StateClosed:
		c.open--
	default:
	}
}
