// Package web serves the board as a page: lights and captions go out as
// server-sent events, and button levels come in. It knows neither rules nor
// hardware, and a slow browser loses frames instead of holding anything up.
package web

import (
	"image/color"
	"net/http"
	"slices"
	"sync"
	"time"

	"pawnlight/display/layout"
	"pawnlight/engine"
)

// Config describes the board that a page shows.
type Config struct {
	Language engine.Language
	// Layouts are all that the board has, since one game's drawing may show the other's LEDs.
	Layouts layout.Set
	// Buttons are those that are fitted.
	Buttons []engine.Button
	// Buzzer offers a switch for the sound.
	Buzzer bool
	// Press is told when a button goes down and when it comes up, never sooner
	// than a debouncer can follow. It must not block. Without it the page is only
	// for watching.
	Press func(button engine.Button, down bool)
	// Guarded requires the key of SetKey for any input. Loopback is exempt while a key is set.
	Guarded bool
	// Names are the host names by which the page may be asked for. Addresses and
	// localhost always may. A name with no dot also stands for itself under a home
	// network's domain, such as .local.
	Names []string
}

// Page is the board in a browser. It is safe for concurrent use, and never blocks on a browser. All methods that set
// something do nothing on a nil Page.
type Page struct {
	config Config
	made   time.Time
	keys   map[string]*key
	picks  chan engine.Place

	presses, requests, untrusted rateLimit
	played                       repeats

	mu        sync.Mutex
	shown     snapshot
	setup     http.Handler
	listeners map[chan struct{}]*http.Request
}

// session is the part of the state that the "hello" event depends on. A change sends that event again.
type session struct {
	language engine.Language
	colours  engine.Colours
	key      string
	hasSetup bool
}

// snapshot is all of the page's state that can change.
type snapshot struct {
	session session
	// targets and marks are replaced whole, so snapshots can share them.
	targets        engine.Targets
	marks          marks
	labels         labels
	features       engine.Features
	numbered       bool
	speech         string
	layout         *layout.Layout
	lights         []color.RGBA
	pieces         []engine.Piece
	picked         []engine.Place
	caption        string
	finished       bool
	picking, sound bool
	noHints        bool
}

// hints reports whether the buttons' hold hints are shown. They never are on a bare strip.
func (p *snapshot) hints() bool { return p.layout != nil && !p.noHints }

// copyFrom makes a deep copy, reusing the snapshot's slices.
func (p *snapshot) copyFrom(other *snapshot) {
	lights, pieces, picked := p.lights[:0], p.pieces[:0], p.picked[:0]
	lights, pieces, picked = append(lights, other.lights...), append(pieces, other.pieces...), append(picked, other.picked...)
	*p = *other
	p.lights, p.pieces, p.picked = lights, pieces, picked
}

// New makes a page with no board on it yet.
func New(config Config) *Page {
	p := &Page{config: config, made: time.Now(), keys: map[string]*key{}, picks: make(chan engine.Place, 1), listeners: map[chan struct{}]*http.Request{}}
	p.shown.session.language = config.Language
	for _, button := range config.Buttons {
		p.keys[button.String()] = &key{set: func(down bool) { config.Press(button, down) }}
	}
	return p
}

// SetLayout chooses the board that is drawn, and where its LEDs lie.
func (p *Page) SetLayout(l *layout.Layout) {
	p.update(func(shown *snapshot) bool { return assign(&shown.layout, l) })
}

// SetLights shows the strip's bytes, in linear light, from its first LED.
func (p *Page) SetLights(lights []color.RGBA) {
	p.update(func(shown *snapshot) bool { return assignCopy(&shown.lights, lights) })
}

// SetPieces stands wooden pieces on the board.
func (p *Page) SetPieces(pieces []engine.Piece) {
	p.update(func(shown *snapshot) bool { return assignCopy(&shown.pieces, pieces) })
}

// SetFeatures says whether the board has stars and a centre.
func (p *Page) SetFeatures(features engine.Features) {
	p.update(func(shown *snapshot) bool { return assign(&shown.features, features) })
}

// SetColours gives the drawing, the pawns and the seats' buttons the family's colours.
func (p *Page) SetColours(colours engine.Colours) {
	p.update(func(shown *snapshot) bool { return assign(&shown.session.colours, colours) })
}

// SetNumbered shows or hides the LED numbers and the walls' diamonds on the drawing of a fence.
func (p *Page) SetNumbered(on bool) {
	p.update(func(shown *snapshot) bool { return assign(&shown.numbered, on) })
}

// SetLabels gives the small lines under DICE, NEXT and BACK, in place of those that say what a hold does in a game.
func (p *Page) SetLabels(dice, next, back string) {
	p.update(func(shown *snapshot) bool { return assign(&shown.labels, labels{dice, next, back}) })
}

// SetCaption says in plain text what is happening.
func (p *Page) SetCaption(caption string) {
	p.update(func(shown *snapshot) bool { return assign(&shown.caption, caption) })
}

// SetLanguage changes the language of the page's own words and of its drawing.
func (p *Page) SetLanguage(language engine.Language) {
	p.update(func(shown *snapshot) bool { return assign(&shown.session.language, language) })
}

// SetSpeech gives the words for browsers that read aloud. They are said when they change.
func (p *Page) SetSpeech(words string) {
	p.update(func(shown *snapshot) bool { return assign(&shown.speech, words) })
}

// SetTargets says at which places a tap plays or selects, for keyboards and screen readers.
// The caller must not change them afterwards.
func (p *Page) SetTargets(targets engine.Targets) {
	p.update(func(shown *snapshot) bool {
		changed := !sameTargets(shown.targets, targets)
		shown.targets = targets
		return changed
	})
}

func sameTargets(a, b engine.Targets) bool {
	return slices.Equal(a.Pieces, b.Pieces) && slices.Equal(a.Goals, b.Goals)
}

// SetSound tells whether the buzzer sounds.
func (p *Page) SetSound(on bool) {
	p.update(func(shown *snapshot) bool { return assign(&shown.sound, on) })
}

// SetPicking lets the layout's places be clicked, or ends that.
func (p *Page) SetPicking(on bool) {
	p.update(func(shown *snapshot) bool { return assign(&shown.picking, on) })
}

// SetPicked marks places as done while picking. A place is listed once for each time that it was picked.
func (p *Page) SetPicked(places []engine.Place) {
	p.update(func(shown *snapshot) bool { return assignCopy(&shown.picked, places) })
}

// Finish marks the caption as final, so that the server's exit is not shown as a lost connection.
func (p *Page) Finish() {
	p.update(func(shown *snapshot) bool { return assign(&shown.finished, true) })
}

// SetHints shows or hides what holding each button does in a game. The hints begin
// shown, but a page with no layout has none.
func (p *Page) SetHints(on bool) {
	p.update(func(shown *snapshot) bool { return assign(&shown.noHints, !on) })
}

// Picks delivers the places clicked while picking, and the fields tapped in a game. A click is refused while the
// one before it is unread.
func (p *Page) Picks() <-chan engine.Place {
	if p == nil {
		return nil
	}
	return p.picks
}

// TakesInput reports whether there is a page, and one that is not only for watching.
func (p *Page) TakesInput() bool {
	return p != nil && p.config.Press != nil && (!p.config.Guarded || p.currentSession().key != "")
}

func (p *Page) update(change func(*snapshot) bool) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !change(&p.shown) {
		return
	}
	for wake := range p.listeners {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
}

func assign[T comparable](to *T, value T) (changed bool) {
	changed, *to = *to != value, value
	return changed
}

func assignCopy[T comparable](to *[]T, values []T) (changed bool) {
	changed = !slices.Equal(*to, values)
	*to = append((*to)[:0], values...)
	return changed
}
