// Package config reads the settings file, and knows where the state is kept.
// People write that file; the program never does.
package config

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

const format tomlfile.Format = 1

// Config is the checked settings. Package settings lays the other sources over it.
type Config struct {
	Buttons Buttons
	Buzzer  hw.Pin

	// Device is the strip's SPI device file.
	Device string
	// Strip's Count is 0 if the strip is as long as the layout needs.
	Strip hw.StripConfig
	// IgnoreCoreClock drives the strip even if the core clock is not pinned.
	IgnoreCoreClock bool
	Layout          layout.Spec
	// Thickness is the board's. It shapes the holder and moves no LED, so it is none of Layout's measures.
	Thickness layout.Millimetres

	Language engine.Language
	// Listen is the page's address, or empty if the settings ask for none.
	Listen string

	// Warnings are about settings that work but may bring trouble.
	Warnings []string

	// Setup is engine.DefaultSetup with the file's choices.
	Setup engine.Setup
	// HouseRules lists, for each game, the rules that are changed. They hold under every book.
	HouseRules [engine.GameCount][]engine.Setting

	rgbw bool
	// turns is zero if they go clockwise.
	turns [4]engine.Seat
	given Snapshot
	// file is nil if there is none.
	file *tomlfile.File
}

// Default is the settings of a board with no file.
func Default() Config {
	return Config{
		Buttons: Buttons{hw.DicePin, hw.NextPin, hw.BackPin, hw.NoPin, hw.NoPin, hw.NoPin, hw.NoPin},
		Buzzer:  hw.NoPin,
		Device:  "/dev/spidev0.0",
		Strip:   hw.StripConfig{Budget: hw.DefaultBudget},
		Layout:  layout.Spec{PerField: 1, Squares: 64, Block: 1, Measures: layout.Measures{Pitch: layout.Measures{}.OrUsual().Pitch}},
		Setup:   engine.DefaultSetup(),

		Thickness: holder.UsualThickness,
	}
}

// Load reads and checks a file. Its errors ask for the status cli.BadSetting.
func Load(path string) (Config, error) {
	file, err := tomlfile.Read(path, format)
	if err != nil {
		return Config{}, err
	}
	return decode(file)
}

func decode(file *tomlfile.File) (Config, error) {
	c := Default()
	c.file = file
	if err := file.Decode(c.fields()); err != nil {
		return Config{}, err
	}
	c.Warnings = file.Warnings()
	if err := cmp.Or(c.checkPins(), c.checkOrder()); err != nil {
		return Config{}, err
	}
	return c.settled(file)
}

// With is the settings as if their file also had these values, which are plain text with commas between a list's items.
func (c Config) With(name string, values map[string]string) (Config, error) {
	if len(values) == 0 {
		return c, nil
	}
	var text []byte
	for _, key := range slices.Sorted(maps.Keys(values)) {
		text = fmt.Appendf(text, "%s = %s\n", key, asTOML(values[key]))
	}
	more, err := tomlfile.Parse(name, text, format)
	if err != nil {
		return Config{}, err
	}
	for game := range c.HouseRules {
		c.HouseRules[game] = slices.Clip(c.HouseRules[game])
	}
	if err := more.Decode(c.fields()); err != nil {
		return Config{}, err
	}
	return c.settled(more)
}

// settled checks what depends on several keys, and notes those that a file has given.
func (c Config) settled(file *tomlfile.File) (Config, error) {
	if err := c.checkRules(); err != nil {
		return Config{}, err
	}
	if err := c.checkLayout(); err != nil {
		return Config{}, err
	}
	c.Setup.Order = cmp.Or(c.turns, fromYellow(c.Board().Clockwise))
	given := c.Values()
	maps.DeleteFunc(given, func(key, _ string) bool { return !file.Has(key) && c.given[key] == "" })
	c.given = given
	return c, nil
}

// ForbidsPage reports whether the file says outright that there is to be no page.
func (c Config) ForbidsPage() bool { return c.Listen == "" && c.file.Has(ListenKey) }

func fromYellow(seats [4]engine.Seat) [4]engine.Seat {
	yellow := slices.Index(seats[:], engine.Yellow)
	return [4]engine.Seat(slices.Concat(seats[yellow:], seats[:yellow]))
}

// Warn prints the warnings.
func (c Config) Warn(out io.Writer) {
	for _, warning := range c.Warnings {
		fmt.Fprintln(out, "pawnlight: warning:", warning)
	}
}

// Path is the file that the settings came from, or empty if there was none.
func (c Config) Path() string {
	if c.file == nil {
		return ""
	}
	return c.file.Path()
}

// Snapshot maps keys to their values, as TOML in one spelling.
type Snapshot map[string]string

// Values has every key, given or not.
func (c Config) Values() Snapshot {
	values := Snapshot{}
	for _, field := range c.fields() {
		values[field.Key] = field.Write()
	}
	return values
}

// Given has the keys that the file sets, with the values that it gives them. The caller must not change it.
func (c Config) Given() Snapshot { return c.given }

// EditedSince reports whether the file sets a key otherwise than it did when the menu
// or calibration took a snapshot. Such a key wins over what they stored.
func (c Config) EditedSince(then Snapshot, key string) bool {
	now, given := c.given[key]
	return given && !strings.EqualFold(strings.Trim(now, `"`), strings.Trim(then[key], `"`))
}

// Encode writes every setting, given or not, as a file that Load reads. A key's note goes above it.
func (c Config) Encode(comment string, notes map[string]string) []byte {
	fields := c.fields()
	for i, field := range fields {
		fields[i].Note = notes[field.Key]
	}
	return tomlfile.Encode(comment, format, fields)
}
