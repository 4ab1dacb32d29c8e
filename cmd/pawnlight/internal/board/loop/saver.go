package loop

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"pawnlight/engine"
	"pawnlight/engine/table"
)

// Storage is where games and the menu's choices are kept.
type Storage interface {
	// Remember queues a changed set-up. It runs on the loop's goroutine, so it must be quick and safe to call concurrently
	// with Add and Flush.
	Remember(before, after engine.Setup)
	// Add queues a step. It and Flush may be slow, and are called in order from one goroutine.
	Add(step table.Step, newGame bool)
	// Flush returns once everything queued is synced to disk. What it could not store stays queued.
	Flush() error
}

// receipt says how storing went, up to a request's number and the table's ticket.
type receipt struct {
	requests int
	ticket   table.Ticket
	err      error
}

// Saver writes to the disk on its own goroutine, so that the loop never waits for it. It outlives a loop and serves the
// next, so that a slow or failing disk still has a single writer.
type Saver struct {
	storage    Storage
	work, done chan struct{}
	// wanted is set from a request until the next start.
	wanted bool

	mutex sync.Mutex
	queue []table.Store
	// asked is the last request, and stored the number of the last that is on the disk.
	asked    receipt
	stored   int
	receipts chan receipt
}

// StartSaver starts a Saver, which runs until Close.
func StartSaver(storage Storage) *Saver {
	s := &Saver{storage: storage, work: make(chan struct{}, 1), done: make(chan struct{})}
	go s.run()
	return s
}

// listen gives the receipts for a new table's tickets. What an earlier table left unsaved is tried at the next start.
func (s *Saver) listen() <-chan receipt {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.asked.ticket, s.receipts, s.wanted = 0, make(chan receipt, 1), s.stored < s.asked.requests
	return s.receipts
}

// request asks for a flush after these steps, and returns the request's number.
func (s *Saver) request(ticket table.Ticket, steps ...table.Store) int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.queue, s.wanted = append(s.queue, steps...), true
	s.asked = receipt{requests: s.asked.requests + 1, ticket: max(s.asked.ticket, ticket)}
	return s.asked.requests
}

// start wakes the saver if anything was requested. The loop calls it after a press's frame is sent, since waking another
// thread would delay that frame.
func (s *Saver) start() {
	if !s.wanted {
		return
	}
	s.wanted = false
	select {
	case s.work <- struct{}{}:
	default:
	}
}

// retryInterval is how often a disk that has failed is tried again.
const retryInterval = 2 * time.Second

// run writes everything queued as one batch, so a slow disk costs fewer syncs.
func (s *Saver) run() {
	defer close(s.done)
	var retry <-chan time.Time
	for {
		select {
		case _, open := <-s.work:
			if !open {
				return
			}
		case <-retry:
		}
		if retry = nil; s.flush() != nil {
			retry = time.After(retryInterval)
		}
	}
}

func (s *Saver) flush() error {
	s.mutex.Lock()
	batch, answer, receipts, stored := s.queue, s.asked, s.receipts, s.stored
	s.queue = nil
	s.mutex.Unlock()
	for _, store := range batch {
		s.storage.Add(store.Step, store.NewGame)
	}
	if stored < answer.requests {
		answer.err = s.storage.Flush()
	}
	if answer.err == nil {
		s.mutex.Lock()
		s.stored = answer.requests
		s.mutex.Unlock()
	}
	replace(receipts, answer)
	return answer.err
}

// drainTimeout keeps a dead disk from holding up a shutdown.
const drainTimeout = 5 * time.Second

// Drain stores everything that is unsaved, or returns why it could not. No loop may be running.
func (s *Saver) Drain() error {
	receipts := s.listen()
	if !s.wanted {
		return nil
	}
	s.start()
	select {
	case r := <-receipts:
		return r.err
	case <-time.After(drainTimeout):
		return errors.New("the disk does not answer")
	}
}

// Close drains the queue and stops the saver. If draining fails, it logs the loss and does not wait for a write that may be
// stuck.
func (s *Saver) Close(log io.Writer) {
	err := s.Drain()
	if close(s.work); err != nil {
		fmt.Fprintln(log, "pawnlight: the latest play is lost, since it could not be saved:", err)
		return
	}
	<-s.done
}
