package draughts

import (
	"slices"
	"testing"

	"pawnlight/engine"
)

func onRung(rung engine.Rung) chooser {
	return func(s engine.State, seed uint64) engine.Move { return s.(engine.Duel).ThinkOn(rung, seed) }
}

// matchedAgainst plays on as the board would, and gives the opponent's tally and the bot's rung after each game.
func matchedAgainst(t *testing.T, opponent chooser, games int) (result tally, rungs []engine.Rung) {
	rung := engine.FirstRung
	for game := range games {
		end, seat := result.play(t, opponent, onRung(rung), game)
		rung = rung.After(end, seat)
		rungs = append(rungs, rung)
	}
	return result, rungs
}

func TestAMatchedBotSettlesAtEachOpponentsStrength(t *testing.T) {
	// None of these is a rung itself.
	at := func(l level) chooser {
		return func(s engine.State, seed uint64) engine.Move { return s.(*state).think(l, seed) }
	}
	for name, opponent := range map[string]chooser{
		"a careless child": at(level{depth: 1, nodes: 1_000, noise: 100, lapses: 45}),
		"the beginner":     beginner,
		"a club player":    at(level{depth: 5, nodes: 1_000, noise: 10}),
	} {
		result, rungs := matchedAgainst(t, opponent, ladderGames)
		t.Logf("%s %v; the bot's median rung is %d", name, result, slices.Sorted(slices.Values(rungs))[len(rungs)/2])
		if result.share() < 40 || result.share() > 60 {
			t.Errorf("%s %v", name, result)
		}
	}
}

// ladderGames is raised by the soak.
var ladderGames = 80

func TestTheLadderReachesFromEasyToHard(t *testing.T) {
	lost := mustState(t, engine.JAWO, "W:Wa1:Bb2,c3")
	if ladder[0] != easy || ladder[engine.TopRung-1] != hard || engine.TopRung.After(lost, engine.White) != engine.TopRung || engine.Rung(1).After(lost, engine.Black) != 1 {
		t.Error("it has other ends, or can be left")
	}
}

func TestWhoIsClearlyWinning(t *testing.T) {
	for position, want := range map[string][2]bool{
		"W:Wa1,c1,e1,g1,b2:Bh8": {true, false},
		"B:Wa1,c1,e1,g1,b2:Bh8": {true, false},
		"W:Wa1:Bb8,d8,f8,h8,a7": {false, true},
		"W:W21-32:B1-12":        {},
		"W:WKa3,Kc1:BKh8":       {}, // two kings cannot catch one
		"W:Wa1:Bb2,d4,f6,a7":    {}, // three are about to be taken
	} {
		duel := mustState(t, engine.JAWO, position).(engine.Duel)
		if got := [2]bool{duel.IsClearlyWinning(engine.White), duel.IsClearlyWinning(engine.Black)}; got != want {
			t.Errorf("%s: got %v", position, got)
		}
	}
}

func TestOddsTakeTheOpponentsFrontMen(t *testing.T) {
	s := WithOdds(start(t, engine.JAWO), engine.Black, engine.Odds{Kind: engine.FewerMen, Count: 5})
	if got := s.String(); got != mustState(t, engine.JAWO, "W:Wa1,c1,e1,g1,b2,d2,f2:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6").String() {
		t.Error(got)
	}
}
