package tomlfile

import (
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/engine"
)

type sample struct {
	speed    engine.Speed
	count    int
	longOnes bool
	device   string
	seats    [2]engine.Seat
}

func (s *sample) fields() []Field {
	return []Field{
		Name("speed", &s.speed),
		Int("strip.count", &s.count, 1, 999).In(Units{"leds": 1}),
		Bool("strip.long_ones", &s.longOnes),
		String("strip.device", &s.device),
		Names("table.seats", s.seats[:]),
	}
}

func decode(text string) (sample, error) {
	var s sample
	file, err := Parse("my.toml", []byte(text), 2)
	if err != nil {
		return s, err
	}
	err = file.Decode(s.fields())
	return s, err
}

const clean = `speed = "fast" # żwawo
[strip]
count = 78
long_ones = true
device = "/dev/spidev0.1"
[table]
seats = ["red", "blue"]
`

var cleanSample = sample{engine.Fast, 78, true, "/dev/spidev0.1", [2]engine.Seat{engine.Red, engine.Blue}}

func utf16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy) string {
	t.Helper()
	text, err := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	change := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":                  clean,
		"BOM":                    "\ufeff" + clean,
		"CRLF":                   change("\n", "\r\n"),
		"CR":                     change("\n", "\r"),
		"UTF-16":                 utf16(t, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 big-endian":      utf16(t, unicode.BigEndian, unicode.UseBOM),
		"Windows-1250":           change("ż", "\xbf"),
		"no-break spaces":        change(" ", "\u00a0"),
		"no last line end":       strings.TrimSpace(clean),
		"capitals":               change("speed", "Speed", "fast", "FAST", "strip", "STRIP", "count", "Count", "red", "Red"),
		"quoted numbers":         change("78", `" 78"`, "true", `"True"`),
		"hexadecimal":            change("78", "0x4e"),
		"a section twice":        change("count = 78\n", "") + "[strip]\ncount = 78",
		"dotted keys":            change("[table]\n", "", "[strip]\n", "", "count", "strip.count", "long", "strip.long", "device", "strip.device", "seats", "table.seats"),
		"an inline table":        "table = {seats = ['red', 'blue']}\n" + strings.Split(clean, "[table]")[0],
		"the format in force":    "format = 2\n" + clean,
		"exactly the size limit": clean + strings.Repeat("\n", MaxSize-len(clean)),
	} {
		if got, err := decode(text); err != nil || got != cleanSample {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestEachSlipIsReadPastWithOneWarning(t *testing.T) {
	for _, c := range []struct{ right, typed, readAs string }{
		{`speed = "fast" # żwawo`, "speed = fast", `speed = "fast"`},
		{`speed = "fast" # żwawo`, "speed: „fast” ; żwawo", `speed = "fast"`},
		{"count = 78", "count = 078 // all", "count = 78"},
		{"count = 78", "count = 78 ; 2 reels", "count = 78"},
		{"count = 78", "count = 78;", "count = 78"},
		{"count = 78", "count = 78 LEDs", "count = 78"},
		{"long_ones = true", "long_ones = True", "long_ones = true"},
		{"long_ones = true", "long-ones = true", "long_ones = true"},
		{"long_ones = true", "Long Ones: Yes", "long_ones = true"},
		{`device = "/dev/spidev0.1"`, "device = /dev/spidev0.1 # it's free", `device = "/dev/spidev0.1"`},
		{`seats = ["red", "blue"]`, "seats = [red, ‘blue’]", `seats = ["red", "blue"]`},
		{`"blue"]`, "\n blue]", `"blue"]`},
		{"[table]", "[table] ; ours", "[table]"},
		{"[table]", "; ours\n[table]", "# ours"},
	} {
		var got sample
		file, err := Parse("my.toml", []byte(strings.Replace(clean, c.right, c.typed, 1)), 1)
		if err == nil {
			err = file.Decode(got.fields())
		}
		if err != nil || got != cleanSample {
			t.Errorf("%s: got %+v, %v", c.typed, got, err)
		} else if said := file.Warnings(); len(said) != 1 || !strings.Contains(said[0], "is read as `"+c.readAs+"`") {
			t.Errorf("%s: warned %q", c.typed, said)
		}
	}
}

func TestFaultsNameTheLineAndTheFix(t *testing.T) {
	for text, want := range map[string]string{
		"[strip]\ncuont = 1":                       "my.toml:2: unknown key strip.cuont: did you mean count?",
		"[strip]\nled_count = 1":                   "my.toml:2: unknown key strip.led_count: did you mean count?",
		"[strip]\nlong-ones = true\nlong_ones = 1": "my.toml:3: strip.long_ones is already set on line 2",
		"[wiring]":                                        "my.toml:1: unknown section [wiring]: the sections are strip, table",
		"xyzzy = 1\n":                                     "my.toml:1: unknown key xyzzy: the keys there are speed",
		"[strip]\nxyzzy = 1":                              "my.toml:2: unknown key strip.xyzzy: the keys there are count, long_ones, device",
		"count = 1":                                       "my.toml:1: unknown key count: did you mean count, under [strip]?",
		"[strip]\nspeed = 'fast'":                         "my.toml:2: unknown key strip.speed: did you mean speed, above the first [section]?",
		"[strip]\nspead = 'fast'":                         "my.toml:2: unknown key strip.spead: the keys there are count,",
		"[strip]\ncount = 1;2;3;4":                        "my.toml:2: cannot read `count = 1;2;3;4`: write a list as [1, 2, 3]",
		"[strip]\ncount = 1; 2 # two":                     "write a list as [1, 2, 3]",
		"[strip]\ncount = [1 ; 2]":                        "write a list as [1, 2, 3]",
		"[strip]\nformat = 1":                             "my.toml:2: format belongs at the top",
		"strip = 1":                                       "my.toml:1: strip is a section: write [strip]",
		"\r\n\r\n[stirp]\r\n":                             "my.toml:3: unknown section [stirp]: did you mean [strip]?",
		"[[strip]]":                                       "my.toml:1: a section has single brackets: write [strip]",
		"[strip]\ncount = 1\nCount = 2":                   "my.toml:3: strip.count is already set on line 2",
		"[strip]\ncount = 1000":                           "my.toml:2: strip.count: 1000 is out of range: use 1 to 999",
		"[strip]\ncount = 99999999999999999999":           "my.toml:2: strip.count: 99999999999999999999 is out of range",
		"[strip]\ncount = 7.5":                            "my.toml:2: strip.count: 7.5 is not a whole number",
		"[strip]\ncount = [1]":                            "my.toml:2: strip.count: a list is not a whole number",
		"[strip]\nlong_ones = 'tak'":                      `my.toml:2: strip.long_ones: "tak" is not a switch: use true or false`,
		"speed = ['fast']":                                "my.toml:1: speed: give one value, not a list",
		"speed = 'warp'":                                  `my.toml:1: speed: "warp" is not a speed: use slow, normal or fast`,
		"[table]\nseats = [\n'red',\n'pink',\n]":          `my.toml:4: table.seats: "pink" is not a seat`,
		"[table]\nseats = ['red', 'red', 'red']":          "my.toml:2: table.seats: give a list of 2, not 3",
		"\nspeed = warp":                                  `my.toml:2: speed: "warp" is not a speed`,
		"speed = \"fast":                                  "my.toml:1: cannot read `speed = \"fast`",
		"[strip]\ndevice = /dev/x count = 1":              "my.toml:2: cannot read `device = /dev/x count = 1`",
		utf16(t, unicode.LittleEndian, unicode.IgnoreBOM): "my.toml: the file is not plain text",
		"PK\x03\x04\x14\x00\x00":                          "my.toml: the file is not plain text",
		"[strip]\ndevice = \"C:\\bin\"":                   "my.toml:2: strip.device: \"C:\ufffdin\" has a control character",
		"some words":                                      "my.toml:1: cannot read `some words`",
		"speed =\n":                                       "my.toml:1: cannot read `speed =`: give a value",
		"\n\nspeed =":                                     "my.toml:3: cannot read `speed =`: give a value",
		"[strip]\ncount = 78 cm":                          `my.toml:2: strip.count: "78 cm" is not a whole number`,
		"[strip]\ncount = 1,500":                          `my.toml:2: strip.count: "1,500" is not a whole number`,
		strings.Repeat(";\n", maxSlips+1):                 "my.toml:301: cannot read `;`",
		"[strip\ncount = 1":                               "my.toml:1: cannot read `[strip`",
		"format = 'new'":                                  `my.toml:1: format: "new" is not a format's number`,
		"\x1b[2Jx = 1":                                    "cannot read `\ufffd[2Jx = 1`",
		"a = " + strings.Repeat("[", MaxSize-4):           "my.toml:1: cannot read",
		strings.Repeat("a", 5000) + " = 1":                "is too long to be a key",
		strings.Repeat("\n", MaxSize+1):                   "my.toml: the file is over 1 MB",
	} {
		_, err := decode(text)
		if err == nil || !strings.Contains(err.Error(), want) || cli.StatusOf(err) != cli.BadSetting {
			t.Errorf("%.40q\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestANewerFormatIsRefusedWhateverFollows(t *testing.T) {
	for _, rest := range []string{clean, "unknown = 1", "future syntax"} {
		if _, err := decode("format = 3\n" + rest); !errors.Is(err, ErrNewer) {
			t.Errorf("%q: got %v", rest, err)
		}
	}
}

func TestReadSaysWhyItCannot(t *testing.T) {
	dir := t.TempDir()
	if _, err := Read(filepath.Join(dir, "none.toml"), 1); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: got %v", err)
	}
	if _, err := Read(dir, 1); cli.StatusOf(err) != cli.BadSetting {
		t.Errorf("a directory: got %v", err)
	}
	if runtime.GOOS != "windows" {
		if _, err := Read("/dev/zero", 1); err == nil || !strings.Contains(err.Error(), "over 1 MB") {
			t.Errorf("an endless file: got %v", err)
		}
	}
}

func TestEncodeWritesWhatDecodeReads(t *testing.T) {
	want := cleanSample
	want.device = "C:\\a \"b\" #\u200b\U000e0001 [strip] count = 1 ż"
	text := Encode("two\nlines\x00", 2, want.fields())
	if got, err := decode(string(text)); err != nil || got != want {
		t.Errorf("got %+v, %v from\n%s", got, err, text)
	}
	var strict struct{ Strip struct{ Device string } }
	if err := toml.Unmarshal(text, &strict); err != nil || strict.Strip.Device != want.device {
		t.Errorf("a strict reader got %+v, %v from\n%s", strict, err, text)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{clean, "\xff\xfea\x00", "a = {b = [[1], {c = 2}]}", "a = '''\n", "format = 9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := decode(text)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\r\x1b") || cli.StatusOf(err) != cli.BadSetting {
				t.Fatalf("not a one-line fault: %q", err)
			}
			return
		}
		got.count = max(got.count, 1)
		if again, err := decode(string(Encode("", 1, got.fields()))); err != nil || again != got {
			t.Fatalf("%+v came back as %+v, %v", got, again, err)
		}
	})
}
