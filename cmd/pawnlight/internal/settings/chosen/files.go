package chosen

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/engine"
	"pawnlight/hw/disk"
)

const (
	snapshotPrefix = "settings."
	comment        = `What was chosen %s. Pawnlight rewrites this file; delete it to forget the choices.
[settings] holds what config.toml said at the time: a key that is edited there since wins.`
)

// File is menu.toml or setup.toml.
type File struct {
	Name string
	// Fault is why the file could not be used. It is not written to while it has one.
	Fault error

	path, where string
	newest      tomlfile.Format
	choices     []choice
	// stored is what the disk holds, as encode would write it.
	stored []byte
}

// Files are menu.toml and setup.toml. A key that both the menu and the page can change is in menu.toml.
type Files [2]*File

// Load reads the chosen keys of a state directory. It drops any that was edited in the settings file after it was chosen.
func Load(dir string, settings config.Config) (Files, config.Keys) {
	files := Files{
		{Name: "menu.toml", where: "in the board's menu", newest: 2, choices: menuChoices(new(engine.DefaultSetup()))},
		{Name: "setup.toml", where: "on the set-up page", newest: 1, choices: pageChoices()},
	}
	keys, then := config.Keys{}, config.Snapshot{}
	for _, f := range files {
		f.path = filepath.Join(dir, f.Name)
		f.Fault = tomlfile.Load(f.path, f.newest, func(file *tomlfile.File) error { return f.decode(file, keys, then) })
		f.stored = f.encode(keys, then)
	}
	track, _ := strconv.Atoi(keys[config.TrackKey])
	maps.DeleteFunc(keys, func(key, _ string) bool { return settings.EditedSince(then, key) })
	if lap, err := strconv.Atoi(keys[config.LapKey]); err == nil && track > 0 && keys[config.TrackKey] == "" {
		// The chosen track was overridden, so adjust the chosen lap to keep its difference from the track.
		keys[config.LapKey] = strconv.Itoa(settings.Board().Track - track + lap)
	}
	return files, keys
}

func (f *File) decode(file *tomlfile.File, keys config.Keys, then config.Snapshot) error {
	var fields []tomlfile.Field
	for _, c := range f.choices {
		fields = append(fields, c.Field, tomlfile.String(snapshotPrefix+c.Key, new(string)))
	}
	if err := file.Decode(fields); err != nil {
		return err
	}
	for _, c := range f.choices {
		if file.Text(c.Key) != "" {
			keys[c.key()], then[c.key()] = c.value(), file.Text(snapshotPrefix+c.Key)
		}
	}
	return nil
}

// encode uses the oldest format that holds the keys, so that older releases can read it.
func (f *File) encode(keys config.Keys, settings config.Snapshot) []byte {
	var made, then []tomlfile.Field
	format := tomlfile.Format(1)
	for _, c := range f.choices {
		value := keys[c.key()]
		if value == "" || value == c.unset {
			continue
		}
		if c.unset != "" {
			format = f.newest
		}
		made = append(made, tomlfile.Field{Key: c.Key, Write: func() string { return tomlfile.Literal(value) }})
		if given := settings[c.key()]; given != "" {
			then = append(then, tomlfile.String(snapshotPrefix+c.Key, &given))
		}
	}
	return tomlfile.Encode(fmt.Sprintf(comment, f.where), format, append(made, then...))
}

// Of is the file that keeps a key, or nil if none does.
func (files Files) Of(key string) *File {
	for _, f := range files {
		if slices.ContainsFunc(f.choices, func(c choice) bool { return c.key() == key }) {
			return f
		}
	}
	return nil
}

// Store rewrites each file that differs from the keys. That also removes a key which an edit of the settings has overridden,
// so that reverting the edit does not revive it.
func (files Files) Store(keys config.Keys, settings config.Config) (failure error) {
	for _, f := range files {
		if text := f.encode(keys, settings.Given()); f.Fault == nil && !bytes.Equal(text, f.stored) {
			// A write that fails may still have replaced the file.
			err := disk.Store(f.path, text)
			if f.stored, failure = nil, cmp.Or(failure, err); err == nil {
				f.stored = text
			}
		}
	}
	return failure
}

// SetAside renames a damaged file so that a new one can be written, and returns its fault. One that may be intact stays.
func (f *File) SetAside() error {
	fault, aside := f.Fault, disk.AsidePath(f.path)
	if fault == nil || tomlfile.CanReplace(fault) != nil || os.Rename(f.path, aside) != nil {
		return fault
	}
	f.Fault = nil
	return fmt.Errorf("%w; the file is kept as %s", fault, aside)
}
