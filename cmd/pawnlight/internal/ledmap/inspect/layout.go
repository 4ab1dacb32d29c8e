package inspect

import (
	"bufio"
	"fmt"
	"io"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/cmd/pawnlight/internal/ledmap"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// Layout is "pawnlight layout".
type Layout struct {
	Wiring ledmap.Flags `embed:""`
	Rules  games.Flags  `embed:""`
	Files  config.Flags `embed:""`
}

// Run lists the strip from its first LED to its last, with each one's place.
func (c *Layout) Run(env *cli.Env) error {
	settings, err := c.Files.Load()
	if err != nil {
		return err
	}
	rules, err := c.Rules.InForce(settings.Setup(), settings.Settings()[engine.Ludo])
	if err != nil {
		return err
	}
	wiring, err := soundWiring(env, c.Files, c.Wiring, settings, rules.Board())
	if err != nil {
		return err
	}
	game := rules.Game()
	if wiring.Layouts[game] == nil {
		other := wiring.Layouts[1-game]
		if _, named := c.Rules.NamedGame(); named {
			return cli.WithStatus(cli.BadUsage, fmt.Errorf(
				"this %s layout cannot show %s: ludo needs a ring, a track or a cross, and draughts a grid or a ring of 18 or more LEDs a side", other.Kind(), game))
		}
		game = other.Game()
	}
	out := bufio.NewWriter(env.Stdout)
	list(out, wiring, game)
	return out.Flush()
}

func list(out io.Writer, wiring ledmap.Wiring, game engine.Game) {
	shown, source := wiring.Layouts[game], "the settings"
	if wiring.Learned[game] {
		source = wiring.MapPath
	}
	places := map[layout.LED]engine.Place{}
	for _, place := range shown.Places() {
		for _, led := range shown.LEDs(place) {
			places[led] = place
		}
	}
	fmt.Fprintf(out, "The %s layout for %s, from %s, on %d %s LEDs.\n\n LED  Place\n", shown.Kind(), game, source, wiring.Strip.Count, wiring.Strip.Order)
	for led := range layout.LED(wiring.Strip.Count) {
		name := "-"
		if place, used := places[led]; used {
			name = place.String() + startOf(place, shown.Board())
		}
		fmt.Fprintf(out, "%4d  %s\n", led, name)
	}
}

func startOf(place engine.Place, board engine.Board) string {
	for _, seat := range board.Clockwise {
		if place == engine.Track.At(board.Start(seat)) {
			return fmt.Sprintf(" (%s's start)", seat)
		}
	}
	return ""
}
