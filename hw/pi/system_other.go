//go:build !linux

package pi

import (
	"errors"
	"os"
)

// No other system is detected as a Pi, so these are never reached.

func keepingStdin(start func() error) error { return start() }

func lockFile(*os.File) error { return errors.ErrUnsupported }

func lockHolder(string) int { return 0 }

func groupWithAccess(string) (string, bool) { return "", false }
