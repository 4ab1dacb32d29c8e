package pi

// Problem is something about the Pi that keeps the board from working.
type Problem struct {
	Cause, Fix string
}

func (p *Problem) Error() string { return p.Cause + ": " + p.Fix }

const (
	runSetup = `run "sudo pawnlight setup", then reboot`
	reboot   = `run "sudo reboot"`
)

func otherMachine() error {
	return &Problem{Cause: "this machine is not a Raspberry Pi", Fix: "run this on the Pi, or play here with --board virtual"}
}
