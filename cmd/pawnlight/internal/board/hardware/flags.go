package hardware

import (
	"fmt"

	"pawnlight/cmd/pawnlight/internal/settings/config"
	"pawnlight/engine/names"
	"pawnlight/hw/pi"
)

// Flags choose the board and its page's address. The zero value means the defaults.
type Flags struct {
	Board  Kind   `help:"Which board: auto, pi or virtual. Auto is the real one on a Raspberry Pi, else a virtual one in the browser." placeholder:"auto|pi|virtual"`
	Listen string `help:"Address of the board's page (default: 127.0.0.1:8080 for a virtual board, none for a real one)." placeholder:"ADDR"`
}

// Validate is called by the command line's parser.
func (f Flags) Validate() error {
	if f.Listen != "" && !config.HasPort(f.Listen) {
		return fmt.Errorf("--listen: %q is not an address with a port: use one such as %s", f.Listen, DefaultAddress)
	}
	return nil
}

// IsVirtual reports whether the flags select a virtual board on this machine.
func (f Flags) IsVirtual() bool {
	if f.Board == Auto {
		_, onPi := pi.Detect()
		return !onPi
	}
	return f.Board == Virtual
}

// Kind is a choice of board.
type Kind uint8

// Auto chooses by the machine's model. It does not fall back to Virtual on a Pi whose hardware fails.
const (
	Auto Kind = iota
	Pi
	Virtual
)

// UnmarshalText reads the name in any letter case.
func (k *Kind) UnmarshalText(text []byte) error {
	return names.Parse(k, text, "board", []string{"auto", "pi", "virtual"})
}
