package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/engine"
)

// Keys are a layer of overrides for the settings file. A value is bare text, with commas between a list's items.
type Keys map[string]string

// Plus returns the keys merged with others, which win.
func (k Keys) Plus(others Keys) Keys {
	sum := Keys{}
	maps.Copy(sum, k)
	maps.Copy(sum, others)
	return sum
}

// Without leaves out the keys that others has.
func (k Keys) Without(others Keys) Keys {
	rest := k.Plus(nil)
	maps.DeleteFunc(rest, func(key, _ string) bool { _, named := others[key]; return named })
	return rest
}

// Commas is a list as the value of a key.
func Commas[T fmt.Stringer](items []T) string {
	var words []string
	for _, item := range items {
		words = append(words, item.String())
	}
	return strings.Join(words, ",")
}

// BoardBookKey sets Config.BoardBook. No file has it, so choosing another book later does not change the board.
const BoardBookKey = "board_book"

// With returns the settings with the keys applied. It ignores keys with no section, and does not check the layout.
func (c Config) With(keys Keys) (Config, error) {
	for game, rules := range c.HouseRules {
		// A new track invalidates the old lap.
		c.HouseRules[game] = slices.DeleteFunc(slices.Clone(rules), func(s engine.Setting) bool { return s.Name == "lap" && keys[TrackKey] != "" })
	}
	fields := append(c.fields(), tomlfile.Name(BoardBookKey, &c.BoardBook))
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		section, name, _ := strings.Cut(key, ".")
		i := slices.IndexFunc(fields, func(f tomlfile.Field) bool { return f.Key == key })
		var game engine.Game
		if game.UnmarshalText([]byte(section)) == nil && key != BookKey(game) {
			// Leave an unknown or out-of-range rule to the engine, which has the best message for it.
			c.HouseRules[game] = append(c.HouseRules[game], engine.Setting{Name: name, Value: keys[key]})
		} else if i >= 0 {
			if err := fields[i].Read(tomlfile.Plain(keys[key])); err != nil {
				return c, cli.WithStatus(cli.BadSetting, fmt.Errorf("%s: %w", key, err))
			}
		}
	}
	return c.settled(nil, func(key string) bool { return keys[key] != "" || c.given[key] != "" })
}

// Snapshot maps keys to their values, as canonical TOML.
type Snapshot map[string]string

// Values has every key, given or not.
func (c Config) Values() Snapshot { return c.values(func(string) bool { return true }) }

// Value is that of one key, as in a Snapshot.
func (c Config) Value(key string) string {
	return c.values(func(k string) bool { return k == key })[key]
}

func (c Config) values(wanted func(key string) bool) Snapshot {
	values := Snapshot{}
	for _, field := range c.fields() {
		if wanted(field.Key) {
			values[field.Key] = field.Write()
		}
	}
	return values
}

// Given has the keys that the file and the layers set, with their values. The caller must not change it.
func (c Config) Given() Snapshot { return c.given }

// EditedSince reports whether a key has changed since the menu, the set-up page or calibration took a snapshot. Such a key
// wins over what they stored.
func (c Config) EditedSince(then Snapshot, key string) bool {
	now, given := c.given[key]
	return given && !strings.EqualFold(strings.Trim(now, `"`), strings.Trim(then[key], `"`))
}
