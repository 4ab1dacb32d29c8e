//go:build unix

package tomlfile

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func namedPipe(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	if err := unix.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestANamedPipeIsRead(t *testing.T) {
	t.Parallel()
	path := namedPipe(t)
	go func() { _ = os.WriteFile(path, []byte("key = 1"), 0o600) }()
	if file, err := Read(path, 1); err != nil || !file.Has("key") {
		t.Errorf("got %v, %v", file, err)
	}
}

// This is what a shell makes of <(command).
func TestASlowProcessSubstitutionIsRead(t *testing.T) {
	t.Parallel()
	out, in, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = out.Close() })
	time.AfterFunc(100*time.Millisecond, func() {
		_, _ = in.WriteString("key = 1")
		_ = in.Close()
	})
	if file, err := Read(fmt.Sprintf("/dev/fd/%d", out.Fd()), 1); err != nil || !file.Has("key") {
		t.Errorf("got %v, %v", file, err)
	}
}
