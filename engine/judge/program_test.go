package judge

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"queens/engine"
)

// A program is a student's search, with its habits and at most one bug. It
// shares no code with the judge or its models.
type program struct {
	size            int
	origin          engine.Square
	byColumn, tries bool
	removes         removing
	tests           testTime
	lanes, order    []int // the order of the lanes, and of a lane's squares; nil ascends
	fewestFirst     bool  // it takes the lane with the fewest safe squares
	looksAhead      bool  // it backs up once any lane has none
	mirrors         int   // how many lanes it searches by half
	stopsAtFirst    bool
	bug             mutation
	skips           func(lane, col int) bool // a square that it never takes
}

type removing int

const (
	always removing = iota
	never
	exceptTheLast
)

type testTime int

const (
	beforePlacing testTime = iota
	afterPlacing
	permutations // it keeps the columns apart, and tests full boards
	bruteForce
	boardByBoard // it sets out each permutation afresh
)

type mutation string

const (
	noColumns       mutation = "no test of columns"
	noFalling       mutation = "no test of falling diagonals"
	noRising        mutation = "no abs"
	noDiagonals     mutation = "no test of diagonals"
	loopFromOne     mutation = "safety loop from 1"
	loopEndsShort   mutation = "safety loop ends short"
	returnInLoop    mutation = "return inside the safety loop"
	onlyRowAbove    mutation = "tests only the row above"
	absKey          mutation = "abs(row - col) as a key"
	columnStays     mutation = "column stays marked"
	fallingStays    mutation = "falling diagonal stays marked"
	risingStays     mutation = "rising diagonal stays marked"
	queenStays      mutation = "square is never cleared"
	startsAtOne     mutation = "loop starts one late"
	endsShort       mutation = "loop ends one short"
	overrun         mutation = "loop runs one over"
	baseCaseEarly   mutation = "base case one early"
	breaksAfterSafe mutation = "break after the first safe square"
	silent          mutation = "never prints solution"
	printsThrice    mutation = "prints solution in a loop"
)

// A run is a program at work.
type run struct {
	program
	queens, left []engine.Square
	printed      []string
	found        []string // the boards that it reports
	isOver       bool
}

func (p program) run() *run {
	r := &run{program: p}
	r.search()
	return r
}

func (p program) lines() []string { return p.run().printed }
func (p program) text() string    { return strings.Join(p.lines(), "\n") }

func (r *run) say(op string, at engine.Square) {
	if r.byColumn {
		at = engine.Square{Row: at.Col, Col: at.Row}
	}
	r.printed = append(r.printed, fmt.Sprint(op, " ", at.Row+r.origin.Row, " ", at.Col+r.origin.Col))
}

func (r *run) search() {
	if len(r.queens) == r.size || r.bug == baseCaseEarly && len(r.queens) == r.size-1 {
		r.atFullBoard()
		return
	}
	lane, isDeadEnd := r.nextLane()
	if isDeadEnd {
		return
	}
	for _, col := range r.columns() {
		at := engine.Square{Row: lane, Col: col}
		if r.tries && r.tests != boardByBoard {
			r.say("try", at)
		}
		if !r.admits(at) {
			continue
		}
		if r.descend(at); r.isOver || r.bug == breaksAfterSafe {
			return
		}
	}
}

func (r *run) descend(at engine.Square) {
	if r.tests != boardByBoard {
		r.say("place", at)
	}
	goesOn, foundBefore := r.tests != afterPlacing || r.isSafe(r.queens, at), len(r.found)
	r.queens = append(r.queens, at)
	if goesOn {
		r.search()
	}
	wasSolution := len(r.queens) == r.size && len(r.found) > foundBefore
	r.queens, r.left = r.queens[:len(r.queens)-1], append(r.left, at)
	staysQuiet := r.removes == never || r.removes == exceptTheLast && wasSolution || r.isOver && !r.tries
	if !staysQuiet && r.tests != boardByBoard {
		r.say("remove", at)
	}
}

func (r *run) atFullBoard() {
	isRight := true
	for i, queen := range r.queens {
		isRight = isRight && (r.tests == beforePlacing || r.isSafe(r.queens[:i], queen))
		if r.tests == boardByBoard {
			r.say("place", queen)
		}
	}
	if isRight {
		r.report()
	}
	for _, queen := range r.queens {
		if r.tests == boardByBoard && r.removes == always {
			r.say("remove", queen)
		}
	}
}

func (r *run) report() {
	board, image := make([]int, r.size), make([]int, r.size)
	for _, queen := range r.queens {
		board[queen.Row], image[queen.Row] = queen.Col+1, r.size-queen.Col
	}
	boards := [][]int{board}
	if r.mirrors == 2 || r.mirrors == 1 && 2*r.queens[0].Col+1 != r.size {
		boards = append(boards, image)
	}
	switch r.bug {
	case silent:
		boards = nil
	case printsThrice:
		boards = slices.Repeat(boards, 3)
	}
	for _, each := range boards {
		r.printed, r.found = append(r.printed, "solution"), append(r.found, fmt.Sprint(each))
	}
	r.isOver = r.stopsAtFirst
}

func ascending(count int) (list []int) {
	for i := range count {
		list = append(list, i)
	}
	return list
}

func (r *run) orderOr(order []int) []int {
	if order == nil {
		return ascending(r.size)
	}
	return slices.Clone(order)
}

func (r *run) nextLane() (next int, isDeadEnd bool) {
	fewest := r.size + 1
	for _, lane := range r.orderOr(r.lanes) {
		if slices.ContainsFunc(r.queens, func(queen engine.Square) bool { return queen.Row == lane }) {
			continue
		}
		if !r.fewestFirst && !r.looksAhead {
			return lane, false
		}
		isRefused := func(col int) bool { return !r.isSafe(r.queens, engine.Square{Row: lane, Col: col}) }
		safe := len(slices.DeleteFunc(ascending(r.size), isRefused))
		isDeadEnd = isDeadEnd || r.looksAhead && safe == 0
		if fewest > r.size || r.fewestFirst && safe < fewest {
			next, fewest = lane, safe
		}
	}
	return next, isDeadEnd
}

func (r *run) columns() []int {
	columns := r.orderOr(r.order)
	if r.bug == overrun {
		columns = append(columns, r.size)
	}
	depth := len(r.queens)
	isHalved := depth < r.mirrors && (depth == 0 || 2*r.queens[0].Col+1 == r.size)
	return slices.DeleteFunc(columns, func(col int) bool {
		return isHalved && 2*col >= r.size || r.bug == startsAtOne && col == 0 || r.bug == endsShort && col == r.size-1
	})
}

func (r *run) admits(at engine.Square) bool {
	switch {
	case r.skips != nil && r.skips(at.Row, at.Col):
		return false
	case r.tests == beforePlacing:
		haunts := func(old engine.Square) bool { return r.haunts(old, at) }
		return r.isSafe(r.queens, at) && !slices.ContainsFunc(r.left, haunts)
	case r.tests == permutations, r.tests == boardByBoard:
		return !slices.ContainsFunc(r.queens, func(queen engine.Square) bool { return queen.Col == at.Col })
	}
	return true
}

// haunts reports whether a queen who was lifted still keeps the square from being taken.
func (r *run) haunts(old, at engine.Square) bool {
	switch r.bug {
	case columnStays:
		return old.Col == at.Col
	case fallingStays:
		return old.Row-old.Col == at.Row-at.Col
	case risingStays:
		return old.Row+old.Col == at.Row+at.Col
	case queenStays:
		isBehind := slices.ContainsFunc(r.queens, func(queen engine.Square) bool { return queen.Row == old.Row })
		return old == at || isBehind && old.Attacks(at)
	}
	return false
}

func (r *run) isSafe(queens []engine.Square, at engine.Square) bool {
	if len(queens) == 0 {
		return true
	}
	switch r.bug {
	case loopFromOne:
		queens = queens[1:]
	case loopEndsShort:
		queens = queens[:len(queens)-1]
	case returnInLoop:
		queens = queens[:1]
	case onlyRowAbove:
		queens = queens[len(queens)-1:]
	}
	return !slices.ContainsFunc(queens, func(queen engine.Square) bool { return r.clashes(queen, at) })
}

func (r *run) clashes(a, b engine.Square) bool {
	switch {
	case a.Col == b.Col:
		return r.bug != noColumns
	case a.Row-a.Col == b.Row-b.Col:
		return r.bug != noFalling && r.bug != noDiagonals
	case a.Row+a.Col == b.Row+b.Col:
		return r.bug != noRising && r.bug != noDiagonals
	}
	return r.bug == absKey && a.Row-a.Col == b.Col-b.Row
}

// plainProgram draws a search that tests each square before it takes it, lane after lane.
func plainProgram(t *rapid.T) program {
	p := program{size: rapid.IntRange(4, 7).Draw(t, "size")}
	base := rapid.IntRange(0, 1).Draw(t, "base")
	p.origin = engine.Square{Row: base, Col: base}
	p.tries, p.byColumn = rapid.Bool().Draw(t, "tries"), rapid.Bool().Draw(t, "byColumn")
	p.removes = rapid.SampledFrom([]removing{always, never, exceptTheLast}).Draw(t, "removes")
	p.order = rapid.Permutation(ascending(p.size)).Draw(t, "order")
	return p
}

// anyProgram draws a right search with any mix of habits.
func anyProgram(t *rapid.T) program {
	p := plainProgram(t)
	times := []testTime{beforePlacing, afterPlacing, permutations, bruteForce, boardByBoard}
	if p.size <= 5 {
		p.tests = rapid.SampledFrom(times).Draw(t, "tests")
	} else {
		p.tests = rapid.SampledFrom(times[:2]).Draw(t, "tests")
	}
	p.lanes = rapid.Permutation(ascending(p.size)).Draw(t, "lanes")
	if p.tests == beforePlacing {
		p.fewestFirst, p.looksAhead = rapid.Bool().Draw(t, "fewestFirst"), rapid.Bool().Draw(t, "looksAhead")
	}
	p.mirrors = rapid.IntRange(0, 2).Draw(t, "mirrors")
	return p
}
