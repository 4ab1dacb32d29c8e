package loop

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pawnlight/engine"
	"pawnlight/engine/table"
)

// slowDisk takes a minute for its first flush, and notes what it is asked.
type slowDisk struct {
	calls   []string
	failure error
}

func (d *slowDisk) Remember(_, _ engine.Setup) {}
func (d *slowDisk) Add(table.Step, bool)       { d.calls = append(d.calls, "add") }

func (d *slowDisk) Flush() error {
	if len(d.calls) == 1 {
		time.Sleep(time.Minute)
	}
	d.calls = append(d.calls, "flush")
	return d.failure
}

func TestAStalledSaverServesTheNextLoopInTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var disk slowDisk
		var log strings.Builder
		saver := StartSaver(&disk)
		saver.listen()
		saver.request(7, table.Store{})
		if saver.Drain() == nil {
			t.Fatal("a stalled disk counts as drained")
		}
		receipts := saver.listen()
		saver.request(1, table.Store{})
		saver.start()
		if got := <-receipts; got.ticket != 1 || got.err != nil || !slices.Equal(disk.calls, []string{"add", "flush", "add", "flush"}) {
			t.Errorf("the second loop got %+v after %v", got, disk.calls)
		}
		disk.failure = errors.New("read-only")
		if saver.Close(&log); log.Len() > 0 {
			t.Errorf("nothing was unsaved, but the log says %q", &log)
		}
	})
}
