package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/config"
	"pawnlight/engine"
)

// Moves is the command that prints the legal moves of a position.
type Moves struct {
	Flags    `embed:""`
	Position []string `arg:"" help:"A position, or - to answer each line of standard input."`
}

// Help is the long text of "moves --help".
func (*Moves) Help() string {
	return `Examples:

	pawnlight moves yellow=0,0,0,5 green=0,0,1,31 turn=yellow die=6
	pawnlight moves --game draughts W:Wc3:Bd4,f6

The answer is one line, which is empty if there is no move. Without --game, the notation tells which game is meant.`
}

// Run answers the position, or every line of standard input.
func (c *Moves) Run(env *cli.Env) error {
	_, settings, err := c.Load()
	if err != nil {
		return err
	}
	answer := func(position string) (string, error) { return c.answer(settings, position) }
	position := strings.Join(c.Position, " ")
	if position == "-" {
		return answerLines(env, answer)
	}
	moves, err := answer(position)
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	_, err = fmt.Fprintln(env.Stdout, moves)
	return err
}

func (c *Moves) answer(settings config.Config, position string) (string, error) {
	// The game of the settings file yields to the notation, and both yield to the flags.
	setup := settings.Setup()
	switch {
	case strings.Contains(position, "="):
		setup.Game = engine.Ludo
	case strings.Contains(position, ":"):
		setup.Game = engine.Draughts
	}
	rules, err := c.InForce(setup, settings.Settings()[engine.Ludo])
	if err != nil {
		return "", err
	}
	state, err := rules.ParsePosition(position)
	if err != nil {
		return "", err
	}
	if state.Phase() == engine.Rolling {
		return "", errors.New("the position does not say what was rolled: add that, as in die=6")
	}
	return strings.Join(legalMoves(state), " "), nil
}

// legalMoves are in the order of their start: Ludo's by number, draughts' by alphabet.
func legalMoves(state engine.State) []string {
	var texts []string
	for _, move := range state.Moves(nil) {
		if move != engine.Pass {
			texts = append(texts, state.Route(move).Text)
		}
	}
	slices.SortFunc(texts, func(a, b string) int {
		return cmp.Or(cmp.Compare(leadingNumber(a), leadingNumber(b)), cmp.Compare(a, b))
	})
	return texts
}

// leadingNumber is 0 for a text that starts with a letter.
func leadingNumber(text string) int {
	rest := strings.TrimLeft(text, "0123456789")
	number, _ := strconv.Atoi(strings.TrimSuffix(text, rest))
	return number
}
