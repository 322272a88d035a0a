package solve

import "queens/engine"

// Construct returns a solution of the empty board without any search, in time
// and memory linear in its size. Sizes 2 and 3 give ErrNoSolution.
//
// The queens descend in two staircases of knight's moves. An odd board is the
// even one below it plus a corner queen, as neither pattern uses the main diagonal.
func Construct(size int) (engine.Placement, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	p := make(engine.Placement, size)
	even, half := size&^1, size/2
	for row := range half {
		col := 2*row + 1
		if even%6 == 2 {
			// Here the two plain staircases would share a diagonal. Starting
			// mid-row and wrapping round the edge keeps them apart.
			col = (2*row + half - 1) % even
		}
		// The lower half is the upper half after a half turn.
		p[row], p[even-1-row] = engine.Column(col), engine.Column(even-1-col)
	}
	if size > even {
		p[even] = engine.Column(even)
	}
	return p, nil
}
