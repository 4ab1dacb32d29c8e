package tomlfile

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"
)

// Field ties a key to the variable that holds its value.
type Field struct {
	// Key is in lower case, with its section first if it has one: "strip.count".
	Key  string
	Read func(Value) error
	// Write gives the value as TOML, or "" to leave the key out.
	Write func() string
	// Note is a comment to write above the key.
	Note  string
	Units Units
}

// Enum is a pointer to a value that is written by name.
type Enum interface {
	encoding.TextUnmarshaler
	fmt.Stringer
}

// Name is a field that holds one of several names.
func Name(key string, value Enum) Field {
	return Field{Key: key, Read: func(v Value) error { return readName(v, value) }, Write: func() string { return Quote(value.String()) }}
}

// Names is a field that holds exactly as many names as values has.
func Names[T comparable, P interface {
	*T
	Enum
}](key string, values []T) Field {
	read := func(v Value) error {
		count := 0
		err := v.Each(func(item Value) error {
			if count++; count > len(values) {
				return nil
			}
			return readName(item, P(&values[count-1]))
		})
		if err == nil && count != len(values) {
			return fmt.Errorf("give a list of %d, not %d", len(values), count)
		}
		return err
	}
	return Field{Key: key, Read: read, Write: func() string { return List(values, func(value T) string { return Quote(P(&value).String()) }) }}
}

func readName(v Value, into Enum) error {
	text, err := v.Text()
	if err != nil {
		return err
	}
	return into.UnmarshalText([]byte(text))
}

// Int is a field that holds a whole number from low to high.
func Int[T ~int | ~uint8 | ~uint16](key string, value *T, low, high T) Field {
	read := func(v Value) error {
		n, err := v.Int(int(low), int(high))
		*value = T(n)
		return err
	}
	return Field{Key: key, Read: read, Write: func() string { return strconv.Itoa(int(*value)) }}
}

// Bool is a field that holds true or false.
func Bool(key string, value *bool) Field {
	read := func(v Value) (err error) {
		*value, err = v.Bool()
		return err
	}
	return Field{Key: key, Read: read, Write: func() string { return strconv.FormatBool(*value) }}
}

// String is a field that holds free text.
func String(key string, value *string) Field {
	read := func(v Value) (err error) {
		*value, err = v.Text()
		return err
	}
	return Field{Key: key, Read: read, Write: func() string { return Quote(*value) }}
}

// Encode writes a file with the format and the fields, in their order. Keys without
// a section must come first. Each line of comment goes at the top, after a #.
func Encode(comment string, format Format, fields []Field) []byte {
	var out []byte
	for line := range strings.Lines(comment) {
		out = fmt.Appendln(out, strings.TrimSpace("# "+printable(strings.TrimSuffix(line, "\n"))))
	}
	out = fmt.Appendf(out, "%s = %d\n", formatKey, format)
	open := ""
	for _, field := range fields {
		value := field.Write()
		if value == "" {
			continue
		}
		section, name := splitKey(field.Key)
		if section != open {
			out = fmt.Appendf(out, "\n[%s]\n", section)
			open = section
		}
		if field.Note != "" {
			out = fmt.Appendf(out, "# %s\n", printable(field.Note))
		}
		out = fmt.Appendf(out, "%s = %s\n", name, value)
	}
	return out
}

// Quote writes text as a TOML string. Go's quoting is valid TOML except for control characters, which Value.Text refuses.
func Quote(text string) string { return strconv.Quote(text) }

// List writes values as a TOML list on one line.
func List[T comparable](values []T, write func(T) string) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = write(value)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func splitKey(key string) (section, name string) {
	dot := strings.LastIndexByte(key, '.')
	return key[:max(dot, 0)], key[dot+1:]
}
