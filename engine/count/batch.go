package count

// The batch search is backtracking arranged so that the processor never has to
// guess. An ordinary search follows one path, and at every square takes a
// branch that cannot be predicted. This one keeps a frontier of partial
// solutions for each open row, and has a kernel advance a whole batch of them
// by one queen with the same straight-line code. It goes on to the next row
// whenever that row has a full batch, so memory stays at 25 KB per row.

const (
	laneBits  = 32  // the widest board that the kernels can search
	maxLanes  = 16  // the most states that a kernel handles at once
	batchSize = 768 // states per kernel call: fewer cost more calls, and more cost cache

	// A frontier just short of a batch can receive a whole batch, and kernels
	// write whole vectors even when only some lanes count.
	frontierCap = 2*batchSize + maxLanes
)

// A frontier is a stack of states that all wait for a queen in the same row.
// State i is element i of each array, so that one load fetches the same mask
// of many states. A window says what the bits stand for.
type frontier struct {
	cols    [frontierCap]uint32 // the open columns
	rising  [frontierCap]uint32 // the attacked diagonals that run up toward higher columns
	falling [frontierCap]uint32 // those that run down toward higher columns
	untried [frontierCap]uint32 // the squares of this row that are yet to be tried; never 0
	len     int
}

// A stepFunc advances a batch. For each state of parents from first on, it puts
// a queen on the lowest untried square. It pushes the resulting state onto
// children unless the rows ahead show that it is a dead end, and keeps the
// parent only if it has more squares to try. Both keep their order.
//
// There are from 1 to batchSize such parents, followed by dead states up to
// the next whole vector, and fewer than batchSize children to begin with.
type stepFunc func(parents, children *frontier, ahead *outlook, first int)

// A stepper is a Kernel that is ready to run.
type stepper struct {
	step    stepFunc
	fromTop bool // step needs the levels of prepareFromTop, not those of prepareFromMiddle
}

// A level holds all that the batch search knows about one open row.
type level struct {
	states frontier
	ahead  outlook
}

// countBatched counts the completions of p, which has at least two open rows
// and at most laneBits columns.
func (c *counter) countBatched(p *position) uint64 {
	if cap(c.levels) < p.open() {
		c.levels = make([]level, p.open())
	}
	c.levels = c.levels[:p.open()]
	if c.kernel.fromTop {
		prepareFromTop(c.levels, p)
	} else {
		prepareFromMiddle(c.levels, p)
	}

	// Once the rows before it have run dry, a row must make do with short batches.
	var total uint64
	for depth := range len(c.levels) - 1 {
		total += c.drain(depth, 1)
	}
	return total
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
		c.kernel.step(parents, children, &level.ahead, max(0, parents.len-batchSize))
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

func (f *frontier) push(cols, rising, falling, untried uint32) {
	f.cols[f.len], f.rising[f.len], f.falling[f.len], f.untried[f.len] = cols, rising, falling, untried
	f.len++
}

// start makes one state, split into a copy for each untried square, all that f
// holds. One call of a kernel then tries them all.
func (f *frontier) start(cols, rising, falling, untried uint32) {
	for f.len = 0; untried != 0; untried &= untried - 1 {
		f.push(cols, rising, falling, untried&-untried)
	}
}

// pad fills the last vector with dead states, which have no square to try and
// no open column, so that kernels need no code for a partial vector.
func (f *frontier) pad() {
	*(*[maxLanes]uint32)(f.cols[f.len:]) = [maxLanes]uint32{}
	*(*[maxLanes]uint32)(f.untried[f.len:]) = [maxLanes]uint32{}
}
