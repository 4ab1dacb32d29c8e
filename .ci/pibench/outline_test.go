//go:build pibench

package pibench

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A short game on the usual board, whose outline has as many LEDs as the ring.
const outlineSettings = `[play]
speed = "fast"
[layout]
name = "outline"
[ludo]
pawns = 1
head_start = true
`

// playOnTheOutline deploys settings to a Pi that has some, and plays by DICE alone until a win.
func (b bench) playOnTheOutline() {
	file := filepath.Join(b.TempDir(), "board.toml")
	if err := os.WriteFile(file, []byte(outlineSettings), 0o600); err != nil {
		b.Fatal(err)
	}
	before := b.ssh("cat " + settings)
	b.sudo("rm /var/lib/pawnlight/games/*")
	b.expect(b.deploy("CONFIG="+file), "earlier settings are kept", "All is well")
	if kept := b.ssh("cat /etc/pawnlight/config.previous.toml"); kept != before {
		b.Errorf("the earlier settings are now\n%s", kept)
	}

	var strip struct{ LEDs []struct{ Places []string } }
	if err := json.Unmarshal([]byte(b.ssh("pawnlight layout --json")), &strip); err != nil {
		b.Fatal(err)
	}
	pawnsLit := func() map[string]string {
		// A pawn's light spills onto the next LED, so its field is the brightest one's.
		pawns, brightest := map[string]string{}, map[string]uint8{}
		for i, led := range b.latest().LEDs {
			places, seat := strip.LEDs[i].Places, led.seat()
			if seat != "" && led.peak() > max(brightest[seat], 80) && len(places) > 0 && strings.HasPrefix(places[0], "track") {
				pawns[seat], brightest[seat] = places[0], led.peak()
			}
		}
		return pawns
	}
	b.press(dicePin)
	b.await("a pawn's light at each start", func() bool {
		pawns := pawnsLit()
		return pawns["yellow"] == "track 1" && pawns["green"] == "track 11" && pawns["blue"] == "track 21" && pawns["red"] == "track 31"
	})

	var fields []string
	won := regexp.MustCompile(`won|wins`)
	for presses := 0; presses%10 != 0 || !won.MatchString(b.ssh("pawnlight history")); presses++ {
		if presses > 1500 {
			b.Fatal("nobody has won")
		}
		b.press(dicePin)
		time.Sleep(500 * time.Millisecond)
		for _, field := range pawnsLit() {
			if !slices.Contains(fields, field) {
				fields = append(fields, field)
			}
		}
	}
	b.Log(b.ssh("pawnlight history"))
	if len(fields) < 20 {
		b.Errorf("pawns were seen only on %v", fields)
	}
}
