package display_test

import (
	"encoding/json"
	"math"
	"os"
	"regexp"
	"testing"

	"pawnlight/display"
)

func TestThePageShowsAChipAsThePainterTakesIt(t *testing.T) {
	script, err := os.ReadFile("web/assets/lamp.js")
	if err != nil {
		t.Fatal(err)
	}
	var (
		curve     [][2]float64
		primaries [3]float64
	)
	for name, value := range map[string]any{"curve": &curve, "primaries": &primaries} {
		found := regexp.MustCompile(`const ` + name + ` = (.*);`).FindSubmatch(script)
		if found == nil || json.Unmarshal(found[1], value) != nil {
			t.Fatalf("lamp.js has no list of numbers named %s", name)
		}
	}
	for level, next := 0.0, 0; level <= 255; level++ {
		if level > curve[next][0] {
			next++
		}
		var light float64
		if next > 0 {
			low, high := curve[next-1], curve[next]
			light = low[1] + (high[1]-low[1])*(level-low[0])/(high[0]-low[0])
		}
		if want := display.V5Light(uint8(level)); math.Abs(light-want) > 1e-9 {
			t.Errorf("at byte %v the page has %v of the light, and the painter %v", level, light, want)
		}
	}
	for i, want := range display.Tint(1, 1, 1) {
		if math.Abs(primaries[i]-want) > 0.001 {
			t.Errorf("channel %d is %v on the page, and %v for the painter", i, primaries[i], want)
		}
	}
}
