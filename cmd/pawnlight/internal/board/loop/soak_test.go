//go:build soak

package loop_test

import (
	"os"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"pawnlight/cmd/pawnlight/internal/store/journal"
	"pawnlight/cmd/pawnlight/internal/testkit/playtest"
	"pawnlight/display/layout"
	"pawnlight/engine"
)

type footprint struct {
	heap                    uint64
	goroutines, descriptors int
}

func measure() footprint {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	// Only Linux lists them; elsewhere the count stays at zero.
	descriptors, _ := os.ReadDir("/proc/self/fd")
	return footprint{memory.HeapAlloc, runtime.NumGoroutine(), len(descriptors)}
}

// One loop plays them all, by pins, into real files. The player is an impatient
// one who presses DICE twice a second, which keeps the simulated time short.
func TestSoakAThousandGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := journal.FolderIn(t.TempDir())
		setup := people(engine.Yellow, engine.Blue)
		setup.Players[engine.Blue], setup.Speed = engine.Normal, engine.Fast
		s := playtest.Start(t, playtest.Scenario{
			Real: ring(t), Setup: setup, Seed: 7, Journal: folder.NewWriter(), Settings: []engine.Setting{{Name: "pawns", Value: "2"}},
		})
		var early footprint
		for game := 1; game <= 1000; game++ {
			for _, open := range []bool{true, false} {
				for s.Storage.Match().Open() != open {
					s.Tap(engine.Dice)
					time.Sleep(380 * time.Millisecond)
				}
			}
			if _, won := s.Storage.Match().Now().State.Winner(); !won {
				t.Fatalf("game %d ended as %+v", game, s.Storage.Match().Now())
			}
			if game == 50 {
				early = measure()
			}
		}
		late := measure()
		numbers, err := folder.Numbers()
		t.Logf("after 50 games %+v, after 1,000 %+v; %d presses; games %d to %d are kept", early, late, s.Presses, numbers[0], numbers[len(numbers)-1])
		if err != nil || numbers[len(numbers)-1] != 1000 {
			t.Errorf("the last saved game is %d, error %v", numbers[len(numbers)-1], err)
		}
		if late.heap > early.heap+512<<10 || late.goroutines > early.goroutines || late.descriptors > early.descriptors {
			t.Error("something grows")
		}
	})
}

func TestSoakPressesPerMoveOfDraughts(t *testing.T) {
	presses, moves := 0, 0
	for seed := range uint64(30) {
		spec := []layout.Spec{{}, {Kind: layout.Grid}}[seed%2]
		p, m := draughtsPresses(t, spec, []engine.Book{engine.JAWO, engine.Brazilian, engine.Russian}[seed%3], seed)
		presses, moves = presses+p, moves+m
	}
	t.Logf("%.2f presses a move over %d moves", float64(presses)/float64(moves), moves)
	if presses >= 6*moves {
		t.Error("six presses a move or more")
	}
}

func TestSoakHandsKeepTheWood(t *testing.T) {
	woodSeeds = 20
	TestHandsKeepTheWoodRightByTheLightsAlone(t)
}

func TestSoakStarsByTheLightsAlone(t *testing.T) {
	woodSeeds = 6
	t.Run("whole games", TestHandsKeepTheWoodRightThroughGamesOfStars)
	t.Run("a crowd", TestHandsKeepTheWoodRightInACrowdOfStars)
	t.Run("a child", TestAChildCountsGamesOfStarsOut)
}

func TestSoakAChildCounts(t *testing.T) {
	woodSeeds = 20
	TestAChildWhoOnlyPressesDiceCountsWholeGamesOut(t)
}
