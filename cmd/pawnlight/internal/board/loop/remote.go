package loop

import (
	"context"

	"pawnlight/engine"
	"pawnlight/engine/table"
)

// Remote lets other goroutines look at the table and send it events. The loop never waits for them.
type Remote chan call

type call struct {
	event    table.Event
	edit     func(*engine.Setup)
	language *engine.Language
	answer   chan answer
	// stores is set if the answer must wait until everything so far is saved. request is then the number of that Saver
	// request.
	stores  bool
	request int
}

type answer struct {
	table   table.Table
	unsaved error
}

// Look returns the current table.
func (r Remote) Look(ctx context.Context) (table.Table, error) {
	a, err := r.ask(ctx, call{})
	return a.table, err
}

// Adjustment is a change of the set-up. Any part may be nil.
type Adjustment struct {
	// Edit runs in the loop, so that nothing chosen in the menu meanwhile is lost.
	Edit     func(*engine.Setup)
	Start    func(engine.Setup) (engine.State, error)
	Language *engine.Language
}

// Adjust applies the change and waits until it is saved. An error from the disk means that it is applied but not saved yet.
func (r Remote) Adjust(ctx context.Context, change Adjustment) error {
	return r.do(ctx, call{event: table.Adjust{Start: change.Start}, edit: change.Edit, language: change.Language})
}

// PutAway makes the board ready for the next game, and returns as Adjust does.
func (r Remote) PutAway(ctx context.Context) error { return r.do(ctx, call{event: table.PutAway{}}) }

// Save waits until everything so far is saved, and returns the disk's error, if any.
func (r Remote) Save(ctx context.Context) error { return r.do(ctx, call{}) }

func (r Remote) do(ctx context.Context, c call) error {
	c.stores = true
	a, err := r.ask(ctx, c)
	if err != nil {
		return err
	}
	return a.unsaved
}

func (r Remote) ask(ctx context.Context, c call) (answer, error) {
	c.answer = make(chan answer, 1)
	select {
	case r <- c:
	case <-ctx.Done():
		return answer{}, ctx.Err()
	}
	select {
	case a := <-c.answer:
		return a, nil
	case <-ctx.Done():
		return answer{}, ctx.Err()
	}
}

func (l *loop) handleCall(c call) {
	if adjust, ok := c.event.(table.Adjust); ok {
		if adjust.Setup = l.table.Setup(); c.edit != nil {
			c.edit(&adjust.Setup)
		}
		c.event = adjust
	}
	if c.language != nil {
		l.Language = *c.language
		l.Board.Page.SetLanguage(l.Language)
	}
	if c.event != nil {
		l.stepAtOnce(c.event)
	}
	if !c.stores {
		c.answer <- answer{table: l.table}
		return
	}
	c.request = l.Saver.request(0)
	l.unanswered = append(l.unanswered, c)
}

func (l *loop) answerCalls(stored receipt) {
	for len(l.unanswered) > 0 && l.unanswered[0].request <= stored.requests {
		l.unanswered[0].answer <- answer{l.table, stored.err}
		l.unanswered = l.unanswered[1:]
	}
}
