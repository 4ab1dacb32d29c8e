package settings

import (
	"sync"

	"pawnlight/cmd/pawnlight/internal/settings/chosen"
	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/cmd/pawnlight/internal/settings/ledmap"
	"pawnlight/engine"
)

// Keeper holds the settings of a running board; the settings file is not read again. Only one goroutine may call Flush. The
// other methods are safe for concurrent use.
type Keeper struct {
	mu  sync.Mutex
	now sources
}

// Keep returns a Keeper that starts from these settings.
func (s *InForce) Keep() *Keeper { return &Keeper{now: s.sources} }

func (k *Keeper) update(change func(*sources)) sources {
	k.mu.Lock()
	defer k.mu.Unlock()
	change(&k.now)
	return k.now
}

// InForce is the settings with all that has been chosen so far.
func (k *Keeper) InForce() (*InForce, error) { return k.update(func(*sources) {}).resolve() }

// Choose applies keys that InForce.Change has returned, unless one belongs in a file that must be left alone.
func (k *Keeper) Choose(keys config.Keys) (refusal error) {
	k.update(func(now *sources) {
		for key := range keys {
			if file := now.files.Of(key); file != nil && file.Fault != nil {
				refusal = file.Fault
				return
			}
		}
		*now = now.choose(keys)
	})
	return refusal
}

// Remember applies a change that was made in the menu, which holds even if it cannot be stored.
func (k *Keeper) Remember(before, after engine.Setup) {
	k.update(func(now *sources) { *now = now.choose(chosen.Between(before, after)) })
}

// Flag applies a flag's change of the set-up, which is not stored.
func (k *Keeper) Flag(before, after engine.Setup) {
	k.update(func(now *sources) { now.flags = now.flags.Plus(chosen.Between(before, after)) })
}

// Calibrated reloads the map, which from then on overrides --layout.
func (k *Keeper) Calibrated() {
	k.update(func(now *sources) {
		now.ledMap, now.Damage = ledmap.Load(now.StateDir)
		now.flags = now.flags.Without(config.Keys{config.LayoutKey: ""})
	})
}

// Flush returns once every choice so far is on the disk.
func (k *Keeper) Flush() error {
	now := k.update(func(*sources) {})
	return now.files.Store(now.chosen, now.file)
}
