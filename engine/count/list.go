package count

import (
	"cmp"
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

// An Entry is a solution and its number, from 1, among those of the empty board.
type Entry struct {
	Solution engine.Placement
	Number   int
}

// A List holds the solutions that a board admits, in ascending order, without
// storing them. It knows how many begin with each prefix, a way to fill the
// first few open rows, and searches behind a prefix on demand.
// It never changes, and is safe for concurrent use.
type List struct {
	all      *List // that of the empty board, which gives the numbers
	board    engine.Board
	root     position
	prefixes [][]move // ascending, and all for the same rows
	before   []int    // solutions before each prefix, and at the end their total
}

// NewList lists the solutions of the empty board, whose size is at most MaxIndexSize.
func NewList(ctx context.Context, size int) (*List, error) {
	return newList(ctx, engine.Board{Size: size}, nil)
}

// Admitted returns the list of all solutions that a board of the same size admits.
func (l *List) Admitted(ctx context.Context, board engine.Board) (*List, error) {
	if board.IsBare() {
		return l.all, nil
	}
	return newList(ctx, board, l.all)
}

// newList counts on all cores, and fails if ctx ends first. If all is nil, the list gives its own numbers.
func newList(ctx context.Context, b engine.Board, all *List) (*List, error) {
	if err := engine.CheckSize(b.Size, MaxIndexSize); err != nil {
		return nil, err
	}
	root, alive := newPosition(&b)
	l := &List{board: b, root: root, before: []int{0}}
	l.all = cmp.Or(all, l)
	if alive {
		l.prefixes = prefixesOf(&root)
	}

	// If the board is its own mirror image, the list of prefixes read backward
	// is its own mirror image too, and only the first half needs a search.
	searched := len(l.prefixes)
	if b == b.Transformed(engine.Reflection) {
		searched = (searched + 1) / 2
	}
	counts := make([]int, searched)
	forEachTask(ctx, 0, fastestKernel(), 0, uint64(searched), func(c *counter, task uint64) {
		start := l.start(int(task))
		counts[task] = int(c.count(&start))
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	for i := range l.prefixes {
		if i >= searched {
			i = len(l.prefixes) - 1 - i
		}
		l.before = append(l.before, l.Len()+counts[i])
	}
	return l, nil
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
func (l *List) start(i int) position {
	p := l.root
	p.play(l.prefixes[i])
	return p
}

// Len returns the number of solutions.
func (l *List) Len() int { return l.before[len(l.before)-1] }

// Page returns count entries from the index first on, as far as they exist.
// It takes about a millisecond, and up to a tenth of that for each entry.
func (l *List) Page(first, count int) (page []Entry) {
	if first < 0 && count > 0 {
		first, count = 0, first+count
	}
	if count <= 0 {
		return nil
	}
	l.walkFrom(context.Background(), uint64(first), func(solution engine.Placement) bool {
		entry := Entry{slices.Clone(solution), first + len(page) + 1}
		if l != l.all {
			entry.Number = l.Number(solution)
		}
		page = append(page, entry)
		return len(page) < count
	})
	return page
}

// walkFrom yields the solutions from the index first on.
func (l *List) walkFrom(ctx context.Context, first uint64, yield func(engine.Placement) bool) {
	if first >= uint64(l.Len()) {
		return
	}
	i := sort.SearchInts(l.before, int(first)+1) - 1
	c := borrowCounter(ctx, fastestKernel())
	defer c.giveBack()
	w := newWalker(c, l.board.Size, first-uint64(l.before[i]), yield)
	for ; i < len(l.prefixes); i++ {
		if l.before[i] == l.before[i+1] {
			continue
		}
		if start := l.start(i); !w.walk(&start) {
			return
		}
	}
}

// Number returns the number of any solution of the list's size, or 0 for what is none.
func (l *List) Number(solution engine.Placement) int {
	index, ok := l.all.Index(solution)
	if !ok {
		return 0
	}
	return index + 1
}

// Index returns where p stands in this list, from 0, or false if it is not in it.
func (l *List) Index(p engine.Placement) (int, bool) {
	if !l.holds(p) {
		return 0, false
	}
	i, _ := slices.BinarySearchFunc(l.prefixes, p, func(prefix []move, p engine.Placement) int {
		for _, m := range prefix {
			if difference := int(m.col) - int(p[m.row]); difference != 0 {
				return difference
			}
		}
		return 0
	})

	// Row by row, add the solutions that agree with p so far and then go further left.
	index, at := l.before[i], l.start(i)
	c := borrowCounter(context.Background(), fastestKernel())
	defer c.giveBack()
	for at.openRows != 0 {
		row, left := lowest(at.openRows), at
		left.free[row] &= 1<<p[row] - 1
		if left.free[row] != 0 {
			index += int(c.count(&left))
		}
		at.place(&at, row, int(p[row]))
	}
	return index, true
}

func (l *List) holds(p engine.Placement) bool {
	size := l.board.Size
	if len(p) != size || slices.ContainsFunc(p, func(col engine.Column) bool { return col < 0 || int(col) >= size }) {
		return false
	}
	b := p.Board()
	return b.IsSolved() && l.board.Admits(p)
}
