package count

import (
	"context"
	"slices"

	"queens/engine"
)

// A border gives the queens on the four outermost lines: their columns in the
// top and bottom rows, and their rows in the left and right columns. A corner
// queen stands on two lines.
//
// Every solution has exactly one border, and a symmetry of the board takes
// borders to borders. So it is enough to search one border of each symmetry
// class and multiply by the size of the class, which is nearly always 8.
type border struct{ top, bottom, left, right int }

// borderSeeds returns a seed for each class of borders of a bare board.
func borderSeeds(ctx context.Context, size int) []seed {
	var seeds []seed
	for left := 0; left < size && ctx.Err() == nil; left++ {
		// Of two mirror images, the one whose left queen is higher ranks first.
		for right := left + 1; right < size; right++ {
			for top := range size {
				for bottom := range size {
					b := border{top, bottom, left, right}
					if weight := b.weight(size); weight > 0 {
						if moves, ok := b.moves(size); ok {
							seeds = append(seeds, seed{moves, weight})
						}
					}
				}
			}
		}
	}
	return seeds
}

// weight returns the size of b's class if b is the member to search, else 0.
func (b border) weight(size int) uint64 {
	last, rank := size-1, b.rank(size)
	image, unchanged := b, uint64(0)
	for range 4 {
		image = border{top: last - image.left, bottom: last - image.right, left: image.bottom, right: image.top}
		mirrored := border{top: last - image.top, bottom: last - image.bottom, left: image.right, right: image.left}
		if min(image.rank(size), mirrored.rank(size)) < rank {
			return 0
		}
		if image == b { // a mirror image never is: the side queens change rows
			unchanged++
		}
	}
	return uint64(engine.SymmetryCount) / unchanged
}

// rank orders the members of a class, and so is part of the tasks' numbering.
// It favours side queens in low rows and a bottom queen near a corner, which
// narrow a search from the top where it is widest. The weights come from
// counting states.
func (b border) rank(size int) int {
	last := size - 1
	cost := last - min(b.left, b.right) + 2*min(b.bottom, last-b.bottom)
	return cost<<20 | b.left<<15 | b.right<<10 | b.top<<5 | b.bottom
}

// moves returns the border's three or four queens, unless two of them clash.
func (b border) moves(size int) ([]move, bool) {
	queens := [...]engine.Square{
		{Row: 0, Col: b.top}, {Row: size - 1, Col: b.bottom},
		{Row: b.left, Col: 0}, {Row: b.right, Col: size - 1},
	}
	for i, queen := range queens {
		if slices.ContainsFunc(queens[:i], queen.Attacks) {
			return nil, false
		}
	}
	moves := make([]move, 0, len(queens))
	for i, queen := range queens {
		if !slices.Contains(queens[:i], queen) {
			moves = append(moves, move{uint8(queen.Row), uint8(queen.Col)})
		}
	}
	return moves, true
}
