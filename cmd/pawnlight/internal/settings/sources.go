package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pawnlight/cmd/pawnlight/internal/cli"
	"pawnlight/cmd/pawnlight/internal/settings/chosen"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/settings/ledmap"
	"pawnlight/engine"
)

// sources are the unresolved inputs: the file, the chosen keys, the flags and the map. A change copies the maps.
type sources struct {
	Dirs
	file          config.Config
	files         chosen.Files
	chosen, flags config.Keys
	// ledMap is nil if the board has none.
	ledMap *ledmap.Map
	// Damage is the error of the map file. The wiring is then that of the last calibration, or else of the settings.
	Damage error
}

// resolve applies all sources. It ignores as few chosen keys as it must for the board to start; they stay stored. If the
// board cannot start without them either, it returns what it has with the error.
func (from sources) resolve() (*InForce, error) {
	whole, misfit := from.without(nil)
	if cli.StatusOf(misfit) != cli.BadSetting {
		return whole, misfit
	}
	s, err := from.without(from.chosen)
	if err != nil {
		return cmp.Or(whole, s), err
	}
	for before := -1; len(s.ignored) != before; {
		before = len(s.ignored) // a key may fit only once another does
		for _, key := range slices.Sorted(maps.Keys(s.ignored)) {
			if more, err := from.without(s.ignored.Without(config.Keys{key: ""})); err == nil {
				s = more
			}
		}
	}
	s.warn(fmt.Sprintf("what was chosen in the menu or on the set-up page does not go with the settings (%v); the board does without %s",
		misfit, strings.Join(slices.Sorted(maps.Keys(s.ignored)), ", ")))
	return s, nil
}

// without applies all sources, except for the given chosen keys.
func (from sources) without(ignored config.Keys) (s *InForce, err error) {
	s = &InForce{sources: from, ignored: ignored}
	file, keys, flags := from.file, from.chosen.Without(ignored), from.flags
	if m := from.ledMap; m != nil && m.Layouts[engine.Ludo] != nil && len(m.Layouts[engine.Ludo].Board().Stars()) == 0 {
		// The calibrated board has no stars, so the book stars must not bring its own board.
		file.BoardBook, flags = engine.Djeco, flags.Without(config.Keys{config.BoardBookKey: ""})
	}
	if s.AsWritten, err = file.With(keys); err != nil {
		return nil, err
	}
	if s.Config, err = s.AsWritten.With(flags); err != nil {
		return nil, cli.WithStatus(cli.BadUsage, err)
	}
	if s.Setup, err = chosen.Over(s.Setup, keys.Plus(flags)); err != nil {
		return nil, cli.WithStatus(cli.BadSetting, err)
	}
	s.Warnings = slices.Clone(s.Warnings)
	return s, s.wire()
}

// choose adds chosen keys, which also replace any flags for them. An empty value hands its key back to the settings file.
func (from sources) choose(keys config.Keys) sources {
	from.chosen, from.flags = from.chosen.Plus(keys), from.flags.Without(keys)
	maps.DeleteFunc(from.chosen, func(key, value string) bool { return value == "" || from.files.Of(key) == nil })
	return from
}

// Change returns what would be in force if these keys were chosen, and the keys to give Keeper.Choose for that. It refuses a
// change that is invalid now, or would be at a start with no flags. It stores nothing.
func (s *InForce) Change(keys config.Keys) (*InForce, config.Keys, error) {
	forgotten, flagged := config.Keys{}, config.Keys{}
	for key := range keys {
		for other, value := range s.ignored.Plus(s.flags) {
			if topicOf(other) == topicOf(key) && s.flags[other] == "" {
				forgotten[other] = "" // or it would conflict with the new key at the next start
			} else if topicOf(other) == topicOf(key) {
				flagged[other] = value
			}
		}
	}
	keys = forgotten.Plus(keys)
	next, bare, err := s.try(keys)
	if err != nil {
		// The change may be valid only together with the flags, so store their values too.
		keys = flagged.Plus(keys)
		next, bare, err = s.try(keys)
	}
	if err != nil {
		return nil, nil, err
	}
	for key, value := range keys {
		if value == "" || topicOf(key) != rulesTopic && key != config.TurnsKey || key == config.BookKey(engine.Ludo) {
			continue
		}
		// Do not store a rule that is set to the value it would have anyway, so that it follows its book again.
		unset := keys.Plus(config.Keys{key: ""})
		if plain, plainBare, err := s.try(unset); err == nil && plain.Value(key) == next.Value(key) && plainBare.Value(key) == bare.Value(key) {
			next, keys = plain, unset
		}
	}
	return next, keys, nil
}

// try resolves a choice both with the flags and without them. It skips the second if the board needs the flags to start at
// all.
func (s *InForce) try(keys config.Keys) (flagged, bare *InForce, err error) {
	before, from, ignored := s.sources, s.choose(keys), s.ignored.Without(keys)
	if flagged, err = from.without(ignored); err != nil {
		return nil, nil, err
	}
	before.flags, from.flags = nil, nil
	if _, err := before.without(s.ignored); err != nil {
		return flagged, flagged, nil //nolint:nilerr // that is not this choice's fault
	}
	bare, err = from.without(ignored)
	return flagged, bare, err
}

// topic groups the keys that can conflict with each other.
type topic string

const boardTopic, rulesTopic topic = "board", "rules"

func topicOf(key string) topic {
	switch {
	case slices.Contains(chosen.BoardKeys, key):
		return boardTopic
	case strings.HasPrefix(key, config.RuleKey(engine.Ludo, "")):
		return rulesTopic
	}
	return topic(key)
}

// Sources maps every key to a note of the source that set it, which is empty for a default.
func (s *InForce) Sources() map[string]string {
	notes, unmapped, written, usual := map[string]string{}, s.unmapped.Values(), s.file.Values(), bookValues()[s.Setup.Books[engine.Ludo]]
	for key, value := range s.Decided.Values() {
		switch notes[key] = ""; {
		case value != unmapped[key] && s.ledMap != nil && key != config.GameKey:
			notes[key] = "from map.toml"
		case s.flags[key] != "":
			notes[key] = "from a flag"
		case s.chosen[key] != "" && s.ignored[key] == "":
			notes[key] = "from " + s.files.Of(key).Name
		case value == written[key] && value != usual[key]:
			notes[key] = "from config.toml"
		}
	}
	return notes
}

// SetDamagedAside renames a damaged menu.toml and setup.toml, and returns their errors, which may be nil.
func (from sources) SetDamagedAside() []error {
	return []error{from.files[0].SetAside(), from.files[1].SetAside()}
}
