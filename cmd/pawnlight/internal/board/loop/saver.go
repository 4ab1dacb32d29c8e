package loop

import (
	"errors"
	"sync"
	"time"

	"pawnlight/engine"
	"pawnlight/engine/table"
)

// Storage is where games and the menu's choices are kept. Its methods may be slow;
// they are called in order, from one goroutine.
type Storage interface {
	// Add queues a step, and Remember a choice.
	Add(step table.Step, newGame bool)
	Remember(before, after engine.Setup)
	// Flush returns once all so far is safe. What it could not store stays queued.
	Flush() error
}

// receipt says how storing went, up to and including a ticket.
type receipt struct {
	ticket table.Ticket
	err    error
}

// saver writes to the disk beside the loop, which never waits for it.
type saver struct {
	storage  Storage
	receipts chan receipt
	work     chan struct{}
	done     chan struct{}
	// lost is the last error, once done is closed.
	lost error
	// latest is the last ticket that the loop has handed over.
	latest table.Ticket
	// added is set from an add until the next start.
	added bool

	mutex sync.Mutex
	queue []table.Effect
}

func startSaver(storage Storage) *saver {
	s := &saver{storage: storage, receipts: make(chan receipt, 1), work: make(chan struct{}, 1), done: make(chan struct{})}
	go s.run()
	return s
}

func (s *saver) add(effect table.Effect, ticket table.Ticket) {
	s.latest = ticket
	s.mutex.Lock()
	s.queue = append(s.queue, effect)
	s.mutex.Unlock()
	s.added = true
}

// start sets the saver to work on what has been added. The loop calls it after a press's
// frame, since waking another thread and the disk would hold that frame up.
func (s *saver) start() {
	if !s.added {
		return
	}
	s.added = false
	select {
	case s.work <- struct{}{}:
	default:
	}
}

// retryInterval is how often a disk that has failed is tried again.
const retryInterval = 2 * time.Second

// run takes all that has queued up at once, so a slow disk costs fewer syncs.
func (s *saver) run() {
	defer close(s.done)
	var last receipt
	for open := true; open; {
		var retry <-chan time.Time
		if last.err != nil {
			retry = time.After(retryInterval)
		}
		select {
		case _, open = <-s.work:
		case <-retry:
		}
		s.mutex.Lock()
		batch := s.queue
		s.queue = nil
		s.mutex.Unlock()
		if len(batch) == 0 && last.err == nil {
			continue
		}
		for _, effect := range batch {
			switch effect := effect.(type) {
			case table.Store:
				s.storage.Add(effect.Step, effect.NewGame)
				last.ticket = effect.Ticket
			case table.Remember:
				s.storage.Remember(effect.Before, effect.After)
				last.ticket = effect.Ticket
			}
		}
		last.err = s.storage.Flush()
		replace(s.receipts, last)
	}
	s.lost = last.err
}

// finishPatience keeps a dead disk from holding up a shutdown.
const finishPatience = 5 * time.Second

// finish has a last try at all that is unsaved, and says why it failed.
func (s *saver) finish() error {
	close(s.work)
	select {
	case <-s.done:
		return s.lost
	case <-time.After(finishPatience):
		return errors.New("the disk does not answer")
	}
}
