// Package setuppage answers the set-up page: it describes the settings as a form, checks
// and stores what is changed, and hands that to the running board.
package setuppage

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"pawnlight/cmd/pawnlight/internal/board/loop"
	"pawnlight/cmd/pawnlight/internal/settings"
	"pawnlight/cmd/pawnlight/internal/store/journal"
	"pawnlight/engine"
	"pawnlight/engine/table"
)

// Board is the running board that the page sets up.
type Board struct {
	// Settings were resolved from Flags.
	Settings *settings.InForce
	Flags    settings.Flags
	Table    loop.Remote
	// Shared is set if another copy has the state directory, so that nothing may be stored.
	Shared bool
	// Stop ends the loop, for a change that takes a new one.
	Stop func()
}

// Ending is what the page leaves behind when the loop has ended.
type Ending struct {
	Settings *settings.InForce
	// Flags lack those that the page has overruled.
	Flags settings.Flags
	// Again is set if the page ended the loop and wants another, on the game TakeUp unless that is 0.
	Again  bool
	TakeUp journal.Number
}

// Page is the handler of the routes under /setup/.
type Page struct {
	http.ServeMux
	board Board
	// playing ends with the loop.
	playing context.Context
	// costly is held by the one request that may work hard.
	costly chan struct{}

	// mu is held through a whole change.
	mu  sync.Mutex
	now Ending
}

// New makes the handler for one run of the loop, which ends with ctx.
func New(ctx context.Context, board Board) *Page {
	p := &Page{board: board, playing: ctx, costly: make(chan struct{}, 1), now: Ending{Settings: board.Settings, Flags: board.Flags}}
	p.route("GET /setup/form", p.serveForm)
	p.route("POST /setup/form", p.change)
	p.route("POST /setup/board", p.aside(p.changeBoard))
	p.route("POST /setup/new-game", p.newGame)
	p.route("GET /setup/drawing", p.aside(p.serveDrawing))
	p.route("GET /setup/sheets/{name}", p.aside(p.serveSheet))
	p.route("GET /setup/sheets/holder", p.aside(p.serveHolder))
	p.route("GET /setup/length", p.aside(p.serveLength))
	p.route("GET /setup/games", p.aside(p.serveGames))
	p.route("GET /setup/games/{number}/pdn", p.aside(p.servePDN))
	p.route("POST /setup/games/{number}/resume", p.aside(p.takeUp))
	return p
}

// Ending waits for a change that is under way.
func (p *Page) Ending() Ending {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.now
}

// visit is one request, with the board as it finds it.
type visit struct {
	w http.ResponseWriter
	r *http.Request
	engine.Language
	flags    settings.Flags
	settings *settings.InForce
	table    table.Table
}

type handler func(*visit) error

// refusal is said beside the field with its key, or else for the page as a whole.
type refusal struct {
	Key     string `json:"key"`
	Message string `json:"message"`
}

func (r refusal) Error() string { return r.Message }

var errNotFound = errors.New("there is no such thing on this board")

func (p *Page) route(pattern string, handle handler) {
	p.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		v := &visit{w: w, r: r}
		err := p.look(v, p.Ending())
		if err == nil {
			err = handle(v)
		}
		switch refused, isRefusal := errors.AsType[refusal](err); {
		case isRefusal:
			_ = reply(v, http.StatusUnprocessableEntity, refused)
		case errors.Is(err, errNotFound):
			http.Error(w, err.Error(), http.StatusNotFound)
		case err != nil:
			http.Error(w, "the board cannot answer now ("+err.Error()+"): try again", http.StatusServiceUnavailable)
		}
	})
}

func (p *Page) look(v *visit, now Ending) (err error) {
	v.Language, v.flags, v.settings = now.Settings.Language, now.Flags, now.Settings
	v.table, err = p.board.Table.Look(p.playing)
	return err
}

// changing runs one change at a time, each on the board as the last one left it.
func (p *Page) changing(v *visit, change func() error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.look(v, p.now); err != nil {
		return err
	}
	return change()
}

// costlyPatience is how long a request may wait its turn and work, on the slowest Pi.
const costlyPatience = 2 * time.Minute

// aside runs costly work one request at a time, on a thread that gives way to the lights.
func (p *Page) aside(handle handler) handler {
	return func(v *visit) error {
		_ = http.NewResponseController(v.w).SetWriteDeadline(time.Now().Add(costlyPatience))
		select {
		case p.costly <- struct{}{}:
		case <-v.r.Context().Done():
			return v.r.Context().Err()
		}
		done := make(chan error, 1)
		go func() {
			defer func() { <-p.costly }()
			// A Pi has little memory: the heap may not double, and the game itself would not give it back for minutes.
			defer debug.FreeOSMemory()
			defer debug.SetGCPercent(debug.SetGCPercent(10))
			defer func() {
				// On the server's own goroutine this would not end the game either.
				if cause := recover(); cause != nil {
					done <- fmt.Errorf("%v", cause)
				}
			}()
			loop.YieldToLights()
			done <- handle(v)
		}()
		return <-done
	}
}

func reply[T form | refusal | drawing | pastGames | string](v *visit, status int, body T) error {
	v.w.Header().Set("Content-Type", "application/json")
	v.w.WriteHeader(status)
	_ = json.NewEncoder(v.w).Encode(body) // a browser that has gone needs no answer
	return nil
}

func (v *visit) download(name, contentType string, file []byte) error {
	// A browser that stalls must not keep others from their turn for long.
	_ = http.NewResponseController(v.w).SetWriteDeadline(time.Now().Add(10 * time.Second))
	v.w.Header().Set("Content-Type", contentType)
	v.w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	_, _ = v.w.Write(file)
	return nil
}
