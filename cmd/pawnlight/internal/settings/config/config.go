// Package config reads config.toml, and finds the state directory. Only people write that file; the program never does.
package config

import (
	"cmp"
	"fmt"
	"io"

	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

const format tomlfile.Format = 1

// Config is the checked settings file. Package settings applies the other sources on top of it.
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
	// BoardBook is the rule book that gives Ludo's track and home unless keys set them. Only the file and a flag can set it.
	BoardBook engine.Book

	rgbw bool
	// turns is zero if they go clockwise.
	turns [4]engine.Seat
	given Snapshot
	// file is nil if there is none.
	file  *tomlfile.File
	plans *plans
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
		plans:     &plans{},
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
	c.BoardBook = c.Setup.Books[engine.Ludo]
	c, err := c.settled(file, file.Has)
	if err != nil {
		return Config{}, err
	}
	return c, c.checkLayout()
}

// settled checks the rules, and records which keys are given. An error names a line of file, unless that is nil.
func (c Config) settled(file *tomlfile.File, given func(key string) bool) (Config, error) {
	if err := c.checkRules(file); err != nil {
		return Config{}, err
	}
	c.Setup.Order = cmp.Or(c.turns, engine.Setup{Order: c.Board().Clockwise}.StartingWith(engine.Yellow).Order)
	c.given = c.values(given)
	return c, nil
}

// ForbidsPage reports whether the file explicitly turns the page off.
func (c Config) ForbidsPage() bool { return c.Listen == "" && c.file.Has(ListenKey) }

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

// Encode writes the settings as a file that Load reads. It has each key that is in notes, below its note.
func (c Config) Encode(comment string, notes map[string]string) []byte {
	var fields []tomlfile.Field
	for _, field := range c.fields() {
		// Written out, "off" would forbid pairing.
		if note, wanted := notes[field.Key]; wanted && (field.Key != ListenKey || c.Listen != "" || c.ForbidsPage()) {
			field.Note = note
			fields = append(fields, field)
		}
	}
	return tomlfile.Encode(comment, format, fields)
}
