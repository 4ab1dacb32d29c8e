//go:build unix

package journal

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// lock flocks the folder itself, which works on a full disk.
func lock(folder string) (io.Closer, error) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	// Any other error means a file system without locks, on which games must still be saved.
	if errors.Is(unix.Flock(int(dir.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) {
		_ = dir.Close()
		return nil, ErrInUse
	}
	return dir, nil
}
