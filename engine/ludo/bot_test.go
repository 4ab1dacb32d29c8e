package ludo

import (
	"math"
	"math/rand/v2"
	"testing"

	"pawnlight/engine"
	"pawnlight/engine/ludo/internal/network"
)

func TestBotsChoose(t *testing.T) {
	easy, clever := []engine.Player{engine.Easy}, []engine.Player{engine.Normal, engine.Hard, engine.Person}
	for _, c := range []struct {
		name                  string
		levels                []engine.Player
		rules, position, want string
	}{
		{"spare a pawn", easy, "djeco", "yellow=0,0,5,20 green=0,0,0,13 die=3", "5-8"},
		{"spare it even by entering", easy, "djeco", "yellow=0,0,0,5 green=0,0,0,31 die=6", "5-11"},
		{"take the pawn that loses least", easy, "djeco", "yellow=0,0,9,20 green=0,0,2,13 die=3", "9x12"},
		{"enter", easy, "djeco", "yellow=0,0,5,20 green=0,0,0,0 die=6", "0-1"},
		{"capture a pawn that is nearly home", clever, "djeco", "yellow=0,0,5,20 green=0,42,43,38 die=3", "5x8"},
		{"bring a hunted pawn home", clever, "djeco", "yellow=0,0,15,39 green=0,0,0,26 die=4", "39-43"},
		{"leave an opponent's start", clever, "djeco", "yellow=0,0,21,25 blue=0,0,0,0 die=5", "21-26"},
		{"spare one's own", clever, "djeco capture_own=true", "yellow=0,0,20,23 green=0,0,0,0 die=3", "23-26"},
		{"play on for second place", clever, "djeco pawns=2", "yellow=15,39 green=0,26 red=43,44 die=4", "39-43"},
		{"spare a stack", easy, "stars", "yellow=0,0,14,20 green=0,3,3,9 die=2", "20-22"},
		{"capture a stack", clever, "stars", "yellow=0,0,7,36 green=0,0,25,25 die=2", "36x38"},
		{"leave a hunted pawn on its star", clever, "stars", "yellow=0,0,2,35 green=0,0,18,20 die=3", "2-5"},
		{"take a hunted pawn to a star", clever, "stars", "yellow=0,0,2,32 green=0,0,15,17 die=3", "32-35"},
		{"keep a hunted blockade", clever, "stars blockade=true", "yellow=0,2,33,33 green=0,0,17,19 die=3", "2-5"},
		{"pass", clever, "djeco", "yellow=0,0,0,0 green=0,0,0,0 die=3", "pass"},
	} {
		s := positionOf(t, c.rules, c.position+" turn=yellow")
		for _, level := range c.levels {
			for seed := range uint64(8) {
				if got := s.Route(s.Think(level, seed)).Text; got != c.want {
					t.Errorf("%s: %s played %s, want %s", c.name, level, got, c.want)
					break
				}
			}
		}
	}
}

// share is the percentage of games that a bot wins against three others, of a level or, for Person, random.
func share(t *testing.T, rules string, level, others engine.Player, games int) float64 {
	opening, wins := startGame(t, rulesOf(t, rules), engine.Ludo.Seats()...), 0
	for game := range games {
		seat := engine.Seat(game % maxSeats)
		choose := func(s engine.State, moves []engine.Move, random *rand.Rand) engine.Move {
			switch {
			case s.Turn() == seat:
				return s.Think(level, random.Uint64())
			case others.IsBot():
				return s.Think(others, random.Uint64())
			default:
				return anyMove(s, moves, random)
			}
		}
		last, _ := playOut(opening, choose, rand.New(rand.NewPCG(uint64(game), 0)), isWon)
		if winner, _ := last.Winner(); winner == seat {
			wins++
		}
	}
	return 100 * float64(wins) / float64(games)
}

// Normal must come within the margin of its figure in docs/bots.md, and hard must beat that figure.
func TestBotsBeatChance(t *testing.T) {
	const chance, games, margin = 25, 2000, 2.2
	for rules, figure := range map[string]float64{"djeco": 44.5, "jawo": 43.9, "stars": 74.4} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			easy, normal := share(t, rules, engine.Easy, engine.Person, games), share(t, rules, engine.Normal, engine.Person, games)
			hard := share(t, rules, engine.Hard, engine.Person, games/10)
			t.Logf("easy wins %.1f%%, normal %.1f%% and hard %.1f%%", easy, normal, hard)
			if easy >= chance || normal < figure-margin || hard <= max(figure, normal) {
				t.Errorf("want easy below %d%%, normal near %.1f%%, and hard above normal", chance, figure)
			}
		})
	}
}

const crowded = "yellow=0,7,12,18 green=3,9,15,29 blue=0,4,16,31 red=2,5,27,44 turn=yellow die=6"

func TestSearchKeepsToItsNodes(t *testing.T) {
	random, deepest := rand.New(rand.NewPCG(3, 0)), 0
	playOut(positionOf(t, "djeco", crowded), func(at engine.State, moves []engine.Move, random *rand.Rand) engine.Move {
		s := at.(*state)
		search := newSearch(s.rules.network(), s, s.turn, nodeLimit)
		search.choose(s)
		deepest = max(deepest, search.nodes)
		return anyMove(s, moves, random)
	}, random, isOver)
	if deepest > nodeLimit || deepest < nodeLimit/2 {
		t.Errorf("the largest search judged %d positions, with a limit of %d", deepest, nodeLimit)
	}
}

// Each seat needs a one, and a network that knows nothing calls every open game even.
func TestSearchAveragesTheDie(t *testing.T) {
	const (
		greenRolls  = 5.0 / 6 * 0.5
		yellowRolls = 1.0/6 + 5.0/6*0.5
	)
	for rules, want := range map[string]float64{
		"jawo":  (1 + 5*greenRolls) / 6,
		"djeco": (1 + 4*greenRolls + yellowRolls) / 6,
	} {
		s := positionOf(t, rules, "yellow=40,42,43,44 green=40,42,43,44 turn=yellow").(*state)
		search := newSearch(new(network.Network), s, engine.Yellow, nodeLimit)
		if got := search.beforeRoll(s, 2); math.Abs(float64(got)-want) > 1e-6 {
			t.Errorf("%s: yellow's chance over two rolls is %v, want %v", rules, got, want)
		}
	}
}

// BenchmarkHard is the mean choice of a whole game.
func BenchmarkHard(b *testing.B) {
	var choices []engine.State
	playOut(positionOf(b, "djeco", crowded), func(s engine.State, moves []engine.Move, random *rand.Rand) engine.Move {
		choices = append(choices, s)
		return anyMove(s, moves, random)
	}, rand.New(rand.NewPCG(1, 0)), isWon)
	for i := 0; b.Loop(); i++ {
		choices[i%len(choices)].Think(engine.Hard, 0)
	}
}
