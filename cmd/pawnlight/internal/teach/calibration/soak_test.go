//go:build soak

package calibration

import "testing"

// TestSoakCalibration counts the presses of docs/performance.md, from the first button to the
// save, a hold being one. Each build has one LED a field, buttons on random pins, and up to 8
// LEDs before the layout. Those with a target use BGRW, the byte order that takes the most presses.
// A ring begins anywhere and runs either way, with 0 to 3 spare LEDs at each corner and its die at
// either end. A cut strip ends up to 5 LEDs after the layout, and an uncut one has 144 to 240.
func TestSoakCalibration(t *testing.T) {
	thoroughness = 40
	t.Cleanup(func() { thoroughness = 1 })
	t.Run("rings", TestARingTakesAtMost40Presses)
	t.Run("fences", TestAFenceTakesAtMost40Presses)
	t.Run("crosses", TestACrossInRunsTakesUnderFiveMinutes)
	t.Run("every kind", TestEveryKindOfBuildIsLearned)
	t.Run("larger boards", TestLargerBoardsAndSeveralLEDsAField)
	t.Run("and then play", TestBoardsWiredAtRandomAreCalibratedAndThenPlay)
}
