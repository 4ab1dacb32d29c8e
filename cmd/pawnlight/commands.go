package main

import (
	"github.com/alecthomas/kong"

	"pawnlight/cmd/pawnlight/internal/calibrate"
	"pawnlight/cmd/pawnlight/internal/doctor"
	"pawnlight/cmd/pawnlight/internal/history"
	"pawnlight/cmd/pawnlight/internal/ledmap/inspect"
	"pawnlight/cmd/pawnlight/internal/play"
	"pawnlight/cmd/pawnlight/internal/printing"
	"pawnlight/cmd/pawnlight/internal/referee"
	"pawnlight/cmd/pawnlight/internal/selftest"
	"pawnlight/cmd/pawnlight/internal/setup"
	"pawnlight/cmd/pawnlight/internal/simulate"
)

// commands is the command line. Each command lives in a package of its own.
type commands struct {
	Version kong.VersionFlag `help:"Print the version and exit."`

	Play    play.Command     `cmd:"" default:"withargs" help:"Play on the board. This is what runs when no command is named."`
	History history.Command  `cmd:"" help:"List the saved games and their rolls, or write one as PDN."`
	Config  inspect.Config   `cmd:"" help:"Check the settings and print those in force."`
	Layout  inspect.Layout   `cmd:"" help:"List which LED is which place."`
	Print   printing.Command `cmd:"" help:"Write a board, a border, a guide or the player's card, as PDF or SVG."`

	Moves    referee.Moves    `cmd:"" help:"Print the legal moves of a position."`
	Rules    referee.Rules    `cmd:"" help:"Print the rules in force, in plain words."`
	Simulate simulate.Command `cmd:"" help:"Play many games without lights, to compare bots or house rules."`

	Setup     setup.Command     `cmd:"" help:"Turn SPI on and pin the core clock in config.txt. Needs sudo."`
	Doctor    doctor.Command    `cmd:"" help:"Check the Pi, and name the fix for each fault."`
	Selftest  selftest.Command  `cmd:"" help:"Show test colours on the strip, then echo each button."`
	Calibrate calibrate.Command `cmd:"" help:"Teach the board its buttons and which LED is which field."`
}
