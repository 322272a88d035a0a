package solve

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"queens/engine"
)

// The four directions of the lines through a square: the two axes, and these.
// They are in the order of Square.Lines.
const (
	rising = columns + 1 + iota
	falling
	directions
)

// odds estimates how likely each free square is to hold a queen, by solving the
// puzzle with fractions of queens: every open row and column holds exactly one
// in total, and every diagonal at most one. A square's share is the product of
// four factors, one for each line through it (Sinkhorn scaling).
//
// This sees what counting free squares cannot: that the queens placed so far have
// used too many of the long diagonals.
type odds struct {
	squares [][directions]uint8 // for each free square, the lines through it
	factor  [directions][2 * engine.MaxSize]float64
}

func newOdds(p *position) *odds {
	o := &odds{}
	for open := p.open[rows]; open != 0; open &= open - 1 {
		row := bits.TrailingZeros64(open)
		for free := p.free[rows][row]; free != 0; free &= free - 1 {
			o.squares = append(o.squares, engine.Square{Row: row, Col: bits.TrailingZeros64(free)}.Lines())
		}
	}
	for direction := range o.factor {
		for index := range o.factor[direction] {
			o.factor[direction][index] = 1
		}
	}
	return o
}

func (o *odds) share(lines [directions]uint8) float64 {
	// The conversion forbids a fused multiply-add, which only some processors have.
	return float64(o.factor[rows][lines[rows]] * o.factor[columns][lines[columns]] *
		o.factor[rising][lines[rising]] * o.factor[falling][lines[falling]])
}

// refine improves the estimate, and reports whether that proved a dead end.
func (o *odds) refine(budget *Budget) (deadEnd bool) {
	const squaresPerStep = 16
	for end := *budget - stride; *budget > end; *budget -= Budget(1 + len(o.squares)/squaresPerStep) {
		for direction := range directions {
			o.rescale(direction)
		}
	}
	return o.provesDeadEnd()
}

// rescale gives each line of one direction a total of one queen. A diagonal
// may hold less, so its factor never exceeds 1.
func (o *odds) rescale(direction int) {
	// Bounded factors keep every product well inside the range of a float64.
	const limit = 1e60
	most := limit
	if direction >= rising {
		most = 1
	}
	var totals [2 * engine.MaxSize]float64
	for _, lines := range o.squares {
		totals[lines[direction]] += o.share(lines)
	}
	for index, total := range totals {
		if factor := &o.factor[direction][index]; total > 0 {
			*factor = min(most, max(1/limit, *factor/total))
		}
	}
}

// provesDeadEnd checks an inequality that holds if there is a completion,
// however rough the factors are. Multiply the shares of its squares. That uses
// each row's and column's factor once, and each diagonal's, which is at most 1,
// at most once. So it is no less than the product of all factors, and no more
// than the product of each row's largest share.
func (o *odds) provesDeadEnd() bool {
	const margin = 1e-6 // far above any rounding error
	var largest [engine.MaxSize]float64
	for _, lines := range o.squares {
		largest[lines[rows]] = max(largest[lines[rows]], o.share(lines))
	}
	slack := 0.0
	for _, share := range largest {
		if share > 0 {
			slack += math.Log(share)
		}
	}
	for direction := range o.factor {
		for _, factor := range o.factor[direction] {
			slack -= math.Log(factor) // lines without a free square still have factor 1
		}
	}
	return slack < -margin
}

// chooser returns a chooser that draws free squares in proportion to their shares.
func (o *odds) chooser() func(openLine) int {
	random := rand.NewPCG(0, 0)
	return func(l openLine) (chosen int) {
		total := 0.0
		for free := l.free; free != 0; free &= free - 1 {
			along := bits.TrailingZeros64(free)
			share := o.share(l.square(along).Lines())
			// Each square replaces the choice with its part of the total so far.
			if total += share; float64(random.Uint64()>>11)/(1<<53)*total <= share {
				chosen = along
			}
		}
		return chosen
	}
}
