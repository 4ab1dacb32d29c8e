// Package service integrates the program with its systemd unit: it reports status, waits for the hardware, lends the board
// to other commands and requests power-off. Outside the unit, notifications do nothing.
package service

import (
	"os"
	"sync"

	"github.com/coreos/go-systemd/v22/daemon"

	"pawnlight/hw"
)

// unit is the service's name.
const unit = "pawnlight"

// current is the status sent with the next notification.
var current struct {
	sync.Mutex
	status Status
}

// runtimeDirectory is the service's folder in /run, or "" in any other process.
func runtimeDirectory() string {
	if os.Getenv("NOTIFY_SOCKET") == "" {
		return ""
	}
	return os.Getenv("RUNTIME_DIRECTORY")
}

// Ready tells systemd that the board is open and lit.
func Ready() { announce(Status{Phase: Playing}) }

// Alive feeds the watchdog. Whatever loop has the board calls it about once a
// second, so that systemd restarts the service if that loop hangs.
func Alive() { notify(daemon.SdNotifyWatchdog) }

// Report sets the status that the next Alive sends and that doctor reads: the closed pins, whether pressed or stuck, and any
// fault that play continues with. It is cheap enough to call at every frame.
func Report(closed hw.PinSet, fault error) {
	current.Lock()
	defer current.Unlock()
	current.status.Closed, current.status.Trouble = closed, ""
	if fault != nil {
		current.status.Trouble = fault.Error()
	}
}

func currentStatus() Status {
	current.Lock()
	defer current.Unlock()
	return current.status
}

func announce(status Status) {
	current.Lock()
	current.status = status
	current.Unlock()
	notify(daemon.SdNotifyReady + "\n" + daemon.SdNotifyWatchdog)
}

// notify drops its error: if systemd hears nothing, it restarts the service.
func notify(state string) {
	if os.Getenv("NOTIFY_SOCKET") != "" {
		_, _ = daemon.SdNotify(false, state+"\nSTATUS="+currentStatus().String())
	}
}
