//go:build soak

package calibrate

func init() { thoroughness = 40 }
