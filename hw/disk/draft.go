package disk

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	draftSuffix = ".pawnlight-draft"
	// draftLife is far longer than any write, so an older temporary file has been abandoned.
	draftLife = time.Hour
)

// newDraft creates the hidden temporary file that is written and then renamed to path.
func newDraft(path string, who readers) (*os.File, error) {
	dir := filepath.Dir(path)
	removeStaleDrafts(dir)
	// Not os.CreateTemp, which always uses mode 0600.
	name := filepath.Join(dir, "."+filepath.Base(path)+"."+rand.Text()+draftSuffix)
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600|fs.FileMode(who|who>>1))
}

// removeStaleDrafts removes temporary files left by power cuts, ignoring errors. One dated in the future is stale too, since
// a Pi's clock may jump back when it loses power.
func removeStaleDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if !entry.Type().IsRegular() || !strings.HasPrefix(name, ".") || !strings.HasSuffix(name, draftSuffix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()).Abs() > draftLife {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}
