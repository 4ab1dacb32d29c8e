package draughts

// moves appends the legal moves, in no particular order.
func (r *rules) moves(b board, list []move) []move {
	if capturers := b.capturers(); capturers != 0 {
		return r.captures(b, capturers, list)
	}
	return b.steps(list)
}

// steps appends the moves that take nothing.
func (b board) steps(list []move) []move {
	empty, men := b.empty(), b.own&^b.kings
	left, right := b.turn.forward()
	for ends := men.step(left) & empty; ends != 0; ends &= ends - 1 {
		list = append(list, newMove(ends.first()-square(left), ends.first(), 0))
	}
	for ends := men.step(right) & empty; ends != 0; ends &= ends - 1 {
		list = append(list, newMove(ends.first()-square(right), ends.first(), 0))
	}
	for kings := b.own & b.kings; kings != 0; kings &= kings - 1 {
		from := kings.first()
		for _, d := range &directions {
			for to := from.set().step(d); to&empty != 0; to = to.step(d) {
				list = append(list, newMove(from, to.first(), 0))
			}
		}
	}
	return list
}

// capturers finds the pieces that can begin a capture, all of them at once.
func (b board) capturers() squares {
	empty := b.empty()
	found := b.own & jumpOrigins(b.foe, empty)
	if kings := b.own & b.kings; kings != 0 {
		found |= kings & flightOrigins(b.foe, empty)
	}
	return found
}

// jumpOrigins finds the squares from which a man could jump one of the prey.
func jumpOrigins(prey, empty squares) squares {
	return (empty>>4&prey)>>4 | (empty>>5&prey)>>5 | (empty<<4&prey)<<4 | (empty<<5&prey)<<5
}

// flightOrigins finds the squares from which a king could jump one of the prey.
func flightOrigins(prey, empty squares) squares {
	nw, ne, se, sw := (empty>>4&prey)>>4, (empty>>5&prey)>>5, (empty<<4&prey)<<4, (empty<<5&prey)<<5
	// The longest run-up is five free squares, on the long diagonal.
	for range boardSize - 3 {
		nw |= (nw & empty) >> 4
		ne |= (ne & empty) >> 5
		se |= (se & empty) << 4
		sw |= (sw & empty) << 5
	}
	return nw | ne | se | sw
}

// canMove reports whether the side to move has any move, without listing them.
func (b board) canMove() bool {
	left, right := b.turn.forward()
	kings := b.own & b.kings
	reach := b.own.step(left) | b.own.step(right) | kings.step(-left) | kings.step(-right)
	// A king that is hemmed in has no run-up, so it captures like a man.
	return reach&b.empty() != 0 || b.own&jumpOrigins(b.foe, b.empty()) != 0
}
