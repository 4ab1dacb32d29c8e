package hardware

import (
	"fmt"
	"io"
	"time"

	"pawnlight/cmd/pawnlight/internal/store/pairing"
)

// KeyInterval is how often a real board reads its pairing key again.
const KeyInterval = time.Second

// portKeeper keeps a real board's TCP port open while the settings give an address or the board is paired. It retries a port
// that will not open, as when the network is not up yet.
type portKeeper struct {
	board   *Board
	address string
	// asked is set if the page is served even without a pairing key.
	asked   bool
	keyFile pairing.File
	log     io.Writer
	// trouble is the last error logged, so that it is logged once.
	trouble string
}

// refresh reads the key, and opens or closes the port to match. It returns the page's URL if it opened the port.
func (k *portKeeper) refresh() (url string) {
	var err error
	key, unsound := k.keyFile.Read()
	k.board.Page.SetKey(string(key))
	switch wanted := k.asked || key != ""; {
	case wanted && !k.board.IsServed():
		url, err = k.board.serve(k.address)
	case !wanted:
		err = k.board.stopServing()
	}
	var trouble string
	if err != nil {
		trouble = "Going on without the page: " + err.Error()
	} else if unsound != nil {
		trouble = "No phone is paired: " + unsound.Error()
	}
	if trouble != k.trouble && trouble != "" {
		fmt.Fprintln(k.log, trouble)
	}
	k.trouble = trouble
	return url
}
