package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pawnlight/cmd/pawnlight/internal/tomlfile"
	"pawnlight/engine/table"
)

// Writer appends to the game in progress. What the card refuses stays in memory
// and is written with the next step, so a card that mends ends up with all of it.
type Writer struct {
	shelf Shelf
	// path is empty until a new game's file has been made.
	path string
	// size is how much of the file is known to be sound and synced.
	size    int64
	pending []byte
}

// NewWriter returns a Writer for games that are yet to begin.
func (s Shelf) NewWriter() *Writer { return &Writer{shelf: s} }

// Resume opens the shelf's last game, to go on with it. A warning says what was
// wrong and what was done about it; the Writer and the Match are good regardless.
func (s Shelf) Resume() (writer *Writer, match table.Match, warning error) {
	writer = s.NewWriter()
	numbers, err := s.Numbers()
	if err != nil || len(numbers) == 0 {
		return writer, table.Match{}, err
	}
	path := s.Path(numbers[len(numbers)-1])
	game, err := Read(path)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable || errors.Is(err, errNewer) {
		return writer, table.Match{}, fmt.Errorf("%w; the file is left as it is", err)
	}
	if err != nil {
		aside := asidePath(path)
		if moveErr := os.Rename(path, aside); moveErr != nil {
			return writer, table.Match{}, fmt.Errorf("%w; the file is left as it is", err)
		}
		return writer, table.Match{}, fmt.Errorf("%w; the file is kept as %s", err, aside)
	}
	if len(game.Damaged) == 0 {
		writer.path, writer.size = path, int64(len(game.sound))
		return writer, game.Match, nil
	}
	warning = fmt.Errorf("%s: line %d is damaged, so the game goes on from its last sound line", path, game.Damaged[0])
	aside, err := repair(path, game.sound)
	if err != nil {
		// The damaged file stays as it is, and the game moves to a new one.
		writer.pending = []byte(game.sound)
		return writer, game.Match, fmt.Errorf("%w; the file could not be repaired: %w", warning, err)
	}
	writer.path, writer.size = path, int64(len(game.sound))
	return writer, game.Match, fmt.Errorf("%w; a copy is kept as %s", warning, aside)
}

func repair(path, sound string) (aside string, err error) {
	damaged, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	aside = asidePath(path)
	if err := tomlfile.Write(aside, damaged); err != nil {
		return "", err
	}
	return aside, tomlfile.Write(path, []byte(sound))
}

// Add queues a step for Flush. If newGame is set, the step begins a new file.
func (w *Writer) Add(step table.Step, newGame bool) {
	if newGame {
		// A last try for the old game: its fault, if any, has been reported already.
		_ = w.Flush()
		*w = Writer{shelf: w.shelf, pending: []byte(header{step.State.Rules(), step.WoodenDie}.encode())}
	}
	w.pending = append(w.pending, encodeStep(step)...)
}

// Flush returns once every step so far is on the card.
func (w *Writer) Flush() error {
	if len(w.pending) == 0 {
		return nil
	}
	if w.path == "" {
		if err := w.create(); err != nil {
			return err
		}
	} else if err := w.extend(); err != nil {
		return err
	}
	w.size += int64(len(w.pending))
	w.pending = w.pending[:0]
	return nil
}

// create makes the file atomically, so that no game is ever found without its rules.
func (w *Writer) create() error {
	number, err := w.shelf.makeRoom(MaxShelfSize)
	if err != nil {
		return err
	}
	path := w.shelf.Path(number)
	if err := tomlfile.Write(path, w.pending); err != nil {
		return err
	}
	w.path = path
	return nil
}

func (w *Writer) extend() (err error) {
	file, err := os.OpenFile(w.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	// A torn line, from a power cut or a failed write, must not stay in front of the next.
	if info, err := file.Stat(); err != nil || info.Size() != w.size {
		if err := file.Truncate(w.size); err != nil {
			return err
		}
	}
	if _, err := file.WriteAt(w.pending, w.size); err != nil {
		return err
	}
	return file.Sync()
}
