package settings

import (
	"slices"
	"strings"
	"sync"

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
	usual, wanted := bookValues()[c.Setup.Books[engine.Ludo]], map[string]string{}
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
	book, books := s.Setup.Books[engine.Ludo], bookValues()
	var lines []string
	for _, key := range config.RuleKeys() {
		value := s.file.Given()[key]
		isFromABook := slices.ContainsFunc(ludoBooks, func(other engine.Book) bool { return books[other][key] == value })
		if topicOf(key) == rulesTopic && isFromABook && value != books[book][key] && value == s.Value(key) {
			lines = append(lines, strings.TrimPrefix(key, "ludo.")+"="+value)
		}
	}
	if len(lines) == 0 || s.Setup.Game != engine.Ludo {
		return ""
	}
	return language.Say("setup.pinned", "File", s.Path(), "Book", caption.Book(book, language), "Rules", strings.Join(lines, ", "))
}

var ludoBooks = []engine.Book{engine.Djeco, engine.JAWO, engine.Stars}

// bookValues are the default settings with each book's rules. The key that names the book keeps its default. They are worked
// out once, since an open set-up page asks for Pinned every two seconds.
var bookValues = sync.OnceValue(func() map[engine.Book]config.Snapshot {
	books, key := map[engine.Book]config.Snapshot{}, config.BookKey(engine.Ludo)
	for _, book := range ludoBooks {
		c := config.Default()
		c.Setup.Books[engine.Ludo] = book
		books[book] = c.Values()
		books[book][key] = config.Default().Value(key)
	}
	return books
})

// HasFlagsBoard reports whether flags have changed the board, so that a start without them would have another.
func (s *InForce) HasFlagsBoard() bool {
	return s.flags[config.LayoutKey] != "" && s.Layout.Kind != s.AsWritten.Layout.Kind || s.Board() != s.AsWritten.Board() ||
		s.Setup.Colours != s.AsWritten.Setup.Colours
}
