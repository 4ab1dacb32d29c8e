package disk

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestWriteReplacesAndLeavesNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "state", "map.toml")
	if err := CanStore(path); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"the first", "second"} {
		if err := Store(path, []byte(want)); err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("got %q, %v", got, err)
		}
	}
	if files, err := os.ReadDir(filepath.Dir(path)); err != nil || len(files) != 1 {
		t.Errorf("the directory holds %v, %v", files, err)
	}
}

// A second name for the old file shows whether it was written over in place.
func TestWriteNeverTouchesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "map.toml"), filepath.Join(dir, "link")
	if err := errors.Join(Store(path, []byte("old")), os.Link(path, link), Store(path, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(link); err != nil || string(got) != "old" {
		t.Errorf("the old file holds %q, %v", got, err)
	}
}

func TestAFailedWriteLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	taken := filepath.Join(dir, "taken")
	if err := Store(filepath.Join(taken, "file"), nil); err != nil {
		t.Fatal(err)
	}
	if err := Store(taken, []byte("over a directory")); err == nil {
		t.Error("a directory was replaced")
	}
	if err := CanStore(filepath.Join(taken, "file", "below")); err == nil {
		t.Error("a file passed for a directory")
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) != 1 {
		t.Errorf("the directory holds %v, %v", files, err)
	}
}

func TestAsidePathSparesEarlierCopies(t *testing.T) {
	path := filepath.Join(t.TempDir(), "menu.toml")
	for _, suffix := range []string{".damaged", ".damaged2", ".damaged3"} {
		aside := AsidePath(path)
		if aside != path+suffix {
			t.Fatalf("got %s, want %s", aside, path+suffix)
		}
		if err := Store(aside, nil); err != nil {
			t.Fatal(err)
		}
	}
}
