package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// arrows lists what each package may import of this module, beside its own
// internal packages. docs/architecture.md gives the reasons.
var arrows = map[string][]string{
	"engine":          {},
	"engine/ludo":     {"engine"},
	"engine/draughts": {"engine"},
	"engine/table":    {"engine"},
	"display":         {"engine", "display/layout"},
	"display/layout":  {"engine"},
	"display/caption": {"engine", "display/layout"},
	"display/sheet":   {"engine", "display", "display/layout", "display/caption"},
	"display/web":     {"engine", "display/layout", "display/caption", "display/sheet"},
	"hw":              {},
	"hw/pi":           {"hw"},
	"hw/virtual":      {},
}

// impure is what would give the engine files, a network or real chance.
var impure = []string{"os", "net", "crypto/rand", "math/rand"}

func TestImportsFollowTheArchitecture(t *testing.T) {
	root := os.DirFS("../..")
	for _, tree := range []string{"engine", "display", "hw"} {
		err := fs.WalkDir(root, tree, func(file string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
				return err
			}
			source, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", file), nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			owner, _, _ := strings.Cut(path.Dir(file), "/internal/")
			allowed, known := arrows[owner]
			if !known {
				t.Errorf("%s is in a package that the architecture does not have", file)
			}
			isTool := source.Name.Name == "main"
			for _, spec := range source.Imports {
				imported, _ := strconv.Unquote(spec.Path.Value)
				target, ours := strings.CutPrefix(imported, "pawnlight/")
				targetOwner, _, _ := strings.Cut(target, "/internal/")
				if ours && targetOwner != owner && !slices.Contains(allowed, target) || tree == "engine" && !isTool && slices.Contains(impure, imported) {
					t.Errorf("%s imports %s", file, imported)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
