package journal

import (
	"errors"
	"io"
	"os"
)

// ErrInUse says that another process has claimed the folder.
var ErrInUse = errors.New("another Pawnlight is using the state directory")

// Claim is an exclusive lock on the folder of saved games. The system releases it when the process ends.
type Claim struct {
	Folder Folder
	lock   io.Closer
}

// Take does nothing if the claim is held already. After a failure it may be tried again.
func (c *Claim) Take() (err error) {
	if c.lock != nil {
		return nil
	}
	if err := os.MkdirAll(string(c.Folder), 0o777); err != nil {
		return err
	}
	c.lock, err = lock(string(c.Folder))
	return err
}

// Release drops the lock.
func (c *Claim) Release() {
	if c.lock != nil {
		_ = c.lock.Close()
		c.lock = nil
	}
}
