package caption

import (
	"strings"
	"testing"

	"pawnlight/engine"
)

func TestSeatsAreCalledByTheFamilysColours(t *testing.T) {
	_, colours, err := engine.SeatColours([]engine.Colour{engine.ColourBlack, engine.ColourWhite, engine.ColourOrange, engine.ColourPurple})
	if err != nil {
		t.Fatal(err)
	}
	capture := engine.View{
		Scene: engine.SceneCapture, Setup: engine.Setup{Colours: colours},
		Routes: []engine.Route{{Path: []engine.Place{engine.Base.Of(engine.Yellow, 0), engine.Track.At(0)}, Taken: []engine.Capture{{Piece: engine.Piece{Seat: engine.Green}}}}},
	}
	for language, want := range map[engine.Language]string{
		engine.English: "Black: a pawn comes in and captures White.|Black captures White!|Orange|PURPLE|purple home 2|orange's side|Black|White wins!",
		engine.Polish: "Czarny: pionek wchodzi do gry i zbija biały pionek.|Czarny zbija pionek biały!|Pomarańczowy|FIOLETOWY|" +
			"fioletowy domek 2|strona pomarańczowych|Czarne|Zwycięstwo: Biały!",
	} {
		n := Names{language, colours}
		got := strings.Join([]string{
			Of(&capture, language), Spoken(&capture, language), n.Item(engine.ItemBlue, engine.Ludo), n.Button(engine.RedButton),
			n.Place(engine.Home.Of(engine.Red, 1)), n.Place(engine.Side.Of(engine.Blue, 0)), n.Seat(engine.Black),
			n.Ending(engine.Position{Podium: []engine.Seat{engine.Green}}),
		}, "|")
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
