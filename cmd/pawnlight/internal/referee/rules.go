package referee

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/games"
	"pawnlight/engine"
)

const pageWidth = 78

// Rules is the command that prints the rules in force.
type Rules struct {
	Flags    `embed:""`
	Language *engine.Language `help:"The language: en or pl (default: that of the settings file)." placeholder:"LANG"`
}

// headings are the words around the rules themselves.
type headings struct {
	games                    [engine.GameCount]string
	title, changed, settings string
}

func headingsIn(language engine.Language) headings {
	if language == engine.Polish {
		return headings{
			games:    [engine.GameCount]string{"Chińczyk", "Warcaby"},
			title:    "%s według zasad %s",
			changed:  "Zasady domowe:",
			settings: "Ustawienia (do zmiany przez --set nazwa=wartość lub w pliku ustawień):",
		}
	}
	return headings{
		games:    [engine.GameCount]string{"Ludo", "Draughts"},
		title:    "%s by the %s rules",
		changed:  "House rules:",
		settings: "Settings (change one with --set name=value, or in the settings file):",
	}
}

// Run prints the rules in plain words, then the settings that make them.
func (c *Rules) Run(env *cli.Env) error {
	rules, settings, err := c.Load()
	if err != nil {
		return err
	}
	language := settings.Language
	if c.Language != nil {
		language = *c.Language
	}
	words := headingsIn(language)

	var page strings.Builder
	fmt.Fprintf(&page, words.title+"\n", words.games[rules.Game()], rules.Book())
	if changed := games.HouseRules(rules); len(changed) > 0 {
		wrap(&page, words.changed, changed)
	}
	page.WriteString("\n")
	for _, entry := range rules.Explain(language) {
		wrap(&page, "-", strings.Fields(entry))
	}
	if all := spell(rules.Settings()); len(all) > 0 {
		fmt.Fprintf(&page, "\n%s\n", words.settings)
		wrap(&page, " ", all)
	}
	_, err = io.WriteString(env.Stdout, page.String())
	return err
}

func spell(settings []engine.Setting) []string {
	var words []string
	for _, setting := range settings {
		words = append(words, setting.String())
	}
	return words
}

// wrap writes words after a lead, with a hanging indent.
func wrap(page *strings.Builder, lead string, words []string) {
	line := lead
	for _, word := range words {
		if utf8.RuneCountInString(line+word) >= pageWidth {
			page.WriteString(line + "\n")
			line = " "
		}
		line += " " + word
	}
	page.WriteString(line + "\n")
}
