package count

import (
	"context"
	"math/bits"
	"slices"

	"queens/engine"
)

const (
	// A bare board smaller than this is a single task: cutting it up would
	// take longer than counting it.
	smallestBordered = 6

	// Each size takes about 8 times as long as the one before. Above
	// largestUnsliced, one more row per size is cut into 8 slices, by column
	// modulo 8, which keeps a task under a second or so.
	largestUnsliced = 21
	sliceBits       = 3
	firstSlice      = 0x0101010101010101
)

// An opening is a few queens, whose completions are counted weight times each.
type opening struct {
	moves  []move
	weight uint64
}

// A plan cuts a count into numbered tasks, each a slice of an opening.
//
// Parts and checkpoints refer to tasks by number, across machines and
// releases. So the plan depends on the board alone, and any change to it needs
// a new checkpointVersion.
type plan struct {
	rivals     []rival // nil unless only the leaders of their classes count
	root       position
	openings   []opening
	bordered   bool // the openings are borders
	slicedRows int
	tasks      uint64
	stride     uint64
}

func newPlan(ctx context.Context, b *engine.Board, unique bool) (*plan, error) {
	root, alive := newPosition(b)
	p := &plan{root: root}
	if unique {
		p.rivals = rivalsOn(b)
	}
	if b.IsBare() && b.Size >= smallestBordered {
		p.openings, p.bordered = borderOpenings(ctx, b.Size), true
		p.slice(max(0, b.Size-largestUnsliced))
	} else if alive {
		p.openings = branchOpenings(ctx, &root)
		p.slice(0)
	}
	return p, ctx.Err()
}

// slice cuts each opening into 8^rows tasks, by the columns of its first open rows.
func (p *plan) slice(rows int) {
	p.slicedRows, p.tasks = rows, uint64(len(p.openings))<<(sliceBits*rows)
	p.stride = goldenStride(p.tasks)
}

// branchOpenings splits root, breadth first, into as many openings as its size is worth.
func branchOpenings(ctx context.Context, root *position) []opening {
	const unsplitRows, mostOpenings = 11, 1 << 14
	want := min(mostOpenings, 1<<min(2*max(0, root.open()-unsplitRows), 30))
	queue := [][]move{nil}
	// On a crowded board the queue may never get that long.
	for splits := 0; splits < want && 0 < len(queue) && len(queue) < want && ctx.Err() == nil; splits++ {
		p := *root
		p.play(queue[0])
		if p.openRows == 0 {
			break
		}
		queue = p.branches(queue[1:], queue[0], p.tightestRow())
	}
	openings := make([]opening, len(queue))
	for i, moves := range queue {
		openings[i] = opening{moves, 1}
	}
	return openings
}

// goldenStride returns a step that visits each of n places on a circle once.
// It is close to n over the golden ratio, which spreads every run of steps
// evenly. Any run of tasks is then a fair sample of all: parts take equally
// long, and the time so far predicts the time left.
func goldenStride(n uint64) uint64 {
	const inverseGoldenRatio = 0x9E3779B97F4A7C15 // in units of 2⁻⁶⁴
	stride, _ := bits.Mul64(n, inverseGoldenRatio)
	for gcd(stride, n) > 1 {
		stride++
	}
	return stride
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// mulDiv returns the quotient and remainder of a×b/c, for b ≤ c, without overflow.
func mulDiv(a, b, c uint64) (quotient, remainder uint64) {
	high, low := bits.Mul64(a, b)
	return bits.Div64(high, low, c)
}

// share returns the range of tasks that make up one part, numbered from 1.
func (p *plan) share(part, parts int) (first, end uint64) {
	first, _ = mulDiv(p.tasks, uint64(part-1), uint64(parts))
	end, _ = mulDiv(p.tasks, uint64(part), uint64(parts))
	return first, end
}

// task returns the opening of a task and sets start to its position, or returns
// false for a plain dead end.
func (p *plan) task(number uint64, start *position) (opening, bool) {
	_, shuffled := mulDiv(p.stride, number, p.tasks)
	s := p.openings[shuffled>>(sliceBits*p.slicedRows)]
	*start = p.root
	if !start.play(s.moves) {
		return s, false
	}
	rows := start.openRows
	for range p.slicedRows {
		row := lowest(rows)
		start.free[row] &= firstSlice << (shuffled % (1 << sliceBits))
		if start.free[row] == 0 {
			return s, false
		}
		rows, shuffled = rows&(rows-1), shuffled>>sliceBits
	}
	return s, true
}

// count returns what one task adds to the result.
func (p *plan) count(c *counter, number uint64) uint64 {
	var start position
	s, alive := p.task(number, &start)
	switch {
	case !alive:
		return 0
	case p.rivals == nil:
		return s.weight * c.count(&start)
	case !p.bordered:
		return c.leaders(start, p.rivals)
	case s.weight == uint64(engine.SymmetryCount):
		// No symmetry keeps this border, so no two of its completions are alike.
		return c.count(&start)
	}
	// About one border in a hundred is kept by a rotation.
	framed := engine.Board{Size: start.size}
	for _, m := range s.moves {
		framed.Queens[m.row] = 1 << m.col
	}
	return c.leaders(start, rivalsOn(&framed))
}

// A border gives the queens on the four outermost lines: their columns in the
// top and bottom rows, and their rows in the left and right columns. A corner
// queen stands on two lines.
//
// Every solution has exactly one border, and a symmetry of the board takes
// borders to borders. So it is enough to search one border of each symmetry
// class and multiply by the size of the class, which is nearly always 8.
type border struct{ top, bottom, left, right int }

// borderOpenings returns an opening for each class of borders of a bare board.
func borderOpenings(ctx context.Context, size int) []opening {
	var openings []opening
	for left := 0; left < size && ctx.Err() == nil; left++ {
		// Of two mirror images, the one whose left queen is higher ranks first.
		for right := left + 1; right < size; right++ {
			for top := range size {
				for bottom := range size {
					b := border{top, bottom, left, right}
					if weight := b.weight(size); weight > 0 {
						if moves, ok := b.moves(size); ok {
							openings = append(openings, opening{moves, weight})
						}
					}
				}
			}
		}
	}
	return openings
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
