package search

import (
	"slices"

	"queens/engine"
)

// A Frame is everything there is to show of a search at one step. The running
// search changes nothing in it, so any goroutine may keep it.
type Frame struct {
	Task
	// Queens stand on the board now, the given ones included.
	Queens engine.Placement
	Step   Step
	// Attacker rules the square out when the step's outcome is Attacked.
	Attacker engine.Square
	Counters Counters
	State    State
	Tree     Tree
	// Memory is the most numbers that the algorithm has held at once.
	Memory int
	// Act says which beat of the step this is, and what its lines do.
	Act Act
}

// ownQueens returns those that the search has placed, even while their reflection is on show.
func (f *Frame) ownQueens() engine.Placement {
	if f.Step.Outcome == Reflected {
		return f.Queens.Transformed(engine.Reflection)
	}
	return f.Queens
}

// Blank stands for "no value" in a Variable, a Strip or a table.
const Blank = -1

// State is an algorithm's own data, in a few shapes that can all be drawn.
// Names are those of the pseudo-code, and rows and columns held as values
// count from 1 as they do there.
type State struct {
	// Line is where the algorithm is choosing. After a remove, it is the line
	// that ran out of squares. Its index is the board's size where there is none.
	Line      engine.Line
	Variables []Variable
	// Calls are the active calls, outermost first.
	Calls []Call
	// Stack is an explicit stack of points, bottom first. It is nil if the
	// algorithm has none.
	Stack  []engine.Square
	Strips []Strip
	// Table has a number for each square, at row*size + col, or is nil.
	Table []int
	// KnowsAttacks says that the algorithm keeps track of every attacked
	// square, instead of finding out square by square.
	KnowsAttacks bool
	// Depth is the number of active calls, without helpers such as safe. An
	// algorithm that is one loop has 1.
	Depth int64
	// These are nil unless the algorithm's Traits say that it has them to show.
	Domains    *Domains
	Walk       *Walk
	Generation *Generation
}

// A Variable is a named number.
type Variable struct {
	Name  string
	Value int
}

// A Call is one frame of the function that fills a row: its argument and its
// loop variable.
type Call struct{ Row, Col int }

// A Strip is an array with one cell per row or per column.
type Strip struct {
	Name  string
	Cells []int
	// Cursor is the index of the cell in use, or Blank.
	Cursor int
	// IsMask marks cells that are the bits of one word.
	IsMask bool
}

// fromOne converts an index to the way the pseudo-code counts.
func fromOne(index int) int {
	if index < 0 {
		return Blank
	}
	return index + 1
}

func queenStrip(queen engine.Placement, cursor int) Strip {
	cells := make([]int, len(queen))
	for row, col := range queen {
		cells[row] = fromOne(int(col))
	}
	return Strip{Name: "queen", Cells: cells, Cursor: cursor}
}

// activeCalls returns the row and column of each call that is active during an
// act, in an algorithm that makes a call for each row. Go does not let a
// program read its own call stack, but it follows from the queens placed.
func (t *tracer) activeCalls(act Act) []engine.Square {
	active := t.tree.path()
	switch {
	case act&(ActTry|ActLift) != 0:
		return append(active, t.step.Square)
	case act&(ActBegin|ActDown|ActBase|ActChoose|ActSpent|ActRecord|ActReflect) != 0:
		return append(active, engine.Square{Row: t.nextRow(), Col: Blank})
	}
	return active
}

// setCalls fills in the frames and variables of an algorithm whose function
// takes a row and loops over its columns.
func (state *State) setCalls(active []engine.Square) {
	for _, s := range active {
		state.Calls = append(state.Calls, Call{fromOne(s.Row), fromOne(s.Col)})
	}
	state.Depth = int64(len(active))
	if len(active) > 0 {
		top := state.Calls[len(active)-1]
		state.Variables = []Variable{{"row", top.Row}, {"col", top.Col}}
	}
}

func blanks(count int) []int { return slices.Repeat([]int{Blank}, count) }
