package search

import (
	"math/bits"
	"slices"

	"queens/engine"
)

// lookAhead is backtracking as a constraint solver does it. Each open row has a
// domain, its free squares, and each queen narrows the domains at once. If that
// empties one she is lifted, however far off its row is. The three algorithms
// differ only in how they choose a row and how much they infer.
type lookAhead struct {
	*tracer
	strategy
	levels []domains // one for each number of queens placed
	// The arcs before the queue's head have had their turn.
	queue []Arc
	head  int
}

type strategy struct {
	chooseRow func(*domains) (row, looked int)
	// infer, if set, narrows the domains further.
	infer func(*lookAhead, *domains)
}

// domains are the free squares of the open rows, a bit for each.
// fewestChoices keeps them for the columns too.
type domains struct {
	open uint64 // a bit for each row without a queen
	free engine.Squares
}

func domainsOf(board engine.Board) domains { return domains{openRows(&board), board.Allowed()} }

func lookingAhead(topic string, order Order, how strategy) definition {
	build := func(t *tracer) machine { return newLookAhead(t, how) }
	shows := ShowsCode | ShowsTree | ShowsDomains
	if how.infer != nil {
		shows |= ShowsArcs
	}
	return definition{build: build, Traits: Traits{
		Topic: topic, Family: LookingAhead, Shows: shows,
		Keeps: ByCalls, Call: "fill(%d, …)", Order: order, Prunes: PrunesAhead,
	}}
}

func newLookAhead(t *tracer, how strategy) *lookAhead {
	s := &lookAhead{tracer: t, strategy: how, levels: make([]domains, len(t.tree.PerLevel)+1)}
	s.levels[0] = domainsOf(t.Problem)
	return s
}

func (s *lookAhead) run() { s.fill(0) }

func (s *lookAhead) fill(depth int) {
	here := &s.levels[depth]
	if here.open == 0 {
		s.solution(Found)
		return
	}
	row, looked := s.chooseRow(here)
	s.work(looked)
	for col := range eachBit(here.free[row]) {
		if s.try(row, col, true) {
			s.placed(row, col)
			left, queen := &s.levels[depth+1], engine.Square{Row: row, Col: col}
			s.checkForward(left, here, queen)
			s.emit(OpWeigh, Pruned, queen)
			if s.infer != nil {
				s.infer(s, left)
			}
			if left.emptyRow() == Blank {
				s.fill(depth + 1)
			}
			s.lifted(row, col)
		}
	}
}

// emptyRow returns the topmost open row with no free square, or Blank.
func (d *domains) emptyRow() int {
	for row := range eachBit(d.open) {
		if d.free[row] == 0 {
			return row
		}
	}
	return Blank
}

// sizes shows how many free squares each of n rows has, if it is open.
func (d *domains) sizes(name string, n int) Strip {
	strip := Strip{Name: name, Cells: blanks(n), Cursor: Blank}
	for row := range eachBit(d.open) {
		strip.Cells[row] = bits.OnesCount64(d.free[row])
	}
	return strip
}

// Domains are what an algorithm that looks ahead knows of the rows without a queen.
type Domains struct {
	// Free are their squares that may still take one, and Removed those that this step took out.
	Free, Removed engine.Squares
	// Against is the row in which the square removed has no support, and Empty one that has run out. Each may be Blank.
	Against, Empty int
	// Queue holds the arcs that wait for AC-3. If this step revises one, that is the first.
	Queue []Arc
}

// now returns the domains as they are at this step. A queen just placed has not narrowed them yet.
func (s *lookAhead) now() domains {
	depth := len(s.tree.open)
	if s.step.Op == OpPlace {
		before := s.levels[depth-1]
		return domains{before.open &^ (1 << s.step.Square.Row), before.free}
	}
	return s.levels[depth]
}

func (s *lookAhead) follows() Act {
	now := &s.levels[len(s.tree.open)]
	switch s.step.Op {
	case 0:
		return ActBegin | s.entering(now)
	case OpWeigh:
		if now.emptyRow() != Blank {
			return ActSpent
		}
		if s.infer == nil || now.isConsistent() {
			return ActDown | s.entering(now)
		}
	case OpSolution:
		return ActReturn
	case OpRemove:
		if at := s.step.Square; now.free[at.Row]>>at.Col == 1 {
			return ActUp
		}
	}
	return 0
}

// entering returns the acts with which a call begins.
func (s *lookAhead) entering(d *domains) Act {
	if d.open == 0 {
		return ActBase
	}
	if row, _ := s.chooseRow(d); d.free[row] == 0 { // only given queens and blocked squares do that
		return ActBase | ActChoose | ActUp
	}
	return ActBase | ActChoose
}

func (s *lookAhead) describe(state *State, act Act) {
	now := s.now()
	shown := &Domains{Against: Blank, Empty: Blank, Queue: s.waitingArcs(act, &now)}
	sizes := now.sizes("size", s.n)
	showsInference := s.step.Op == OpWeigh && (!act.Follows() || act == ActSpent)
	for row := range eachBit(now.open) {
		shown.Free[row] = now.free[row]
		if showsInference && s.step.Outcome == Pruned {
			shown.Removed[row] = s.levels[len(s.tree.open)-1].free[row] &^ now.free[row]
		}
	}
	if showsInference {
		shown.Removed.Set(s.step.Square, s.step.Outcome == Unsupported)
		shown.Empty = now.emptyRow()
	}
	if act == ActRevise {
		shown.Against = int(s.queue[s.head].Other)
	}
	state.Line = engine.Line{Index: s.rowOf(act, &now)}
	if act&(ActTry|ActChoose) != 0 {
		sizes.Cursor = state.Line.Index
	}
	state.Domains, state.KnowsAttacks = shown, true
	state.Strips = []Strip{queenStrip(s.standing, Blank), sizes}
	if state.Depth = s.depthOf(act); state.Depth > 0 {
		state.Variables = []Variable{{"depth", int(state.Depth)}}
	}
}

// rowOf returns the row that an act is about, or n.
func (s *lookAhead) rowOf(act Act, now *domains) int {
	switch {
	case act == ActSpent:
		return now.emptyRow()
	case act&(ActTry|ActPlace|ActPrune|ActRevise) != 0:
		return s.step.Square.Row
	case act&(ActChoose|ActUp) != 0:
		row, _ := s.chooseRow(now)
		return row
	case act == ActLift:
		return s.rowThatRanOut(&s.levels[len(s.tree.open)+1])
	}
	return s.n
}

// rowThatRanOut returns the row because of which the queen above these domains is lifted.
func (s *lookAhead) rowThatRanOut(left *domains) int {
	if left.open == 0 {
		return s.n
	}
	if row := left.emptyRow(); row != Blank {
		return row
	}
	row, _ := s.chooseRow(left)
	return row
}

// depthOf returns the calls that are active during an act.
func (s *lookAhead) depthOf(act Act) int64 {
	standing := int64(len(s.tree.open))
	ownCall := []Act{ActPlace, ActPrune, ActRevise, ActSpent, ActReturn, ActUp, ActStop, 0}
	if slices.Contains(ownCall, act) {
		return standing
	}
	return standing + 1
}

// A call holds a mask for each row, the open rows, its row and its column.
func (s *lookAhead) memory(depth int) int {
	held := s.n + (s.n+3)*(depth+1)
	if s.infer != nil {
		held += 2 * s.n * (s.n - 1) // the arcs that the queue starts with
	}
	return held
}
