package loop

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// YieldToLights locks the calling goroutine to a low-priority thread, so that it cannot delay frames. The thread ends with
// the goroutine.
func YieldToLights() {
	runtime.LockOSThread()
	// If this fails, the thread just keeps its normal priority.
	_ = unix.Setpriority(unix.PRIO_PROCESS, unix.Gettid(), 10)
}
