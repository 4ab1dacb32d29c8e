package play

import (
	"fmt"

	"pawnlight/cmd/pawnlight/internal/journal"
	"pawnlight/cmd/pawnlight/internal/loop"
	"pawnlight/engine"
	"pawnlight/engine/table"
)

// card is the state directory, as the loop writes to it.
type card struct {
	*journal.Writer
	*choices
}

// noCard keeps nothing.
type noCard struct{}

func (noCard) Add(table.Step, bool)             {}
func (noCard) Flush() error                     { return nil }
func (noCard) Remember(_, _ engine.Setup) error { return nil }

// openState gives the card to write to and the game that the board wakes up with,
// if any. Nothing stops the board from starting; some of the warnings may be nil.
func (s *sitting) openState(shelf journal.Shelf, alone bool) (kept loop.Card, match table.Match, warnings []error) {
	if alone {
		var writer *journal.Writer
		var warning error
		if writer = shelf.NewWriter(); !s.flags.wantsNewGame() {
			writer, match, warning = s.resume(shelf)
		}
		kept, warnings = card{writer, s.plan.choices}, []error{warning, s.plan.choices.tidy()}
	} else {
		kept = noCard{}
		warnings = []error{fmt.Errorf("another Pawnlight is using %s, so this one neither resumes nor saves games; give it a --state of its own", s.ownDir)}
	}
	if s.plan.position != nil {
		first := table.Begin(s.plan.position, s.plan.setup)
		kept.Add(first, true)
		// A card that refuses this refuses the first move too, which the loop reports.
		_ = kept.Flush()
		match, s.flags.Position = match.With(first), nil
	}
	return kept, match, warnings
}

func (s *sitting) resume(shelf journal.Shelf) (*journal.Writer, table.Match, error) {
	writer, match, warning := shelf.Resume()
	if !match.Open() {
		return writer, table.Match{}, warning
	}
	if err := misfit(match.Now().State.Rules(), s.wiring.Layouts); err != nil {
		return writer, table.Match{}, fmt.Errorf("the saved game is kept but cannot go on: %w; to finish it, change the settings back before starting another", err)
	}
	return writer, match, warning
}
