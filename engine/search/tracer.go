package search

import (
	"iter"
	"math/bits"

	"queens/engine"
)

// A tracer keeps the bookkeeping out of the algorithms. They call try, placed,
// lifted and solution, and each call may suspend them until the next Advance.
//
// The tracer steers by one means only: it can refuse a square. To resume from
// a checkpoint it refuses every square off the checkpoint's path, and the
// algorithm rebuilds its own data on the way down. To stop it refuses them
// all, and the algorithm unwinds. So no algorithm has code for either.
type tracer struct {
	Task
	n        int
	allowed  engine.Squares // neither blocked nor attacked by a given queen
	openRows uint64         // a bit for each row without a given queen
	// reflection gives the solution of a step that is Reflected.
	reflection engine.Symmetry

	standing engine.Placement
	step     Step
	counters Counters
	tree     growingTree

	until   Until
	suspend func(Op) bool

	resuming *Checkpoint
	route    []engine.Square // what is left of the checkpoint's path
	stopped  bool
}

func newTracer(task Task) *tracer {
	problem := &task.Problem
	t := &tracer{Task: task, n: problem.Size, allowed: problem.Allowed(), openRows: openRows(problem)}
	t.standing, t.reflection = t.givenQueens(), engine.Reflection
	t.tree.PerLevel = make([]int64, bits.OnesCount64(t.openRows))
	return t
}

func (t *tracer) givenQueens() engine.Placement {
	queens, _ := t.Problem.Placement() // Start has refused two queens in a row
	return queens
}

// top, below and above are "1", "row + 1" and "row - 1" of the pseudo-code.
// They pass over the rows that hold a given queen.

func (t *tracer) top() int { return t.below(-1) }

func (t *tracer) below(row int) int {
	return min(bits.TrailingZeros64(t.openRows&^engine.FullRow(row+1)), t.n)
}

func (t *tracer) above(row int) int { return bits.Len64(t.openRows&engine.FullRow(row)) - 1 }

// work counts elementary operations.
func (t *tracer) work(operations int) { t.counters.Work += int64(operations) }

// refuses reports whether the algorithm must pass over s without a step.
func (t *tracer) refuses(s engine.Square) bool {
	return t.stopped || len(t.route) > 0 && t.route[0] != s
}

// try reports the algorithm's test of a square. It returns whether to place a
// queen there, which also needs the problem to allow it.
func (t *tracer) try(row, col int, safe bool) bool {
	s := engine.Square{Row: row, Col: col}
	if t.refuses(s) {
		return false
	}
	outcome := Attacked
	if safe && t.allowed.Has(s) {
		outcome = Safe
	} else if t.Problem.Blocked.Has(s) {
		outcome = Blocked
	}
	t.tested(s, outcome)
	return outcome == Safe
}

func (t *tracer) tested(s engine.Square, outcome Outcome) {
	t.counters.Tried++
	t.emit(OpTry, outcome, s)
}

// placed reports a step down the search tree.
func (t *tracer) placed(row, col int) {
	s := engine.Square{Row: row, Col: col}
	t.standing[row] = engine.Column(col)
	t.counters.Placed++
	t.tree.push(s, &t.counters)
	if len(t.route) > 0 {
		if t.route = t.route[1:]; len(t.route) == 0 {
			t.reachCheckpoint()
		}
	}
	t.emit(OpPlace, Placed, s)
}

// reachCheckpoint replaces the tallies of the way down with those of the checkpoint.
func (t *tracer) reachCheckpoint() {
	t.counters, t.tree = t.resuming.counters, t.resuming.tree.clone()
	t.until.Steps = t.counters.Steps
	t.counters.Steps-- // the placement is about to be counted again
}

// lifted reports a step back up the search tree.
func (t *tracer) lifted(row, col int) {
	t.standing[row] = engine.NoQueen
	t.counters.Removed++
	t.emit(OpRemove, t.tree.pop(&t.counters), engine.Square{Row: row, Col: col})
}

// solution reports that the queens standing are a solution, or with the
// outcome Reflected that their mirror image is.
func (t *tracer) solution(outcome Outcome) {
	t.counters.Solutions++
	t.emit(OpSolution, outcome, engine.Square{})
}

func (t *tracer) emit(op Op, outcome Outcome, s engine.Square) {
	t.counters.Steps++
	if op&t.until.Ops == 0 && t.counters.Steps < t.until.Steps && t.counters.Work < t.until.Work || t.stopped {
		return
	}
	t.step = Step{op, outcome, s}
	t.stopped = !t.suspend(op)
}

// attackerOf returns the topmost of the queens who attacks a square.
func attackerOf(s engine.Square, queens engine.Placement) (engine.Square, bool) {
	for row, col := range queens {
		if queen := (engine.Square{Row: row, Col: int(col)}); col != engine.NoQueen && queen.Attacks(s) {
			return queen, true
		}
	}
	return engine.Square{}, false
}

// eachBit yields the positions of a mask's bits, from the lowest.
func eachBit(mask uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := mask; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}
