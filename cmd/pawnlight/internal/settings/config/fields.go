package config

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/display/layout"
	"pawnlight/engine"
	"pawnlight/hw"
)

// The keys that are named outside the list of fields.
const (
	GameKey     = "play.game"
	CountKey    = "strip.count"
	OrderKey    = "strip.order"
	RGBWKey     = "strip.rgbw"
	LayoutKey   = "layout.name"
	ListenKey   = "page.listen"
	LanguageKey = "play.language"
	TurnsKey    = "play.order"
	ColoursKey  = "layout.colours"
	TrackKey    = "ludo.track"
	LapKey      = "ludo.lap"
	HomeKey     = "ludo.home"

	blockKey  = "layout.block"
	budgetKey = "strip.budget_ma"
	buzzerKey = "pins.buzzer"
)

const maxBudget hw.Milliamps = 60_000

// fields lists every key of the file. All are in sections, so that lines added at
// the end of a file can set any of them.
func (c *Config) fields() []tomlfile.Field {
	return slices.Concat(
		[]tomlfile.Field{
			tomlfile.Name(GameKey, &c.Setup.Game),
			tomlfile.Name("play.speed", &c.Setup.Speed),
			tomlfile.Name("play.palette", &c.Setup.Palette),
			tomlfile.Name(LanguageKey, &c.Language),
			turnsField(&c.turns),
		},
		c.Buttons.Fields(),
		[]tomlfile.Field{
			pinField(buzzerKey, &c.Buzzer),

			deviceField("strip.device", &c.Device),
			orWord(CountField(&c.Strip.Count), &c.Strip.Count, 0, "auto"),
			tomlfile.Int(string(layout.PitchMeasure), &c.Layout.Measures.Pitch, layout.MinPitch, layout.MaxPitch).In(LEDs),
			tomlfile.Name(OrderKey, &c.Strip.Order),
			{Key: RGBWKey, Read: tomlfile.Bool(RGBWKey, &c.rgbw).Read, Write: func() string { return strconv.FormatBool(c.Strip.Order.HasWhite()) }},
			tomlfile.Bool("strip.long_ones", &c.Strip.LongOnes),
			tomlfile.Int(budgetKey, &c.Strip.Budget, 50, maxBudget).In(tomlfile.Units{"ma": 1, "a": 1000}),
			tomlfile.Int("strip.brightness", &c.Setup.Brightness, engine.Dimmest, engine.Brightest),
			tomlfile.Bool("strip.ignore_core_clock", &c.IgnoreCoreClock),
		},
		c.boardFields(),
		specFields(&c.Layout),
		[]tomlfile.Field{c.coloursField(), BookField(BookKey(engine.Ludo), engine.Ludo, &c.Setup)},
		c.ruleFields(),
		[]tomlfile.Field{BookField(BookKey(engine.Draughts), engine.Draughts, &c.Setup), listenField(ListenKey, &c.Listen)},
	)
}

// LEDs are the units accepted for a count of LEDs.
var LEDs = tomlfile.Units{"led": 1, "leds": 1}

// CountField is the strip's length, in the settings and in the map alike.
func CountField(count *int) tomlfile.Field {
	return tomlfile.Int(CountKey, count, 1, hw.MaxCount).In(LEDs)
}

// LayoutKeys lists the keys that say how the strip is laid.
func LayoutKeys() []string {
	var keys []string
	for _, field := range specFields(&layout.Spec{}) {
		keys = append(keys, field.Key)
	}
	return keys
}

func specFields(spec *layout.Spec) []tomlfile.Field {
	return []tomlfile.Field{
		tomlfile.Name(LayoutKey, &spec.Kind),
		tomlfile.Int("layout.first_led", &spec.First, 0, hw.MaxCount-1),
		tomlfile.Int("layout.leds_per_field", &spec.PerField, 1, layout.MaxPerField).In(LEDs),
		tomlfile.Name("layout.direction", &spec.Direction),
		spareField("layout.spare_leds", &spec.Spare),
		squaresField("layout.squares", &spec.Squares),
		tomlfile.Bool("layout.snake", &spec.Snake),
		tomlfile.Name("layout.corner", &spec.Corner),
		tomlfile.Int(blockKey, &spec.Block, 1, layout.MaxBlock),
	}
}

// orWord lets a word stand for one value of a field.
func orWord[T comparable](field tomlfile.Field, value *T, meaning T, word string) tomlfile.Field {
	return tomlfile.Field{
		Key: field.Key, Units: field.Units,
		Read: func(v tomlfile.Value) error {
			if text, err := v.Text(); err == nil && strings.EqualFold(text, word) {
				*value = meaning
				return nil
			}
			if err := field.Read(v); err != nil {
				return fmt.Errorf("%w, or %q", err, word)
			}
			return nil
		},
		Write: func() string {
			if *value == meaning {
				return tomlfile.Quote(word)
			}
			return field.Write()
		},
	}
}

// Checked adds a check that runs once a field has read its value.
func Checked(field tomlfile.Field, check func() error) tomlfile.Field {
	read := field.Read
	field.Read = func(v tomlfile.Value) error {
		if err := read(v); err != nil {
			return err
		}
		return check()
	}
	return field
}

// Clockwise is the order of turns that follows the board.
const Clockwise = "clockwise"

func turnsField(turns *[4]engine.Seat) tomlfile.Field {
	return orWord(Checked(tomlfile.Names(TurnsKey, turns[:]), func() error {
		if !slices.Equal(slices.Sorted(slices.Values(turns[:])), engine.Ludo.Seats()) {
			return errors.New("name yellow, green, blue and red once each")
		}
		return nil
	}), turns, [4]engine.Seat{}, Clockwise)
}

func deviceField(key string, device *string) tomlfile.Field {
	return Checked(tomlfile.String(key, device), func() error {
		if !strings.HasPrefix(*device, "/") {
			return fmt.Errorf(`%q is not a device file: write its whole path, as in "/dev/spidev0.0"`, *device)
		}
		return nil
	})
}

// HasPort reports whether an address to listen at ends in a valid port number.
func HasPort(address string) bool {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	return err == nil
}

func listenField(key string, address *string) tomlfile.Field {
	return orWord(Checked(tomlfile.String(key, address), func() error {
		if *address != "" && !HasPort(*address) {
			return fmt.Errorf(`%q is not an address with a port: write "127.0.0.1:8080" for this machine, ":8080" for the whole network`, *address)
		}
		return nil
	}), address, "", "off")
}

func squaresField(key string, squares *int) tomlfile.Field {
	field := tomlfile.Int(key, squares, 32, 64)
	read := field.Read
	field.Read = func(v tomlfile.Value) error {
		if read(v) != nil || *squares%32 != 0 {
			return fmt.Errorf("%s is not a grid's size: use 64 for a whole panel, or 32 for the dark squares alone", v)
		}
		return nil
	}
	return field
}

// spareField takes one number for all four corners, or one for each.
func spareField(key string, spare *[4]int) tomlfile.Field {
	read := func(v tomlfile.Value) error {
		var counts []int
		err := v.Each(func(item tomlfile.Value) error {
			count, err := item.Int(0, layout.MaxSpare)
			counts = append(counts, count)
			return err
		})
		switch {
		case err != nil:
			return err
		case len(counts) == 1:
			counts = slices.Repeat(counts, len(spare))
		case len(counts) != len(spare):
			return errors.New("give one number for all corners, or a list of four")
		}
		*spare = [4]int(counts)
		return nil
	}
	return tomlfile.Field{Key: key, Read: read, Write: func() string { return tomlfile.List(spare[:], strconv.Itoa) }}
}
