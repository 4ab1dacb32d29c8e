package sheet

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pawnlight/display/layout"
)

func (g guide) instructions(pieces []piece) []string {
	count, pitch := int(pieces[len(pieces)-1].last)+1, g.pitch.millimetres()
	steps := []string{fmt.Sprintf("You need %d LEDs: %.2f m of strip at %d a metre. A field is then %.1f mm wide. "+
		"LEDs count from 0, at the end that takes the data from the Pi.", count, float64(count)*pitch/1000, g.pitch.perMetre(), pitch*float64(g.PerField())*g.fieldWidth())}
	var cuts, dark []string
	sizes, next := map[int]int{}, layout.LED(0)
	for i, piece := range pieces {
		sizes[piece.count()]++
		switch {
		case piece.first > next:
			dark = append(dark, span(next, piece.first-1))
		case i > 0:
			cuts = append(cuts, strconv.Itoa(int(next)-1))
		}
		next = piece.last + 1
	}
	var lengths []string
	for _, size := range slices.Backward(slices.Sorted(maps.Keys(sizes))) {
		lengths = append(lengths, fmt.Sprintf("%d\u00a0of\u00a0%d\u00a0(%.0f\u00a0mm)", sizes[size], size, float64(size)*pitch))
	}
	steps = append(steps, "The dark bars are straight pieces of strip. Counted in LEDs, you need "+list(lengths)+".")
	if len(cuts) > 0 {
		steps = append(steps, "Cut through the copper pads after LED "+list(cuts)+". Along each dashed line, "+
			"join 5\u00a0V, data and ground with three wires. A panel or a string of pixels needs no cuts.")
	}
	if len(dark) > 0 {
		steps = append(steps, "Leave LED "+list(dark)+" uncut and fold the slack out of sight: these stay dark.")
	}
	begin := "Begin at the orange disc, and lay each piece so that the arrows printed on it point as here."
	if g.PerField() > 1 {
		begin += fmt.Sprintf(" Each number is the first of %d LEDs.", g.PerField())
	}
	return append(steps, begin, "Check the result with “pawnlight selftest”. If you laid it another way, run “pawnlight calibrate”.")
}

func span(first, last layout.LED) string {
	if first == last {
		return strconv.Itoa(int(first))
	}
	return fmt.Sprintf("%d–%d", first, last)
}

// list stops where a scattered map would fill the page.
func list(entries []string) string {
	const most = 80
	if len(entries) > most {
		entries = append(entries[:most:most], fmt.Sprintf("%d more", len(entries)-most))
	}
	last := len(entries) - 1
	if last == 0 {
		return entries[0]
	}
	return strings.Join(entries[:last], ", ") + " and " + entries[last]
}
