package count

import (
	"math/bits"

	"queens/engine"
)

// A completion leads its class unless some symmetry takes it to an image that
// the board admits and that is smaller. Whether one does depends on few queens.
// So this file splits a position until no symmetry can beat any completion of
// a part, or one beats them all, and has a kernel count the former.

// Beyond this many squares, trying a queen on each costs more than it saves.
const mostSquaresTried = 2

// A rival is a symmetry other than the identity. It beats a completion whose
// image under it is admitted and smaller.
type rival struct {
	inverse  engine.Symmetry
	admitted engine.Squares // the squares that it takes to ones that the board allows
}

// rivalsOn returns the seven rivals that decide which completions of b lead their class.
func rivalsOn(b *engine.Board) []rival {
	rivals, allowed := make([]rival, engine.SymmetryCount-1), b.Allowed()
	for i := range rivals {
		// The inverses of the seven are the same seven.
		r := &rivals[i]
		r.inverse = engine.Symmetry(i + 1)
		for s := range allowed.All() {
			r.admitted.Set(r.inverse.Apply(s, b.Size), true)
		}
	}
	return rivals
}

// leaders counts the completions of p that none of the rivals beats.
func (c *counter) leaders(p position, rivals []rival) uint64 {
	switch {
	case c.ctx.Err() != nil || p.hasEmptyRow():
		return 0
	case len(rivals) == 0:
		return c.count(&p)
	}
	r, others := &rivals[0], rivals[1:]
	inside := p
	if !inside.keepWithin(&r.admitted) {
		return c.leaders(p, others)
	}

	// With many squares outside, few completions are inside: take away the beaten.
	if p.freeSquares()-inside.freeSquares() > mostSquaresTried {
		return c.leaders(p, others) - c.compared(inside, r, beaten, others)
	}

	// With few, try a queen on each, where r cannot compete.
	var (
		total uint64
		next  position
	)
	for rows := p.openRows; rows != 0; rows &= rows - 1 {
		row := lowest(rows)
		for cols := p.free[row] &^ inside.free[row]; cols != 0; cols &= cols - 1 {
			if p.splitOff(&next, engine.Square{Row: row, Col: lowest(cols)}) {
				total += c.leaders(next, others)
			}
		}
	}
	return total + c.compared(inside, r, unbeaten, others)
}

// An outcome says whether a completion's image is smaller than itself.
type outcome bool

const beaten, unbeaten outcome = true, false

// compared counts the completions of p that have the wanted outcome against r,
// which admits them all, and that none of the other rivals beats.
func (c *counter) compared(p position, r *rival, want outcome, others []rival) uint64 {
	if c.ctx.Err() != nil {
		return 0
	}
	var (
		total uint64
		next  position
	)
	for row := range p.size {
		if p.isOpen(row) {
			for cols := p.free[row]; cols != 0; cols &= cols - 1 {
				if next.place(&p, row, lowest(cols)) {
					total += c.compared(next, r, want, others)
				}
			}
			return total
		}

		// The rows above tie. The image is smaller if its queen in this row is
		// further left, so rule out the squares that lead to the other outcome.
		own := int(p.queens[row])
		source := func(col int) engine.Square { return r.inverse.Apply(engine.Square{Row: row, Col: col}, p.size) }
		for col := range p.size {
			if col != own && outcome(col < own) != want {
				if p.hasQueen(source(col)) {
					return 0
				}
				p.free.Set(source(col), false)
			}
		}
		if tie := source(own); !p.hasQueen(tie) {
			if p.splitOff(&next, tie) {
				total = c.compared(next, r, want, others)
			}
			return total + c.leaders(p, others)
		}
	}
	if want == beaten {
		return 0 // p is a solution, and its own image
	}
	return c.leaders(p, others)
}

// splitOff moves the completions with a new queen on s from p to next. It
// reports false if there plainly are none.
func (p *position) splitOff(next *position, s engine.Square) bool {
	alive := p.isFree(s) && next.place(p, s.Row, s.Col)
	p.free.Set(s, false)
	return alive
}

// keepWithin leaves p with the completions whose queens are all on these
// squares, or reports false if there plainly are none.
func (p *position) keepWithin(squares *engine.Squares) bool {
	for row := range p.size {
		if p.isOpen(row) {
			p.free[row] &= squares[row]
		} else if squares[row]>>p.queens[row]&1 == 0 {
			return false
		}
	}
	return !p.hasEmptyRow()
}

func (p *position) hasQueen(s engine.Square) bool {
	return !p.isOpen(s.Row) && int(p.queens[s.Row]) == s.Col
}

func (p *position) hasEmptyRow() bool {
	for rows := p.openRows; rows != 0; rows &= rows - 1 {
		if p.free[lowest(rows)] == 0 {
			return true
		}
	}
	return false
}

func (p *position) freeSquares() int {
	total := 0
	for rows := p.openRows; rows != 0; rows &= rows - 1 {
		total += bits.OnesCount64(p.free[lowest(rows)])
	}
	return total
}
