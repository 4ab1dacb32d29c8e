package calibration

// bands divides the candidates from least to most into a white, a pink and a blue band, for the maker to name one.
type bands[T ~int] struct{ least, firstPink, firstBlue, most T }

// splitBands makes the bands about equally likely. odds has those of each candidate, from least on.
func splitBands[T ~int](least T, odds []float64, withPink bool) bands[T] {
	whites, pinks := splitOdds(odds, withPink)
	return bands[T]{least, least + T(whites), least + T(whites+pinks), least + T(len(odds)-1)}
}

func (b bands[T]) hasPink() bool { return b.firstPink < b.firstBlue }

// named returns the ends of the band that a reply names, if it names one.
func (b bands[T]) named(r reply) (from, to T, heard bool) {
	switch r {
	case yes:
		return b.least, b.firstPink - 1, true
	case isPink:
		return b.firstPink, b.firstBlue - 1, true
	default:
		return b.firstBlue, b.most, r == no
	}
}

// splitOdds divides two or more candidates into bands of about equal probability. It returns the sizes of the white band and
// of the pink one, which is 0 unless withPink. At least one candidate is left for a third band.
func splitOdds(odds []float64, withPink bool) (whites, pinks int) {
	if !withPink || len(odds) < 3 {
		return firstPart(odds, 2), 0
	}
	whites = firstPart(odds, 3)
	return whites, firstPart(odds[whites:], 2)
}

// firstPart is how many leading odds sum closest to 1/parts of the total. It leaves at least one for each other part.
func firstPart(odds []float64, parts int) int {
	var total float64
	for _, o := range odds {
		total += o
	}
	taken, sum := 1, odds[0]
	for ; taken <= len(odds)-parts && sum+odds[taken]/2 < total/float64(parts); taken++ {
		sum += odds[taken]
	}
	return taken
}
