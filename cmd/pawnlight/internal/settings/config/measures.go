package config

import (
	"errors"
	"slices"
	"strconv"
	"sync"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// boardFields are the board's measures. One that was not given is written with its default only if that default is valid for
// the layout, so that the output loads again.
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
			if _, err := c.Plan(spec); err != nil {
				return ""
			}
			return LengthField(field.Key, length.value(&usual)).Write()
		}
		fields = append(fields, field)
	}
	return append(fields, Checked(LengthField(holder.ThicknessKey, &c.Thickness), func() error { return holder.CheckThickness(c.Thickness) }))
}

// LengthField is a length in millimetres. Package layout checks its range, since it can recognise centimetres.
func LengthField(key string, length *layout.Millimetres) tomlfile.Field {
	read := func(v tomlfile.Value) error {
		n, err := v.Number()
		*length = layout.Millimetres(n)
		return err
	}
	write := func() string { return strconv.FormatFloat(float64(*length), 'f', -1, 64) }
	return tomlfile.Field{Key: key, Read: read, Write: write, Units: tomlfile.Units{"mm": 1, "cm": 10}}
}

// plans is an LRU cache of layouts, shared by all settings that come from one file.
type plans struct {
	sync.Mutex
	made []plan
}

type plan struct {
	from  *layout.Layout
	spec  layout.Spec
	board engine.Board
	set   layout.Set
	err   error
}

// Plan is layout.Build for this board, cached because planning a fence is slow.
func (c Config) Plan(spec layout.Spec) (layout.Set, error) {
	return c.PlanFrom(nil, spec, layout.Build)
}

// PlanFrom is Plan with another build function, whose result also depends on a calibrated layout.
func (c Config) PlanFrom(learned *layout.Layout, spec layout.Spec, build func(layout.Spec, engine.Board) (layout.Set, error)) (layout.Set, error) {
	const kept = 6
	c.plans.Lock()
	defer c.plans.Unlock()
	made, p := c.plans.made, plan{from: learned, spec: spec, board: c.Board()}
	if i := slices.IndexFunc(made, func(old plan) bool { return old.from == learned && old.spec == spec && old.board == p.board }); i >= 0 {
		p = made[i]
		made = slices.Delete(made, i, i+1)
	} else {
		p.set, p.err = build(spec, p.board)
	}
	c.plans.made = slices.Concat(made[max(len(made)-kept+1, 0):], []plan{p})
	return p.set, p.err
}

// BlameLayout attributes an error of layout.Build to the line that could fix it.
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
