package config

import (
	"errors"
	"strconv"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
)

// boardFields write a measure that was not given only if it could be, so that what
// is written loads again.
func (c *Config) boardFields() []tomlfile.Field {
	var fields []tomlfile.Field
	given := &c.Layout.Measures
	for _, length := range []struct {
		key   layout.Measure
		value func(*layout.Measures) *layout.Millimetres
	}{
		{layout.SizeMeasure, func(m *layout.Measures) *layout.Millimetres { return &m.Size }},
		{layout.LudoMeasure, func(m *layout.Measures) *layout.Millimetres { return &m.Ludo }},
		{layout.DraughtsMeasure, func(m *layout.Measures) *layout.Millimetres { return &m.Draughts }},
	} {
		field := LengthField(string(length.key), length.value(given))
		field.Write = func() string {
			spec, usual := c.Layout, given.OrUsual()
			*length.value(&spec.Measures) = *length.value(&usual)
			if _, err := layout.Build(spec, c.Board()); err != nil {
				return ""
			}
			return LengthField(field.Key, length.value(&usual)).Write()
		}
		fields = append(fields, field)
	}
	return append(fields, checked(LengthField(holder.ThicknessKey, &c.Thickness), func() error { return holder.CheckThickness(c.Thickness) }))
}

// LengthField leaves its range to package layout, which knows what a slip looks like.
func LengthField(key string, length *layout.Millimetres) tomlfile.Field {
	read := func(v tomlfile.Value) error {
		n, err := v.Number()
		*length = layout.Millimetres(n)
		return err
	}
	write := func() string { return strconv.FormatFloat(float64(*length), 'f', -1, 64) }
	return tomlfile.Field{Key: key, Read: read, Write: write, Units: tomlfile.Units{"mm": 1, "cm": 10}}
}

// BlameLayout puts a fault of layout.Build on the line that could mend it.
func (c Config) BlameLayout(cause error) error {
	fault, ok := errors.AsType[*layout.MeasureError](cause)
	if !ok {
		return c.Blame(cause, append([]string{blockKey}, LayoutKeys()...)...)
	}
	for _, key := range fault.Measures {
		if line := c.file.Line(string(key)); line > 0 {
			return c.file.FaultAt(line, cause)
		}
	}
	return cli.WithStatus(cli.BadSetting, cause)
}
