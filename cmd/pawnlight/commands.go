package main

import (
	"github.com/alecthomas/kong"

	"pawnlight/cmd/pawnlight/internal/ledmap/inspect"
)

// commands is the command line. Each command lives in a package of its own.
type commands struct {
	Version kong.VersionFlag `help:"Print the version and exit."`
	Config  inspect.Config   `cmd:"" help:"Check the settings and print those in force."`
	Layout  inspect.Layout   `cmd:"" help:"List which LED is which place."`
}
