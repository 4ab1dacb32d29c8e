//go:build pibench

package pibench

import (
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var (
	presses = flag.Int("presses", 200, "how many presses to time; frames are watched for a fifth as many seconds")
	soak    = flag.Duration("soak", 30*time.Minute, "how long the bots play")
)

const ludoBots = "--seats yellow=hard,green=hard,blue=hard,red=hard"

// TestMeasure prints its figures and judges none: they depend on how busy the host is.
func TestMeasure(t *testing.T) {
	b := deployedPi(t)
	t.Log("DICE's first edge to the first changed frame:", spread(b.delays(*presses)))
	t.Log("the service after those presses:", b.usage())
	for _, bots := range []string{ludoBots, "--seats white=hard,black=hard --layout ring"} {
		b.playWith(bots)
		gaps := b.gaps(*presses/5, strings.Contains(bots, "white"))
		var total time.Duration
		for _, gap := range gaps {
			total += gap
		}
		t.Logf("gaps between frames with %s: %s, %.1f frames a second", bots, spread(gaps), float64(len(gaps))/total.Seconds())
		t.Log("the service after that:", b.usage())
	}
	b.measureWithPhones()
}

// measureWithPhones has two phones watch while the bots play, and then also ask for all that is costly, without a pause.
func (b bench) measureWithPhones() {
	key := b.pair()
	b.playWith(ludoBots + " --layout frame")
	b.awaitPage(key, http.StatusOK)
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	for range 2 {
		go func() {
			request, _ := http.NewRequestWithContext(ctx, http.MethodGet, forwardedPage+"events", nil)
			if response, err := http.DefaultClient.Do(request); err == nil {
				_, _ = io.Copy(io.Discard, response.Body)
				_ = response.Body.Close()
			}
		}()
	}
	b.Logf("gaps with two phones: %s; %v", spread(b.gaps(*presses/5, true)), b.usage())
	var asking sync.WaitGroup
	var answered atomic.Int32
	for range 2 {
		asking.Go(func() {
			for ctx.Err() == nil {
				for _, path := range []string{"form", "sheets/kit", "length", "drawing", "games"} {
					if status, _ := phoneAsks(key, "GET setup/"+path, ""); status == http.StatusOK {
						answered.Add(1)
					}
				}
			}
		})
	}
	gaps := b.gaps(*presses/5, true)
	stop()
	asking.Wait()
	b.Logf("gaps during %d answers of the set-up page: %s; %v; %s", answered.Load(), spread(gaps), b.usage(), b.sudo("grep VmHWM /proc/$("+show("MainPID")+")/status"))
}

// delays times the glow that answers a press, on the die's last LED. Pawns
// breathe, so any other change may not be the press's doing.
func (b bench) delays(count int) (delays []time.Duration) {
	const batch = 25
	lit := func(f frame) bool { return f.LEDs[ringLength-1].peak() > 0 }
	_, start := b.awaitTurn()
	for len(delays) < count {
		var edges []time.Duration
		for range min(batch, count-len(delays)) {
			edges = append(edges, b.press(dicePin))
			// Past the tumble, which lights that LED too, and out of step with the polling.
			time.Sleep(time.Second + rand.N(100*time.Millisecond))
		}
		frames := b.since(start)
		for _, edge := range edges {
			next := slices.IndexFunc(frames, func(f frame) bool { return f.At > edge })
			if next < 1 {
				b.Fatalf("no frames around the press at %v", edge)
			}
			if lit(frames[next-1]) {
				continue // a six is on the die
			}
			answer := slices.IndexFunc(frames[next:], lit)
			if answer < 0 {
				b.Fatalf("the press at %v had no answer", edge)
			}
			delays = append(delays, frames[next+answer].At-edge)
		}
		start = frames[len(frames)-1].At
	}
	return delays
}

// gaps watches bots play. With wooden pieces, each move waits for a press.
func (b bench) gaps(seconds int, wooden bool) (gaps []time.Duration) {
	time.Sleep(2 * time.Second) // the lap that says the board is awake
	start := b.press(dicePin)
	for end := time.Now().Add(time.Duration(seconds) * time.Second); time.Now().Before(end); time.Sleep(2 * time.Second) {
		if wooden {
			b.press(dicePin)
		}
	}
	frames := b.since(start)
	for i := 1; i < len(frames); i++ {
		gaps = append(gaps, frames[i].At-frames[i-1].At)
	}
	return gaps
}

func spread(samples []time.Duration) string {
	sorted := slices.Sorted(slices.Values(samples))
	at := func(percent int) time.Duration {
		return sorted[(len(sorted)*percent+99)/100-1].Round(100 * time.Microsecond)
	}
	return fmt.Sprintf("median %v, 99th percentile %v, longest %v, of %d", at(50), at(99), at(100), len(sorted))
}

// usage is what the service's process holds.
type usage struct{ process, residentKB, threads, descriptors int }

func (u usage) String() string {
	return fmt.Sprintf("%.1f MB resident, %d threads, %d descriptors", float64(u.residentKB)*1024/1e6, u.threads, u.descriptors)
}

func (b bench) usage() usage {
	fields := strings.Fields(b.sudo("id=$(" + show("MainPID") + "); ps -o pid=,rss=,nlwp= -p $id; ls /proc/$id/fd | wc -l"))
	return usage{b.number(fields[0]), b.number(fields[1]), b.number(fields[2]), b.number(fields[3])}
}

// TestSoak compares the last third of the time with the middle one, by when the heap has settled.
func TestSoak(t *testing.T) {
	const interval = 15 * time.Second
	b := deployedPi(t)
	b.playWith(ludoBots)
	process := b.usage().process
	var peaks [3]usage
	for start := time.Now(); time.Since(start) < *soak; {
		peak := &peaks[min(3*time.Since(start) / *soak, 2)]
		before := b.ssh("pawnlight history")
		time.Sleep(interval)
		if b.ssh("pawnlight history") == before {
			b.press(dicePin) // starts a game, or leaves the winner's lights
		}
		b.frames("--seconds=1")
		now := b.usage()
		if now.process != process {
			t.Fatal("the service has restarted")
		}
		*peak = usage{process, max(peak.residentKB, now.residentKB), max(peak.threads, now.threads), max(peak.descriptors, now.descriptors)}
	}
	history := b.ssh("pawnlight history")
	t.Logf("the peaks of each third:\n%v\n%v\n%v\n%s", peaks[0], peaks[1], peaks[2], history)
	b.expect(history, `^ +red +hard.* [1-9]\d*$`)
	middle, last := peaks[1], peaks[2]
	if last.residentKB > middle.residentKB*11/10 || last.threads > middle.threads+2 || last.descriptors > middle.descriptors+1 {
		t.Error("the service is growing")
	}
}
