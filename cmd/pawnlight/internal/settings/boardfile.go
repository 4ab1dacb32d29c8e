package settings

import (
	"slices"
	"strings"

	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/display/caption"
	"pawnlight/engine"
)

const boardFileComment = `This board's settings: its fields, and what differs from the defaults and the rule book.
    make deploy PI=user@host CONFIG=board.toml`

// BoardFile is a settings file that reproduces this board on another machine. It leaves out the calibrated wiring.
func (s *InForce) BoardFile() []byte {
	c := s.unmapped
	c.Setup.Game, c.Setup.Short, c.Layout.Kind = s.Setup.Game, false, s.Layout.Kind
	usual, wanted := bookValues(c.Setup.Books[engine.Ludo]), map[string]string{}
	for key, value := range c.Values() {
		if value != usual[key] || slices.Contains([]string{config.LayoutKey, config.TrackKey, config.LapKey, config.HomeKey}, key) {
			wanted[key] = ""
		}
	}
	return c.Encode(boardFileComment, wanted)
}

// Pinned is a warning that lists the rules which the settings file fixes at another book's values, overriding the chosen
// book. It is empty if there are none.
func (s *InForce) Pinned(language engine.Language) string {
	book := s.Setup.Books[engine.Ludo]
	own, djeco, jawo, stars := bookValues(book), bookValues(engine.Djeco), bookValues(engine.JAWO), bookValues(engine.Stars)
	var lines []string
	for _, key := range config.RuleKeys() {
		value := s.file.Given()[key]
		if topicOf(key) == rulesTopic && value != own[key] && value == s.Value(key) && slices.Contains([]string{djeco[key], jawo[key], stars[key]}, value) {
			lines = append(lines, strings.TrimPrefix(key, "ludo.")+"="+value)
		}
	}
	if len(lines) == 0 || s.Setup.Game != engine.Ludo {
		return ""
	}
	return language.Say("setup.pinned", "File", s.Path(), "Book", caption.Book(book, language), "Rules", strings.Join(lines, ", "))
}

// bookValues are the default settings with a book's rules. The key that names the book keeps its default.
func bookValues(book engine.Book) config.Snapshot {
	c := config.Default()
	c.Setup.Books[engine.Ludo] = book
	values, key := c.Values(), config.BookKey(engine.Ludo)
	values[key] = config.Default().Value(key)
	return values
}

// HasFlagsBoard reports whether flags have changed the board, so that a start without them would have another.
func (s *InForce) HasFlagsBoard() bool {
	return s.flags[config.LayoutKey] != "" && s.Layout.Kind != s.AsWritten.Layout.Kind || s.Board() != s.AsWritten.Board() ||
		s.Setup.Colours != s.AsWritten.Setup.Colours
}
