package service

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/hw/pi"
)

// Retries start fast, since a device is usually only moments late at boot, and then slow down.
const quickestRetry, slowestRetry = 100 * time.Millisecond, time.Second

// Run calls play. Under systemd it also handles two cases that would otherwise cause a restart loop:
//
// After a [*pi.Problem] it logs the problem once, and calls play again at least each second.
//
// When another command borrows the board, play's context is cancelled. Run returns once the board is back, and systemd
// restarts the service.
//
// It calls finish after the last call of play, and before the board is lent.
func Run(env *cli.Env, play func(*cli.Env) error, finish func()) error {
	if runtimeDirectory() == "" {
		defer finish()
		return play(env)
	}
	lender, err := openLoan(runtimeDirectory())
	if err != nil {
		return err
	}
	defer lender.close()

	ctx, release := lender.keep(env.Context)
	kept := *env
	kept.Context = ctx
	err = retryProblems(&kept, play)
	finish()
	if borrowed := release(); err != nil || !borrowed {
		return err
	}
	fmt.Fprintln(env.Stderr, "pawnlight: another command has borrowed the board")
	announce(Status{Phase: Lent})
	for lender.wanted() && pause(env.Context, loanInterval) {
		Alive()
	}
	return nil
}

func retryProblems(env *cli.Env, play func(*cli.Env) error) error {
	env.Stdout, env.Stderr = once(env.Stdout), once(env.Stderr)
	for began := time.Now(); env.Context.Err() == nil; {
		err := play(env)
		if _, transient := errors.AsType[*pi.Problem](err); !transient {
			return err
		}
		if currentStatus().Phase != Waiting {
			waitingSince = time.Now()
		}
		announce(Status{Phase: Waiting, Trouble: err.Error()})
		fmt.Fprintln(env.Stderr, "pawnlight: waiting:", err)
		pause(env.Context, min(max(time.Since(began)/20, quickestRetry), slowestRetry))
	}
	return nil
}

// waitingSince is when the service last began to wait for its hardware.
var waitingSince time.Time

// IsStuckOn reports whether play's error is a [*pi.Problem], and the service has waited
// for longer than a device is late at boot. Only play's own goroutine may call it.
func IsStuckOn(err error) bool {
	_, transient := errors.AsType[*pi.Problem](err)
	return transient && currentStatus().Phase == Waiting && time.Since(waitingSince) > 5*time.Second
}

// pause sleeps, and returns false if the context ended first.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}

// onceWriter drops repeated messages until the service is playing.
type onceWriter struct {
	to   io.Writer
	mu   sync.Mutex
	said map[string]bool
}

func once(to io.Writer) io.Writer { return &onceWriter{to: to, said: map[string]bool{}} }

func (w *onceWriter) Write(text []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if currentStatus().Phase != Playing {
		if w.said[string(text)] {
			return len(text), nil
		}
		w.said[string(text)] = true
	}
	return w.to.Write(text)
}
