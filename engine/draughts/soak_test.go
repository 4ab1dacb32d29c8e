//go:build soak

package draughts

import (
	"testing"

	"pawnlight/engine"
)

func TestSoakHardAgainstRandom(t *testing.T) {
	if result := match(t, bot(engine.Hard), atRandom, 200); result.lost > 0 {
		t.Errorf("hard %v, and should never lose", result)
	}
}

func TestSoakHardAgainstNormal(t *testing.T) {
	if result := match(t, bot(engine.Hard), bot(engine.Normal), 200); result.share() < 80 {
		t.Errorf("hard %v, want 80%%", result)
	}
}
