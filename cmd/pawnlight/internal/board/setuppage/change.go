package setuppage

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"

	"pawnlight/cmd/pawnlight/internal/board/loop"
	"pawnlight/cmd/pawnlight/internal/settings"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/display/holder"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

// storePatience keeps a dead disk from holding up all later changes.
const storePatience = 4 * time.Second

// change takes one field, and answers with the form once that is in force and stored.
func (p *Page) change(v *visit) error {
	return p.changing(v, func() error {
		f, value, err := v.chosen()
		if err != nil {
			return err
		}
		setup, change := v.table.Setup(), loop.Adjustment{}
		if f.edit != nil {
			change.Edit = func(s *engine.Setup) {
				// The menu may have changed the seats in the last instant.
				edited := *s
				if f.edit(&edited, value); len(edited.Seats()) >= 2 {
					*s = edited
				}
			}
			f.edit(&setup, value)
		}
		if len(setup.Seats()) < 2 {
			return refusal{f.Key, v.Say("setup.too_few")}
		}
		v.flags = overruled(v.flags, f)
		if f.stored != nil {
			next, err := v.resolved(f.Key, f.stored(setup, value))
			if err == nil {
				err = p.store(v, f.Key, next)
			}
			if err != nil {
				return err
			}
			change.Start, change.Language = next.Start, &next.Language
		}
		p.now.Flags = v.flags
		return p.tell(v, f.Key, func(ctx context.Context) error { return p.board.Table.Adjust(ctx, change) })
	})
}

func (p *Page) newGame(v *visit) error {
	return p.changing(v, func() error { return p.tell(v, "", p.board.Table.PutAway) })
}

// tell goes on though the browser has left, since the files may have changed already.
func (p *Page) tell(v *visit, key string, send func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(p.playing, storePatience)
	defer cancel()
	if err := send(ctx); err != nil {
		return refusal{key, v.Say("setup.not_yet_saved", "Cause", err.Error())}
	}
	if err := p.look(v, p.now); err != nil {
		return err
	}
	return reply(v, http.StatusOK, v.form())
}

// chosen finds the one field that the request names. Only the form's own fields and options get any further.
func (v *visit) chosen() (field, string, error) {
	if err := v.r.ParseForm(); err != nil || len(v.r.PostForm) != 1 {
		return field{}, "", refusal{"", v.Say("setup.not_offered")}
	}
	key := slices.Collect(maps.Keys(v.r.PostForm))[0]
	for _, f := range slices.Concat(v.players(), v.odds(), v.game(), v.houseRules(), v.comfort()) {
		if value := v.r.PostForm.Get(key); f.Key == key && f.offers(value) {
			return f, value, nil
		}
	}
	return field{}, "", refusal{key, v.Say("setup.not_offered")}
}

// overruled is the flags without those that would undo a change of the field.
func overruled(flags settings.Flags, f field) settings.Flags {
	if f.overrulesFlags {
		flags.Rules.Game, flags.Rules.Rules = nil, nil
	}
	flags.Rules.Set = slices.DeleteFunc(slices.Clone(flags.Rules.Set), func(a settings.Assignment) bool {
		return config.RuleKey(engine.Ludo, a.Name) == f.Key
	})
	return flags
}

// resolved is the settings with some more changes. A lone value that is back at what it would be
// anyway is no change any more, so that a rule follows its book again.
func (v *visit) resolved(key string, values map[string]string) (*settings.InForce, error) {
	next, err := v.flags.Changed(v.settings, v.settings.Changes.With(values))
	if fault, ok := errors.AsType[*layout.MeasureError](err); ok {
		typed := max(slices.IndexFunc(fault.Measures, func(m layout.Measure) bool { return values[string(m)] != "" }), 0)
		return nil, refusal{string(fault.Measures[typed]), fault.In(v.Language)}
	}
	if fault, ok := errors.AsType[holder.Message](err); ok {
		return nil, refusal{holder.ThicknessKey, fault.In(v.Language)}
	}
	if err != nil {
		return nil, refusal{key, v.Say("setup.refused", "Cause", err.Error())}
	}
	if lone := slices.Collect(maps.Keys(values)); len(lone) == 1 && lone[0] != config.LayoutKey {
		if plain, err := v.flags.Changed(v.settings, next.Changes.Without(lone...)); err == nil && plain.Values()[lone[0]] == next.Values()[lone[0]] {
			return plain, nil
		}
	}
	return next, nil
}

func (p *Page) store(v *visit, key string, next *settings.InForce) error {
	if p.board.Shared {
		return refusal{key, v.Say("setup.shared")}
	}
	if err := next.Changes.Store(); err != nil {
		return refusal{key, v.Say("setup.unsaved", "Cause", err.Error())}
	}
	p.now.Settings = next
	return nil
}
