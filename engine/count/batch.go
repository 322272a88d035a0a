package count

// The batch search is backtracking arranged so that the processor never has to
// guess. An ordinary search follows one path, and at every square takes a
// branch that cannot be predicted. This one keeps a frontier of partial
// solutions for each open row, and has a kernel advance a whole batch of them
// by one queen with the same straight-line code. It goes down a row whenever
// that row has a full batch, so memory stays at 6 KB per row.

const (
	laneBits  = 32  // the widest board that the kernels can search
	maxLanes  = 16  // the most states that a kernel handles at once
	batchSize = 192 // states per kernel call: fewer cost more calls, and more spill out of the L1 cache
	lookahead = 2   // rows below a new queen that must keep a free square

	// A frontier just short of a batch can receive a whole batch, and kernels
	// write whole vectors even when only some lanes count.
	frontierCap = 2*batchSize + maxLanes
)

// A frontier is a stack of states that all wait for a queen in the same row.
// State i is element i of each array, so that one load fetches the same mask
// of many states. In each mask, bit c stands for column c of that row.
type frontier struct {
	cols    [frontierCap]uint32 // attacked from straight above
	rising  [frontierCap]uint32 // attacked along diagonals that run toward higher columns
	falling [frontierCap]uint32 // attacked along diagonals that run toward lower columns
	untried [frontierCap]uint32 // free and not yet tried; never 0
	len     int
}

// A rowsBelow describes the next open rows under a frontier's own. Where the
// board has too few, its last one is repeated, with a gap of 0.
type rowsBelow struct {
	free [lookahead]uint32 // the squares that the position leaves free
	gap  [lookahead]uint32 // the distance from the open row before
}

// A stepFunc is a kernel. For each state of parents from first on, it puts a
// queen on the lowest untried square. It pushes the resulting state onto
// children if every row of below keeps a free square, and keeps the parent
// only if it has more squares to try. Both keep their order.
//
// There are at most batchSize such parents, followed by dead states up to the
// next whole vector, and fewer than batchSize children to begin with.
type stepFunc func(parents, children *frontier, below *rowsBelow, first int)

// A level holds all that the batch search knows about one open row.
type level struct {
	states frontier
	below  rowsBelow
}

// countBatched counts the completions of p, which has at least two open rows
// and at most laneBits columns.
func (c *counter) countBatched(p *position) uint64 {
	c.prepareLevels(p)
	top := &c.levels[0].states
	top.cols[0], top.rising[0], top.falling[0] = 0, 0, 0
	top.untried[0], top.len = uint32(p.free[lowest(p.openRows)]), 1

	// Once the rows above have run dry, a row must make do with short batches.
	var total uint64
	for depth := range len(c.levels) - 1 {
		total += c.drain(depth, 1)
	}
	return total
}

// prepareLevels makes one empty level for each open row of p.
func (c *counter) prepareLevels(p *position) {
	if cap(c.levels) < p.open() {
		c.levels = make([]level, p.open())
	}
	c.levels = c.levels[:p.open()]
	rows := p.openRows
	for depth := range c.levels {
		level, row := &c.levels[depth], lowest(rows)
		rows &= rows - 1
		level.states.len = 0
		for i, rest := 0, rows; i < lookahead; i, rest = i+1, rest&(rest-1) {
			next := row
			if rest != 0 {
				next = lowest(rest)
			}
			level.below.free[i], level.below.gap[i] = uint32(p.free[next]), uint32(next-row)
			row = next
		}
	}
}

// drain advances the states at depth until fewer than least remain, and
// returns the number of solutions reached on the way.
func (c *counter) drain(depth, least int) uint64 {
	level := &c.levels[depth]
	parents, children := &level.states, &c.levels[depth+1].states
	var total uint64
	for parents.len >= least && c.ctx.Err() == nil {
		if parents.len < batchSize {
			parents.pad()
		}
		c.step(parents, children, &level.below, max(0, parents.len-batchSize))
		if depth+2 == len(c.levels) {
			// One column is left for the last row, and each child has it free.
			total += uint64(children.len)
			children.len = 0
		} else if children.len >= batchSize {
			total += c.drain(depth+1, batchSize)
		}
	}
	return total
}

// pad fills the last vector with dead states, which have no square to try and
// every column attacked, so that kernels need no code for a partial vector.
func (f *frontier) pad() {
	*(*[maxLanes]uint32)(f.cols[f.len:]) = allAttacked
	*(*[maxLanes]uint32)(f.untried[f.len:]) = [maxLanes]uint32{}
}

var allAttacked = func() (masks [maxLanes]uint32) {
	for lane := range masks {
		masks[lane] = ^uint32(0)
	}
	return masks
}()
