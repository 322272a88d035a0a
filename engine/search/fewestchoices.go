package search

import (
	"math/bits"

	"queens/engine"
)

// fewestChoices fills whichever row or column has the fewest free squares. A
// forced move is made at once, and a line with no free square ends the branch
// before any more queens are wasted on it. Each placement costs about 4N mask
// operations.
//
//	fill(depth):
//	  if n queens stand:
//	    record the solution
//	    return
//	  lane = the open row or column
//	    with the fewest free squares
//	  for each free square of lane:
//	    put a queen on it
//	    fill(depth + 1)
//	    lift the queen
type fewestChoices struct {
	*tracer
	levels []level // one per queen still to place, and one for the full board
}

// A level is what is free with a certain number of queens placed.
type level struct {
	rows, cols domains // cols are the rows of the board turned over its diagonal
	chosen     engine.Line
	choices    uint64
}

var fewestChoicesSearch = definition{build: newFewestChoices, Traits: Traits{
	Topic: "fewest-choices", Family: LookingAhead, Shows: ShowsCode | ShowsTree,
	Keeps: ByCalls, Call: "fill(%d)", Order: FreeOrder, Prunes: PrunesAhead,
}}

func newFewestChoices(t *tracer) machine {
	s := &fewestChoices{t, make([]level, len(t.tree.PerLevel)+1)}
	s.levels[0] = level{rows: domainsOf(t.Problem), cols: domainsOf(t.Problem.Transformed(overDiagonal))}
	return s
}

func (s *fewestChoices) run() { s.fill(0) }

func (s *fewestChoices) fill(depth int) {
	here := &s.levels[depth]
	if here.rows.open == 0 {
		s.solution(Found)
		return
	}
	var looked int
	here.chosen, here.choices, looked = here.tightest()
	s.work(looked)
	for along := range eachBit(here.choices) {
		square := here.chosen.Square(along)
		if row, col := square.Row, square.Col; s.try(row, col, true) {
			next := &s.levels[depth+1]
			s.checkForward(&next.rows, &here.rows, square)
			s.checkForward(&next.cols, &here.cols, engine.Square{Row: col, Col: row})
			s.placed(row, col)
			s.fill(depth + 1)
			s.lifted(row, col)
		}
	}
}

// tightest returns the line with the fewest free squares, those squares, and
// how many lines it looked at. Among equals, rows come before columns and the
// first before the last.
func (l *level) tightest() (line engine.Line, choices uint64, looked int) {
	fewest := engine.MaxSize + 1
	for direction, all := range [2]*domains{&l.rows, &l.cols} {
		for open := all.open; open != 0 && fewest > 0; open &= open - 1 {
			index := bits.TrailingZeros64(open)
			looked++
			if count := bits.OnesCount64(all.free[index]); count < fewest {
				fewest, choices = count, all.free[index]
				line = engine.Line{IsColumn: direction == 1, Index: index}
			}
		}
	}
	return line, choices, looked
}

func (s *fewestChoices) follows() Act {
	here := &s.levels[len(s.tree.open)]
	switch {
	case s.entersRow() && here.rows.open != 0:
		_, choices, _ := here.tightest()
		return s.followingCalls(choices == 0) | ActChoose
	case s.step.Op == OpRemove:
		along := s.step.Square.Col
		if here.chosen.IsColumn {
			along = s.step.Square.Row
		}
		return s.followingCalls(here.choices>>along == 1)
	}
	return s.followingCalls(false)
}

func (s *fewestChoices) describe(state *State, act Act) {
	standing := len(s.tree.open)
	here := &s.levels[standing]
	rows, cols := here.rows.sizes("rows", s.n), here.cols.sizes("cols", s.n)
	switch {
	case act == ActPlace:
		state.Line = s.levels[standing-1].chosen
	case act == ActLift:
		state.Line = s.levels[standing+1].chosen
	case act&(ActTry|ActChoose|ActSpent|ActUp) != 0:
		state.Line, _, _ = here.tightest()
		if state.Line.IsColumn {
			cols.Cursor = state.Line.Index
		} else {
			rows.Cursor = state.Line.Index
		}
	case act.Follows():
		state.Line = engine.Line{Index: s.n} // none is chosen yet
	}
	state.Strips, state.KnowsAttacks = []Strip{rows, cols}, true
	if depth := len(s.activeCalls(act)); depth > 0 {
		state.Depth = int64(depth)
		state.Variables = []Variable{{"depth", depth}}
	}
}

// A level holds 2N masks of free squares, two of open lines, and its choice.
func (s *fewestChoices) memory(depth int) int { return (2*s.n + 4) * (depth + 1) }
