package main

import "github.com/alecthomas/kong"

// commands is the command line. Each command lives in a package of its own.
type commands struct {
	Version kong.VersionFlag `help:"Print the version and exit."`
}
