package print

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pawnlight/hw/disk"

	"golang.org/x/term"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/display/sheet"
)

type format string

const (
	pdf format = "pdf"
	svg format = "svg"
)

// UnmarshalText reads the name in any letter case.
func (f *format) UnmarshalText(text []byte) error {
	name := format(strings.ToLower(string(text)))
	if name != pdf && name != svg {
		return fmt.Errorf("%q is not a format: use pdf or svg", text)
	}
	*f = name
	return nil
}

const standardOutput = "-"

// target is where a document goes.
type target struct {
	path    string
	format  format
	replace bool
}

func (c *Command) target() (target, error) {
	t := target{c.Output, c.Format, c.Force}
	var named format
	ending := filepath.Ext(t.path)
	switch err := named.UnmarshalText([]byte(strings.TrimPrefix(ending, "."))); {
	case err == nil && t.format != "" && t.format != named:
		return t, fmt.Errorf("%s is no name for a file in the format %s: change its ending, or leave out --format", t.path, t.format)
	case err == nil:
		t.format = named
	case t.format == "" && ending != "":
		return t, fmt.Errorf("cannot print to a %s file: end its name in .pdf or .svg", ending)
	case t.format == "":
		t.format = pdf
	}
	if t.path == "" {
		t.path = fmt.Sprintf("pawnlight-%s.%s", c.Sheet, t.format)
	}
	return t, nil
}

func (t target) write(env *cli.Env, document *sheet.Document) error {
	files, err := t.render(document)
	if err != nil {
		return err
	}
	if t.path == standardOutput {
		return t.stream(env, files)
	}
	paths := t.paths(len(files))
	// Check every path first, so that a refusal leaves no partial set of pages.
	for _, path := range paths {
		if err := t.check(path); err != nil {
			return err
		}
	}
	for i, path := range paths {
		if err := disk.Replace(path, files[i]); err != nil {
			return fmt.Errorf("%w; name another file with --output", err)
		}
	}
	where, pages := paths[0], "1 page"
	if len(paths) > 1 {
		where += " to " + paths[len(paths)-1]
	}
	if document.Pages() > 1 {
		pages = fmt.Sprintf("%d pages", document.Pages())
	}
	_, err = fmt.Fprintf(env.Stdout, "Wrote %s, %s: the %s.\n", where, pages, document.Title())
	return err
}

func (t target) render(document *sheet.Document) ([][]byte, error) {
	if t.format == svg {
		return document.SVG(), nil
	}
	file, err := document.PDF()
	return [][]byte{file}, err
}

func (t target) stream(env *cli.Env, files [][]byte) error {
	if len(files) > 1 {
		return cli.WithStatus(cli.BadUsage, fmt.Errorf("%d pages of SVG need a file each: name one with --output, or use --paper poster", len(files)))
	}
	if out, ok := env.Stdout.(*os.File); ok && t.format == pdf && term.IsTerminal(int(out.Fd())) {
		return cli.WithStatus(cli.BadUsage, errors.New("a PDF would garble the terminal: pipe it on, or name a file with --output"))
	}
	_, err := env.Stdout.Write(files[0])
	return err
}

// paths numbers the files, if there are several.
func (t target) paths(count int) []string {
	if count == 1 {
		return []string{t.path}
	}
	ending := filepath.Ext(t.path)
	paths := make([]string, count)
	for i := range paths {
		paths[i] = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(t.path, ending), i+1, ending)
	}
	return paths
}

func (t target) check(path string) error {
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot write %s: %w; name another file with --output", path, errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file: name one with --output, or use - for standard output", path)
	case !t.replace:
		return fmt.Errorf("%s exists: add --force to replace it, or name another file with --output", path)
	}
	return nil
}
