//go:build !linux

package doctor

import "errors"

func cardUnder(string) (card, error) { return card{}, errors.New("checked only on Linux") }
