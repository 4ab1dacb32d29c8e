package ledmap

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pawnlight/cmd/pawnlight/internal/store/tomlfile"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// section is one game's part of a map file.
type section struct {
	game  engine.Game
	kind  layout.Kind
	board engine.Board
	leds  layout.Map
	// fence takes the place of leds for an outline or a frame.
	fence laying
}

// The largest board that the rules allow.
const (
	maxTrack = 64
	maxHome  = 6
)

// everyPlace lists the places that some layout of the game has.
func everyPlace(game engine.Game) []engine.Place {
	board := engine.StandardBoard()
	if game == engine.Draughts {
		return slices.Concat(layout.Order(layout.Grid, game, board), layout.Order(layout.Ring, game, board))
	}
	board.Track, board.Lap, board.Home = maxTrack, maxTrack, maxHome
	return layout.Order(layout.Cross, game, board)
}

func ledsOf(l *layout.Layout) layout.Map {
	leds := layout.Map{}
	for _, place := range l.Places() {
		leds[place] = l.LEDs(place)
	}
	return leds
}

func (s *section) key(name string) string { return s.game.String() + "." + name }

func (s *section) placeKey(place engine.Place) string {
	return s.key("leds." + strings.ReplaceAll(place.String(), " ", "_"))
}

func (s *section) fields(places []engine.Place) []tomlfile.Field {
	fields := []tomlfile.Field{tomlfile.Name(s.key("layout"), &s.kind)}
	if s.game == engine.Ludo {
		fields = append(fields,
			tomlfile.Int(s.key("track"), &s.board.Track, 24, maxTrack),
			tomlfile.Int(s.key("home"), &s.board.Home, 4, maxHome),
			tomlfile.Names(s.key("colours"), s.board.Clockwise[:]))
	}
	for _, place := range places {
		fields = append(fields, s.placeField(place))
	}
	return fields
}

func (s *section) placeField(place engine.Place) tomlfile.Field {
	read := func(v tomlfile.Value) error {
		return v.Each(func(item tomlfile.Value) error {
			led, err := item.Int(0, int(layout.MaxLED))
			s.leds[place] = append(s.leds[place], layout.LED(led))
			return err
		})
	}
	number := func(led layout.LED) string { return strconv.Itoa(int(led)) }
	write := func() string {
		if leds := s.leds[place]; len(leds) != 1 {
			return tomlfile.List(leds, number)
		}
		return number(s.leds[place][0])
	}
	return tomlfile.Field{Key: s.placeKey(place), Read: read, Write: write}
}

// layout checks the section against a strip of count LEDs. It gives nil if the
// file has no such section.
func (s *section) layout(file *tomlfile.File, count int) (*layout.Layout, error) {
	kindKey := s.key("layout")
	if !file.Has(kindKey) {
		if len(s.leds) == 0 && s.fence.walls == nil {
			return nil, nil
		}
		line := max(file.Line(s.game.String()), file.Line(s.key("leds")))
		return nil, file.FaultAt(line, fmt.Errorf(`%s is missing: under [%s], name the layout as in layout = "ring"`, kindKey, s.game))
	}
	s.board.Lap = s.board.Track // the lap's length affects no LED, so the map does not store it
	if s.kind.IsFence() || s.fence.walls != nil {
		return s.fenceLayout(file, count)
	}
	l, err := layout.New(s.kind, s.game, s.board, s.leds)
	if err == nil {
		err = l.Fits(count)
	}
	if fault, ok := errors.AsType[*layout.MapError](err); ok {
		return nil, s.blame(file, fault)
	}
	switch {
	case err == nil:
		return l, nil
	case s.board.Track%4 != 0:
		return nil, file.Fault(s.key("track"), err)
	case s.kind.Shows(s.game):
		return nil, file.Fault(s.key("colours"), err)
	default:
		return nil, file.Fault(kindKey, err)
	}
}

func (s *section) blame(file *tomlfile.File, fault *layout.MapError) error {
	order := layout.Order(s.kind, s.game, s.board)
	if line := file.Line(s.placeKey(fault.Place)); line > 0 {
		for _, other := range order {
			if other != fault.Place && slices.Contains(s.leds[other], fault.LED) {
				return file.FaultAt(line, fmt.Errorf("%w (%s is on line %d)", fault, other, file.Line(s.placeKey(other))))
			}
		}
		return file.FaultAt(line, fault)
	}
	// A missing place has no line, so name the one that it should follow.
	line := max(file.Line(s.key("layout")), file.Line(s.key("leds")))
	for _, before := range order[:max(slices.Index(order, fault.Place), 0)] {
		line = max(line, file.Line(s.placeKey(before)))
	}
	return file.FaultAt(line, fmt.Errorf("%w, as %s = N after this line", fault, strings.TrimPrefix(s.placeKey(fault.Place), s.key("leds."))))
}
