package search

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"queens/engine"
)

// A Walk is where a local search stands. The boards that it has evaluated are Counters.Tried.
type Walk struct {
	// Pairs is the cost: the pairs of queens that share a column or a diagonal.
	// In a population it is that of the fittest board.
	Pairs int
	// Moves counts those proposed in annealing, and the generations of a population.
	Moves, Restarts int64
	// From is the square of the queen that the step moves, or proposes to move.
	From engine.Square
	// Rise is what that move, or the best of those weighed, adds to Pairs.
	Rise int
	// Sideways counts the latest moves in a row that left Pairs as it was.
	Sideways int
	// A move that rises is taken if Throw is below Chance, which follows from Temperature.
	Temperature, Chance, Throw float64
	// MeanPairs is that of a population.
	MeanPairs float64
	// Course has the start and every move so far or, in a long walk, an even sample of them.
	Course []Point
}

// A Point is a moment in the course of a Walk.
type Point struct {
	Step int64
	// Turn counts the moves and the restarts.
	Turn                   int64
	Restarts, Pairs        int32
	Temperature, MeanPairs float32
}

// longestCourse has more points than a plot has room for.
const longestCourse = 512

func (w *Walk) turn() int64 { return w.Moves + w.Restarts }

// Point returns the moment that the walk is at, given the number of the step.
func (w *Walk) Point(step int64) Point {
	return Point{
		Step: step, Turn: w.turn(), Restarts: int32(w.Restarts), Pairs: int32(w.Pairs),
		Temperature: float32(w.Temperature), MeanPairs: float32(w.MeanPairs),
	}
}

// Points runs a local search again, and yields every point up to a turn, where a Course may have only a sample.
func (t Task) Points(ctx context.Context, lastTurn int64) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		s, err := Start(t)
		if err != nil {
			return
		}
		defer s.Close()
		local := s.machine.(localMachine)
		for ctx.Err() == nil && s.Advance(Until{Ops: OpMove | OpPlace}) != OpEnd {
			if !local.isAtLoopTop() { // in the middle of a turn
				continue
			}
			point := local.base().Point(s.Counters().Steps)
			if point.Turn > lastTurn || !yield(point) {
				return
			}
		}
	}
}

// A localMachine is one loop with all its data in its fields. So a copy of it,
// taken at the top of that loop, is a checkpoint. It gives up by returning.
type localMachine interface {
	machine
	// isAtLoopTop reports whether run, called now, would continue the same walk.
	isAtLoopTop() bool
	clone() localMachine
	base() *walker
}

// copyFor returns a copy of a local search that reports to another tracer.
func copyFor(t *tracer, local localMachine) localMachine {
	twin := local.clone()
	w := twin.base()
	w.tracer, w.Course = t, slices.Clip(w.Course)
	return twin
}

// A walker is the part that all local searches share. Its board is the tracer's.
type walker struct {
	*tracer
	Walk
	lineCounts
	dice dice
	// movable has a bit for each row that allows more than one square.
	movable uint64
	// thinned is how often the course has dropped every other point.
	thinned uint8
}

func newWalker(t *tracer) walker {
	w := walker{tracer: t, dice: dice(t.Setup.Seed)}
	for row := range eachBit(t.openRows) {
		if bits.OnesCount64(t.allowed[row]) > 1 {
			w.movable |= 1 << row
		}
	}
	return w
}

func (w *walker) base() *walker { return w }

// isFresh is false in a walk that resumes from a checkpoint.
func (w *walker) isFresh() bool { return w.counters.Steps == 0 }

// others returns the columns to which a row's queen may move.
func (w *walker) others(row int) uint64 { return w.allowed[row] &^ (1 << w.standing[row]) }

func (w *walker) canMove() bool { return w.movable != 0 }

// anyMove returns where a random queen could go, if any canMove.
func (w *walker) anyMove() engine.Square {
	row := w.dice.anyOf(w.movable)
	return engine.Square{Row: row, Col: w.dice.anyOf(w.others(row))}
}

// startOf returns the column that the setup gives a row of the first board. A
// queen who has only one square to go to goes there at once, or she never would.
func (w *walker) startOf(row int) (col int, isGiven bool) {
	start := w.Setup.Start[row]
	return bits.TrailingZeros64(start), start != 0 && w.movable>>row&1 != 0
}

// scatter fills the rows at random, but for those of the setup's start on the first board.
func (w *walker) scatter() {
	for row := range eachBit(w.openRows) {
		col, isGiven := w.startOf(row)
		if !isGiven || w.counters.Tried > 0 {
			col = w.dice.anyOf(w.allowed[row])
		}
		w.standing[row] = engine.Column(col)
		w.counters.Placed++
	}
	w.Pairs = w.count(w.standing)
	w.evaluated(1, linesPerSquare*w.n)
}

// startAfresh makes the first board, or that of a restart.
func (w *walker) startAfresh() {
	w.Sideways = 0
	w.scatter()
	w.endTurn(Scattered, engine.Square{})
}

func (w *walker) evaluated(boards, operations int) {
	w.counters.Tried += int64(boards)
	w.work(operations)
}

// riseOf returns what it would add to the cost if the row's queen went to another column.
func (w *walker) riseOf(row, col int) int { return w.queensThrough(row, col) - w.attackersOf(row) }

// attackersOf leaves out the queen herself, who is on each of her own lines.
func (w *walker) attackersOf(row int) int {
	return w.queensThrough(row, int(w.standing[row])) - linesPerSquare
}

func (w *walker) move(to engine.Square) {
	w.lift(to.Row)
	w.put(to)
}

func (w *walker) lift(row int) {
	w.From = engine.Square{Row: row, Col: int(w.standing[row])}
	w.Pairs -= w.attackersOf(row)
	w.tally(row, w.From.Col, -1)
	w.work(linesPerSquare)
	w.standing[row] = engine.NoQueen
	w.counters.Removed++
}

func (w *walker) put(to engine.Square) {
	w.Pairs += w.queensThrough(to.Row, to.Col)
	w.tally(to.Row, to.Col, +1)
	w.work(linesPerSquare)
	w.standing[to.Row] = engine.Column(to.Col)
	w.counters.Placed++
}

func (w *walker) countMove(isSideways bool) {
	w.Moves++
	if isSideways {
		w.Sideways++
	} else {
		w.Sideways = 0
	}
}

// endTurn reports the step that ends a turn of the loop.
func (w *walker) endTurn(outcome Outcome, s engine.Square) {
	w.plot()
	w.emit(OpMove, outcome, s)
}

// plot adds the step about to be reported to the course. Points are never
// overwritten, so frames and checkpoints share them.
func (w *walker) plot() {
	if w.turn()&(1<<w.thinned-1) != 0 {
		return
	}
	if len(w.Course) == longestCourse {
		kept := make([]Point, 0, longestCourse)
		for i := 0; i < longestCourse; i += 2 {
			kept = append(kept, w.Course[i])
		}
		w.Course = kept
		w.thinned++
	}
	w.Course = append(w.Course, w.Point(w.counters.Steps+1))
}

func (*walker) follows() Act { return 0 }

func (w *walker) isAtLoopTop() bool { return w.step.Op == OpMove }

func (w *walker) describe(state *State, _ Act) {
	walk := w.Walk
	walk.Course = slices.Clip(walk.Course)
	state.Walk, state.Depth = &walk, 1
}

// boardMemory is that of the queens and the lines.
func (w *walker) boardMemory() int { return w.n + w.n + 2*(2*w.n-1) }

// linesPerSquare are its column and its two diagonals.
const linesPerSquare = 3

// lineCounts count the queens on each column and diagonal, so that a square's
// attackers take three look-ups.
type lineCounts struct {
	inColumn            [engine.MaxSize]int8
	inRising, inFalling [2 * engine.MaxSize]int8
}

func (l *lineCounts) queensThrough(row, col int) int {
	return int(l.inColumn[col]) + int(l.inRising[row+col]) + int(l.inFalling[row-col+engine.MaxSize])
}

func (l *lineCounts) tally(row, col int, change int8) {
	l.inColumn[col] += change
	l.inRising[row+col] += change
	l.inFalling[row-col+engine.MaxSize] += change
}

// count starts afresh with the queens, and returns their attacking pairs.
func (l *lineCounts) count(queens engine.Placement) (pairs int) {
	*l = lineCounts{}
	for row, col := range queens {
		if col != engine.NoQueen {
			pairs += l.queensThrough(row, int(col))
			l.tally(row, int(col), +1)
		}
	}
	return pairs
}
