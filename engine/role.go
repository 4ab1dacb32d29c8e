package engine

import (
	"fmt"
	"strconv"
	"strings"

	"pawnlight/engine/names"
)

// Mark refines a seat's Player. It is a type of its own because Player's values are fixed by the menu's lights.
type Mark uint8

// Child marks a Person in Ludo, who counts each move out with DICE. Matched marks a Normal bot in draughts, whose strength
// is a Rung that adapts to its opponent.
const (
	NoMark Mark = iota
	Child
	Matched
)

var markNames = []string{"none", "child", "matched"}

func (m Mark) String() string { return names.Of(m, markNames) }

// UnmarshalText reads the name in any letter case.
func (m *Mark) UnmarshalText(text []byte) error { return names.Parse(m, text, "mark", markNames) }

// Role is a player with its mark.
type Role struct {
	Player Player
	Mark   Mark
}

// The roles that have a mark.
var (
	ChildRole   = Role{Person, Child}
	MatchedRole = Role{Normal, Matched}
)

// RoleOf combines a player and a mark. It drops a mark that is not valid for the seat or the player.
func RoleOf(seat Seat, player Player, mark Mark) Role {
	if role := (Role{player, mark}); role == ChildRole && seat <= Red || role == MatchedRole && seat > Red {
		return role
	}
	return Role{Player: player}
}

// Roles lists who may take a seat in a game.
func (g Game) Roles() []Role {
	if g == Ludo {
		return []Role{{Player: Person}, ChildRole, {Player: Easy}, {Player: Normal}, {Player: Hard}}
	}
	return []Role{{Player: Person}, {Player: Easy}, {Player: Normal}, {Player: Hard}, MatchedRole}
}

func (r Role) String() string {
	if r.Mark != NoMark {
		return r.Mark.String()
	}
	return r.Player.String()
}

// Rung is a matched bot's strength, from 1, which is the easy bot's, to TopRung, the hard one's.
type Rung uint8

// FirstRung is where a matched bot begins.
const (
	FirstRung Rung = 4
	TopRung   Rung = 16
)

// OrFirst returns FirstRung for 0, the rung of a bot that has not played yet, and caps the others at TopRung.
func (r Rung) OrFirst() Rung {
	if r == 0 {
		return FirstRung
	}
	return min(r, TopRung)
}

// After is the rung for the next game, once the bot on a seat has played this one: a step up if it lost, and down if it won.
func (r Rung) After(game State, bot Seat) Rung {
	switch winner, won := game.Winner(); {
	case !won:
		return r
	case winner == bot:
		return max(r, 2) - 1
	}
	return min(r+1, TopRung)
}

// Duel is an optional interface of a two-player State, for matched bots and offers of a draw.
type Duel interface {
	// ThinkOn is Think for a matched bot.
	ThinkOn(rung Rung, seed uint64) Move
	// IsClearlyWinning reports whether a seat would be unwise to agree to a draw.
	IsClearlyWinning(Seat) bool
}

// Odds are a handicap that helps a weaker seat. They only change the starting position. The zero Odds are none.
type Odds struct {
	Kind  OddsKind
	Count uint8
}

// OddsKind is what odds count.
type OddsKind uint8

// In Ludo, pawns that begin on the track or in the home. In draughts, men taken from the opponent.
const (
	PawnsOut OddsKind = iota
	PawnsHome
	FewerMen
)

var oddsNames = []string{"out", "home", "men"}

// Odds lists all that can be given in a game, beginning with none.
func (g Game) Odds() []Odds {
	all := []Odds{{}}
	for kind, most := range [...][3]uint8{Ludo: {PawnsOut: 4, PawnsHome: 3}, Draughts: {FewerMen: 8}}[g] {
		for count := range most {
			all = append(all, Odds{OddsKind(kind), count + 1})
		}
	}
	return all
}

func (k OddsKind) String() string { return names.Of(k, oddsNames) }

// String gives "2home", or "none".
func (o Odds) String() string {
	if o.Count == 0 {
		return "none"
	}
	return strconv.Itoa(int(o.Count)) + o.Kind.String()
}

// UnmarshalText reads what String writes, in any letter case.
func (o *Odds) UnmarshalText(text []byte) error {
	for _, odds := range append(Ludo.Odds(), Draughts.Odds()...) {
		if strings.EqualFold(strings.TrimSpace(string(text)), odds.String()) {
			*o = odds
			return nil
		}
	}
	return fmt.Errorf("%q are no odds: use 1out to 4out or 1home to 3home in Ludo, and 1men to 8men in draughts", text)
}
