package count

import (
	"context"
	"slices"
	"sort"

	"queens/engine"
)

// MaxIndexSize is the side of the largest board that a List can cover.
const MaxIndexSize = 16

// A prefix fills at most prefixRows rows, and leaves at least fewestRowsLeft.
// The search behind one then takes tens of microseconds, and a bare board of
// MaxIndexSize has about 20,000.
const prefixRows, fewestRowsLeft = 4, 8

// A numbering ranks the completions of a board, from 0 in ascending order,
// without storing them. It knows how many begin with each prefix, a way to
// fill the first few open rows, and searches behind a prefix on demand.
// It never changes, and is safe for concurrent use.
type numbering struct {
	board    engine.Board
	root     position
	prefixes [][]move // ascending, and all for the same rows
	before   []int    // solutions before each prefix, and at the end their total
}

// newNumbering numbers the completions of b, on all cores. It fails if ctx ends first.
func newNumbering(ctx context.Context, b engine.Board) (*numbering, error) {
	if err := engine.CheckSize(b.Size, MaxIndexSize); err != nil {
		return nil, err
	}
	root, alive := newPosition(&b)
	x := &numbering{board: b, root: root, before: []int{0}}
	if alive {
		x.prefixes = prefixesOf(&root)
	}

	// If the board is its own mirror image, the list of prefixes read backward
	// is its own mirror image too, and only the first half needs a search.
	searched := len(x.prefixes)
	if b == b.Transformed(engine.Reflection) {
		searched = (searched + 1) / 2
	}
	counts := make([]int, searched)
	stride := goldenStride(uint64(searched))
	shuffle := func(task uint64) int { return int(task * stride % uint64(searched)) }
	work := pool{kernel: fastestKernel(), tasks: uint64(searched)}
	work.count = func(c *counter, task uint64) uint64 {
		start := x.start(shuffle(task))
		return c.count(&start)
	}
	work.collect = func(task, count uint64) { counts[shuffle(task)] = int(count) }
	if err := work.run(ctx); err != nil {
		return nil, err
	}

	for i := range x.prefixes {
		if i >= searched {
			i = len(x.prefixes) - 1 - i
		}
		x.before = append(x.before, x.Len()+counts[i])
	}
	return x, nil
}

// prefixesOf lists the ways to fill the first few open rows.
func prefixesOf(root *position) [][]move {
	prefixes := [][]move{nil}
	for range min(prefixRows, root.open()-fewestRowsLeft) {
		var longer [][]move
		for _, prefix := range prefixes {
			p := *root
			p.play(prefix)
			longer = p.branches(longer, prefix, lowest(p.openRows))
		}
		prefixes = longer
	}
	return prefixes
}

// start returns the position after prefix i.
func (x *numbering) start(i int) position {
	p := x.root
	p.play(x.prefixes[i])
	return p
}

// Len returns the number of solutions.
func (x *numbering) Len() int { return x.before[len(x.before)-1] }

// Page returns the solutions numbered from first to first+count-1, as far as
// they exist. The caller owns them.
func (x *numbering) Page(first, count int) []engine.Placement {
	if first < 0 && count > 0 {
		first, count = 0, first+count
	}
	if count <= 0 || first >= x.Len() {
		return nil
	}
	count = min(count, x.Len()-first)
	page := make([]engine.Placement, 0, count)
	x.walkFrom(context.Background(), uint64(first), func(solution engine.Placement) bool {
		page = append(page, slices.Clone(solution))
		return len(page) < count
	})
	return page
}

// walkFrom yields the solutions from number first on.
func (x *numbering) walkFrom(ctx context.Context, first uint64, yield func(engine.Placement) bool) {
	if first >= uint64(x.Len()) {
		return
	}
	i := sort.SearchInts(x.before, int(first)+1) - 1
	c := borrowCounter(ctx, fastestKernel())
	defer c.giveBack()
	w := newWalker(c, x.board.Size, first-uint64(x.before[i]), yield)
	for ; i < len(x.prefixes); i++ {
		if x.before[i] == x.before[i+1] {
			continue
		}
		if start := x.start(i); !w.walk(&start) {
			return
		}
	}
}

// Rank returns the number of p, or false if p is not a completion of the board.
func (x *numbering) Rank(p engine.Placement) (int, bool) {
	if !x.holds(p) {
		return 0, false
	}
	i, _ := slices.BinarySearchFunc(x.prefixes, p, func(prefix []move, p engine.Placement) int {
		for _, m := range prefix {
			if difference := int(m.col) - int(p[m.row]); difference != 0 {
				return difference
			}
		}
		return 0
	})

	// Row by row, add the solutions that agree with p so far and then go further left.
	rank, at := x.before[i], x.start(i)
	c := borrowCounter(context.Background(), fastestKernel())
	defer c.giveBack()
	for at.openRows != 0 {
		row, left := lowest(at.openRows), at
		left.free[row] &= 1<<p[row] - 1
		if left.free[row] != 0 {
			rank += int(c.count(&left))
		}
		at.place(&at, row, int(p[row]))
	}
	return rank, true
}

func (x *numbering) holds(p engine.Placement) bool {
	size := x.board.Size
	if len(p) != size || slices.ContainsFunc(p, func(col engine.Column) bool { return col < 0 || int(col) >= size }) {
		return false
	}
	b := p.Board()
	return b.IsSolved() && x.board.Admits(p)
}
