package simulate

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

const refresh = 200 * time.Millisecond

// meter shows the number of games played on one line of a terminal.
type meter struct {
	played  atomic.Int64
	stopped chan struct{}
	drawing sync.WaitGroup
}

// showProgress draws nothing unless out is a terminal.
func showProgress(out io.Writer, games int) *meter {
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		out = io.Discard
	}
	return startMeter(out, games)
}

func startMeter(out io.Writer, games int) *meter {
	m := &meter{stopped: make(chan struct{})}
	m.drawing.Go(func() {
		ticks := time.Tick(refresh)
		for line := ""; ; {
			select {
			case <-ticks:
				line = fmt.Sprintf("%d of %d games", m.played.Load(), games)
				fmt.Fprint(out, "\r", line)
			case <-m.stopped:
				fmt.Fprint(out, "\r", strings.Repeat(" ", len(line)), "\r")
				return
			}
		}
	})
	return m
}

// stop wipes the line.
func (m *meter) stop() {
	close(m.stopped)
	m.drawing.Wait()
}
