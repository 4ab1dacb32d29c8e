package loop

import (
	"cmp"
	"fmt"
	"io"
	"time"
)

// part is something that can fail while play goes on.
type part uint8

const (
	stripPart part = iota
	pinsPart
	storagePart
	buzzerPart
	partCount
)

var partWords = [partCount]struct{ failing, mended string }{
	stripPart:   {"the strip cannot be written to", "the strip works again"},
	pinsPart:    {"the buttons cannot be read", "the buttons work again"},
	storagePart: {"the game cannot be saved", "the game is being saved again"},
	buzzerPart:  {"the buzzer cannot be switched", "the buzzer works again"},
}

// quietTime is the least time between two logged failures of a part, so that a loose wire does not flood the log.
const quietTime = time.Minute

// faultLog logs when a part starts to fail and when it recovers.
type faultLog struct {
	out   io.Writer
	parts [partCount]struct {
		err        error
		told       bool
		quietUntil time.Duration
	}
}

// note records the latest result of using a part, and reports whether the part has just failed or recovered.
func (f *faultLog) note(which part, err error, now time.Duration) bool {
	p := &f.parts[which]
	changed := (err == nil) != (p.err == nil)
	p.err = err
	switch {
	case err != nil && !p.told && now >= p.quietUntil:
		p.told, p.quietUntil = true, now+quietTime
		f.say(fmt.Sprintf("%s, and play goes on: %v", partWords[which].failing, err))
	case err == nil && p.told:
		p.told = false
		f.say(partWords[which].mended)
	}
	return changed
}

func (f *faultLog) say(line string) { fmt.Fprintln(f.out, "pawnlight:", line) }

func (f *faultLog) current() error {
	var first error
	for _, p := range f.parts {
		first = cmp.Or(first, p.err)
	}
	return first
}
