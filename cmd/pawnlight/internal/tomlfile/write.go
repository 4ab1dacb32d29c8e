package tomlfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// Write replaces a file so that a power cut leaves either the old one or the new
// one, whole, and returns once the new one is on the card. It makes the directory
// if need be, and rids it of the drafts that earlier power cuts left.
//
// The umask says who may write the file. All may read it, so that one written by
// hand or under sudo serves the service too.
func Write(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// CanWrite tries out the directory of path, so that work which ends in Write
// need not begin in vain.
func CanWrite(path string) error {
	draft, err := newDraft(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write to %s: %w", filepath.Dir(path), pathErr.Err)
	}
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

func replace(path string, data []byte) error {
	draft, err := newDraft(path)
	if err != nil {
		return err
	}
	err = fill(draft, data)
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to report
		return err
	}
	return syncDir(filepath.Dir(path))
}

func fill(draft *os.File, data []byte) error {
	if _, err := draft.Write(data); err != nil {
		return err
	}
	if info, err := draft.Stat(); err == nil {
		_ = draft.Chmod(info.Mode() | 0o044) // a file system with no modes refuses, and needs none
	}
	return draft.Sync()
}

// makeDir is os.MkdirAll that also syncs each new directory's entry.
func makeDir(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := makeDir(parent); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return syncDir(parent)
}

func syncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a directory
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
