// Package printing is "pawnlight print": boards, borders, guides and cards as files to print.
package printing

import (
	"cmp"
	"fmt"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/cmd/pawnlight/internal/ledmap"
	"pawnlight/display/layout"
	"pawnlight/display/sheet"
	"pawnlight/engine"
	"pawnlight/hw"
)

// Command is "pawnlight print".
type Command struct {
	Sheet    kind             `arg:"" optional:"" default:"board" enum:"board,border,guide,card" help:"What to print: the whole board (default), the border for a board that you own, the guide to laying the strip, or the player's card."`
	Output   string           `short:"o" placeholder:"FILE" help:"The file to write, or - for standard output (default: pawnlight-SHEET.pdf)."`
	Format   format           `placeholder:"FORMAT" help:"pdf or svg (default: as the file's name ends, else pdf)."`
	Force    bool             `help:"Replace a file that exists."`
	Pitch    sheet.Pitch      `default:"60" enum:"30,60,144" help:"The strip's LEDs a metre: 30, 60 or 144."`
	Paper    *sheet.Paper     `placeholder:"SIZE" help:"a4, letter, or poster for one large page (default: a4 for PDF, poster for SVG)."`
	Language *engine.Language `placeholder:"LANG" help:"en or pl (default: as in the settings)."`
	Buttons  *build           `placeholder:"BUILD" enum:"three,one,seats" help:"The buttons that the card explains: three, one, or seats for three and one per seat (default: as wired)."`

	Wiring ledmap.Flags `embed:""`
	Rules  games.Flags  `embed:""`
	Files  config.Flags `embed:""`
}

type kind string

var sheets = map[kind]func(layout.Set, sheet.Options) (*sheet.Document, error){
	"board": sheet.Board, "border": sheet.Border, "guide": sheet.Guide, "card": sheet.Card,
}

type build string

var builds = map[build][engine.ButtonCount]bool{
	"one":   {engine.Dice: true},
	"three": {engine.Dice: true, engine.Next: true, engine.Back: true},
	"seats": {true, true, true, true, true, true, true},
}

// Run writes the sheet, and says where it went.
func (c *Command) Run(env *cli.Env) error {
	target, err := c.target()
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	set, options, err := c.inForce(env)
	if err != nil {
		return err
	}
	if c.Paper != nil {
		options.Paper = *c.Paper
	} else if target.format == svg {
		options.Paper = sheet.Poster
	}
	document, err := sheets[c.Sheet](set, options)
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	if err := target.write(env, document); err != nil {
		return err
	}
	if c.Sheet == "board" || c.Sheet == "border" {
		advise(env, set[options.Game], c.Pitch)
	}
	return nil
}

// inForce is the layouts, the game, the language and the buttons, with the flags over the files.
func (c *Command) inForce(env *cli.Env) (layout.Set, sheet.Options, error) {
	settings, err := c.Files.Load()
	if err != nil {
		return layout.Set{}, sheet.Options{}, err
	}
	rules, err := c.Rules.InForce(settings.Setup(), settings.Settings()[engine.Ludo])
	if err != nil {
		return layout.Set{}, sheet.Options{}, err
	}
	stateDir, err := c.Files.StateDir()
	if err != nil {
		return layout.Set{}, sheet.Options{}, err
	}
	// Play would do without a damaged map, but paper printed for another layout is wasted.
	wiring, err := c.Wiring.Load(settings, stateDir, rules.Board())
	if err := cmp.Or(err, wiring.Damage); err != nil {
		return layout.Set{}, sheet.Options{}, err
	}
	wiring.Warn(env.Stderr)

	options := sheet.Options{Game: rules.Game(), Language: *cmp.Or(c.Language, &settings.Language), Pitch: c.Pitch}
	if _, named := c.Rules.NamedGame(); !named && wiring.Layouts[options.Game] == nil {
		options.Game = cmp.Or(wiring.Layouts[:]...).Game()
	}
	for button, pin := range wiring.Buttons {
		options.Buttons[button] = pin != hw.NoPin
	}
	if c.Buttons != nil {
		options.Buttons = builds[*c.Buttons]
	}
	return wiring.Layouts, options, nil
}

// advise warns of fields that the strip itself would cover.
func advise(env *cli.Env, l *layout.Layout, pitch sheet.Pitch) {
	const stripWidth = 10
	if field := 1000 * float64(l.PerField()) / float64(pitch); field < stripWidth {
		fmt.Fprintf(env.Stderr, "pawnlight: warning: the fields are %.1f mm wide, narrower than most strips: "+
			"set leds_per_field = 2 or more under [layout] in the settings\n", field)
	}
}
