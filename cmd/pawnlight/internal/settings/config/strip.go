package config

import (
	"fmt"
	"slices"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/hw"
)

// checkOrder reconciles strip.order and strip.rgbw, which can both say that the LEDs have white.
func (c *Config) checkOrder() error {
	switch order := &c.Strip.Order; {
	case c.rgbw && !order.HasWhite():
		return order.UnmarshalText([]byte(order.String() + "W"))
	case !c.rgbw && order.HasWhite() && c.file.Has(RGBWKey):
		return c.file.Fault(RGBWKey, fmt.Errorf("the order %s on line %d has white: make this true, or take the W out there", order, c.file.Line(OrderKey)))
	}
	return nil
}

// checkLayout leaves the strip's length and the game to package settings, since a
// learned map or a flag may take this layout's place.
func (c *Config) checkLayout() error {
	if _, err := c.Plan(c.Layout); err != nil {
		return c.BlameLayout(err)
	}
	if c.Strip.Count == 0 {
		return nil
	}
	return c.CheckStrip()
}

// CheckStrip returns an error at the responsible line if the strip is too long or over its current budget.
func (c Config) CheckStrip() error {
	err := c.Strip.Check()
	switch {
	case err == nil:
		return nil
	case c.Strip.Count > hw.MaxCount:
		return c.Blame(err, "layout.first_led", "layout.leds_per_field")
	default:
		return c.Blame(err, budgetKey, CountKey, "layout.first_led", "layout.leds_per_field")
	}
}

// Blame attributes cause to the line of the first of the keys that the file sets.
func (c Config) Blame(cause error, keys ...string) error {
	if i := slices.IndexFunc(keys, c.file.Has); i >= 0 {
		return c.file.Fault(keys[i], cause)
	}
	return cli.WithStatus(cli.BadSetting, cause)
}
