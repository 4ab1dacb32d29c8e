package print

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/display/holder"
	"pawnlight/hw/disk"
)

// printHolder writes the model for a 3D printer, which has no pages and only one format.
func (c *Command) printHolder(env *cli.Env) error {
	t := target{path: cmp.Or(c.Output, "pawnlight-holder.scad"), replace: c.Force}
	if ending := filepath.Ext(t.path); ending != "" && !strings.EqualFold(ending, ".scad") || c.Format != "" || c.Paper != nil {
		return cli.WithStatus(cli.BadUsage, errors.New("the holder is a file for OpenSCAD, which makes the STL files: end its name in .scad, and leave out --format and --paper"))
	}
	set, options, err := c.inForce(env)
	if err != nil {
		return err
	}
	design, err := holder.New(set[options.Game].Fence(), options.Thickness)
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	model, err := design.Model(options.Buttons)
	if err != nil {
		return cli.WithStatus(cli.BadSetting, err)
	}
	for _, warning := range design.Warnings {
		fmt.Fprintln(env.Stderr, "pawnlight: warning:", warning)
	}
	if t.path == standardOutput {
		_, err = env.Stdout.Write(model.Source)
		return err
	}
	if err := t.check(t.path); err != nil {
		return err
	}
	if err := disk.Replace(t.path, model.Source); err != nil {
		return fmt.Errorf("%w; name another file with --output", err)
	}
	_, err = fmt.Fprintf(env.Stdout, "Wrote %s, for a board of %g mm that is %g mm thick. Open it in OpenSCAD, and print %d of the foot and one of each other part: %s.\n%s\n",
		t.path, design.Fence.Measures().OrUsual().Size, design.Thickness, model.Feet, strings.Join(model.Parts, ", "), holder.Limits(options.Language))
	return err
}
