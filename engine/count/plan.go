package count

import (
	"context"
	"math/bits"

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

// A seed is a few queens, whose completions are counted weight times each.
type seed struct {
	moves  []move
	weight uint64
}

// A plan cuts a count into numbered tasks, each a slice of a seed.
//
// Parts and checkpoints refer to tasks by number, across machines and
// releases. So the plan depends on the board alone, and any change to it needs
// a new checkpointVersion.
type plan struct {
	contest    *contest // nil unless only the leaders of their classes count
	root       position
	seeds      []seed
	bordered   bool // the seeds are borders
	slicedRows int
	tasks      uint64
	stride     uint64
}

func newPlan(ctx context.Context, b *engine.Board, unique bool) (*plan, error) {
	root, alive := newPosition(b)
	p := &plan{root: root}
	if unique {
		p.contest = newContest(b)
	}
	if b.IsBare() && b.Size >= smallestBordered {
		p.seeds, p.bordered = borderSeeds(ctx, b.Size), true
		p.slice(max(0, b.Size-largestUnsliced))
	} else if alive {
		p.seeds = branchSeeds(ctx, &root)
		p.slice(0)
	}
	return p, ctx.Err()
}

// slice makes tasks of the seeds, by slicing so many of their open rows.
func (p *plan) slice(rows int) {
	p.slicedRows, p.tasks = rows, uint64(len(p.seeds))<<(sliceBits*rows)
	p.stride = goldenStride(p.tasks)
}

// branchSeeds splits root, breadth first, into as many seeds as its size is worth.
func branchSeeds(ctx context.Context, root *position) []seed {
	const unsplitRows, mostSeeds = 11, 1 << 14
	want := min(mostSeeds, 1<<min(2*max(0, root.open()-unsplitRows), 30))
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
	seeds := make([]seed, len(queue))
	for i, moves := range queue {
		seeds[i] = seed{moves, 1}
	}
	return seeds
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

// task returns the seed of a task and sets start to its position, or returns
// false for a plain dead end.
func (p *plan) task(number uint64, start *position) (seed, bool) {
	_, shuffled := mulDiv(p.stride, number, p.tasks)
	s := p.seeds[shuffled>>(sliceBits*p.slicedRows)]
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
	case p.contest == nil:
		return s.weight * c.count(&start)
	case !p.bordered:
		return p.contest.leaders(c, start, allRivals)
	case s.weight == uint64(engine.SymmetryCount):
		// No symmetry keeps this border, so no two of its completions are alike.
		return c.count(&start)
	}
	// About one border in a hundred is kept by a rotation.
	framed := engine.Board{Size: start.size}
	for _, m := range s.moves {
		framed.Queens[m.row] = 1 << m.col
	}
	return newContest(&framed).leaders(c, start, allRivals)
}
