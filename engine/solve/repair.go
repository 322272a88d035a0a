package solve

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"queens/engine"
)

const (
	// triesPerRow bounds the search for an unattacked square in the first placement.
	// Three tries are enough on average; only the last rows run out.
	triesPerRow = 64
	// swapsPerQueen bounds the search for a swap that helps an attacked queen.
	// Running out suggests a local minimum, which only small boards have.
	swapsPerQueen = 1 << 11
	rowsPerPoll   = 1 << 12
)

// Repair returns a solution of the empty board by min-conflicts: it places all
// queens greedily, and then moves attacked ones so that the conflicts fall.
// Expected time is linear in the size, and memory is 20 bytes a queen. Sizes 2
// and 3 give ErrNoSolution.
//
// A move swaps the columns of two queens. Each row and column thus always holds
// one queen, only diagonals can clash, and a move is judged in constant time.
func Repair(ctx context.Context, size int) (engine.Placement, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	b := swapBoard{
		queens:  make(engine.Placement, size),
		rising:  make([]int32, 2*size),
		falling: make([]int32, 2*size),
		random:  rand.NewPCG(uint64(size), 0),
	}
	for {
		suspects, err := b.placeGreedily(ctx)
		if err != nil {
			return nil, err
		}
		if b.removeConflicts(suspects) {
			return b.queens, nil
		}
	}
}

// A swapBoard is a permutation of columns, with the queens on each diagonal counted.
type swapBoard struct {
	queens          engine.Placement
	rising, falling []int32
	conflicts       int32 // pairs of queens that share a diagonal
	random          *rand.PCG
}

// placeGreedily starts afresh and gives each row an unused column, if possible one
// that is not attacked. It returns the rows where that failed.
func (b *swapBoard) placeGreedily(ctx context.Context) (suspects []int, err error) {
	clear(b.rising)
	clear(b.falling)
	b.conflicts = 0
	for row := range b.queens {
		b.queens[row] = engine.Column(row)
	}
	for row := range b.queens {
		if row%rowsPerPoll == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		unused := b.queens[row:]
		pick := RandomBelow(b.random, len(unused))
		for try := 1; try < triesPerRow && b.queensOnDiagonals(row, unused[pick]) > 0; try++ {
			pick = RandomBelow(b.random, len(unused))
		}
		unused[0], unused[pick] = unused[pick], unused[0]
		b.put(row)
		if b.attacked(row) {
			suspects = append(suspects, row)
		}
	}
	return suspects, nil
}

// removeConflicts removes every conflict, or reports that it is stuck. Of any two queens
// that clash, at least one is among the suspects.
func (b *swapBoard) removeConflicts(suspects []int) bool {
	for len(suspects) > 0 {
		row := suspects[0]
		if !b.attacked(row) {
			suspects = suspects[1:]
			continue
		}
		partner, improved := b.improve(row)
		if !improved {
			return false
		}
		suspects = append(suspects, partner)
	}
	return true
}

// improve swaps the row's queen with a random one so that the conflicts fall.
func (b *swapBoard) improve(row int) (partner int, improved bool) {
	before := b.conflicts
	for range swapsPerQueen {
		if partner = RandomBelow(b.random, len(b.queens)); partner == row {
			continue
		}
		if b.swap(row, partner); b.conflicts < before {
			return partner, true
		}
		b.swap(row, partner)
	}
	return 0, false
}

func (b *swapBoard) swap(row, other int) {
	b.lift(row)
	b.lift(other)
	b.queens[row], b.queens[other] = b.queens[other], b.queens[row]
	b.put(row)
	b.put(other)
}

func (b *swapBoard) put(row int) {
	rising, falling := b.diagonals(row, b.queens[row])
	b.conflicts += *rising + *falling
	*rising++
	*falling++
}

func (b *swapBoard) lift(row int) {
	rising, falling := b.diagonals(row, b.queens[row])
	*rising--
	*falling--
	b.conflicts -= *rising + *falling
}

// attacked reports whether the row's queen shares a diagonal. She herself
// counts once on each of her two.
func (b *swapBoard) attacked(row int) bool { return b.queensOnDiagonals(row, b.queens[row]) > 2 }

// queensOnDiagonals returns the number of queens on the two diagonals through a square.
func (b *swapBoard) queensOnDiagonals(row int, col engine.Column) int32 {
	rising, falling := b.diagonals(row, col)
	return *rising + *falling
}

func (b *swapBoard) diagonals(row int, col engine.Column) (rising, falling *int32) {
	return &b.rising[row+int(col)], &b.falling[row-int(col)+len(b.queens)]
}

// RandomBelow returns a number from 0 to limit-1. It is the same in every Go
// release: PCG's stream is specified, and the methods of rand.Rand are not.
func RandomBelow(random *rand.PCG, limit int) int {
	scaled, _ := bits.Mul64(random.Uint64(), uint64(limit))
	return int(scaled)
}
