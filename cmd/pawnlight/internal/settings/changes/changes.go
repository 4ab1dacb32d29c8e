// Package changes keeps the settings that the family changed on the set-up page. What the
// menu can change too is kept with the menu's choices, so that the later of the two wins.
package changes

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw/disk"
)

const (
	fileName                 = "setup.toml"
	format   tomlfile.Format = 1
	thenKey                  = "settings."
	comment                  = `What was changed on the set-up page. Pawnlight rewrites this file; delete it to forget the changes.
[settings] holds what config.toml said at the time: a key that is edited there since wins.`
)

// BoardKeys describe the board, and only make sense together.
var BoardKeys = []string{
	config.LayoutKey, string(layout.SizeMeasure), string(layout.LudoMeasure), string(layout.DraughtsMeasure), holder.ThicknessKey, string(layout.PitchMeasure),
	config.RuleKey(engine.Ludo, "track"), config.RuleKey(engine.Ludo, "lap"), config.RuleKey(engine.Ludo, "home"), config.RuleKey(engine.Ludo, "colours"),
}

// keys are all that the page may change. Nothing electrical is among them.
func keys() []string {
	all := append([]string{config.LanguageKey, config.TurnsKey, config.BookKey(engine.Draughts)}, BoardKeys...)
	usual := config.Default()
	rules, _ := usual.Rules(usual.Setup) // the defaults are sound
	for _, setting := range rules.Settings() {
		all = append(all, config.RuleKey(engine.Ludo, setting.Name))
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// Changes is the file's contents. It is a value.
type Changes struct {
	// Damage is why the file could not be used.
	Damage error

	path     string
	settings config.Config
	values   map[string]string
}

// Load leaves out the keys that were edited in the settings since.
func Load(stateDir string, settings config.Config) Changes {
	c := Changes{path: filepath.Join(stateDir, fileName), settings: settings, values: map[string]string{}}
	file, err := tomlfile.Read(c.path, format)
	if err == nil {
		var fields []tomlfile.Field
		for _, key := range keys() {
			fields = append(fields, tomlfile.String(key, new(string)), tomlfile.String(thenKey+key, new(string)))
		}
		err = file.Decode(fields)
	}
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			c.Damage = err
		}
		return c
	}
	for _, key := range keys() {
		if file.Text(key) != "" && !settings.EditedSince(config.Snapshot{key: file.Text(thenKey + key)}, key) {
			c.values[key] = file.Text(key)
		}
	}
	return c
}

// Applied is the settings with the changes laid over them.
func (c Changes) Applied() (config.Config, error) { return c.settings.With(fileName, c.values) }

// Keys lists what is changed.
func (c Changes) Keys() []string { return slices.Sorted(maps.Keys(c.values)) }

// With adds values, but none for a key that the page may not change.
func (c Changes) With(values map[string]string) Changes {
	c.values = maps.Clone(c.values)
	for _, key := range keys() {
		if value, given := values[key]; given {
			c.values[key] = value
		}
	}
	return c
}

// Without leaves keys to the settings again.
func (c Changes) Without(keys ...string) Changes {
	c.values = maps.Clone(c.values)
	maps.DeleteFunc(c.values, func(key, _ string) bool { return slices.Contains(keys, key) })
	return c
}

// Store returns once the changes are on the disk. A damaged file is kept beside them, and a newer one left alone.
func (c *Changes) Store() error {
	if errors.Is(c.Damage, tomlfile.ErrNewer) {
		return c.Damage
	}
	if c.Damage != nil {
		if err := os.Rename(c.path, c.path+".damaged"); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		c.Damage = nil
	}
	var changed, then []tomlfile.Field
	for _, key := range c.Keys() {
		changed = append(changed, tomlfile.Field{Key: key, Write: func() string { return tomlfile.Literal(c.values[key]) }})
		if given := c.settings.Given()[key]; given != "" {
			then = append(then, tomlfile.String(thenKey+key, &given))
		}
	}
	return disk.Store(c.path, tomlfile.Encode(comment, format, append(changed, then...)))
}
