package judge

import (
	"slices"

	"queens/engine"
)

// A model is a plain search with one bug. The zero value has none.
type model struct {
	bug Bug
	// test is its safety test. merges gives further squares that fail it, and
	// refuses gives squares that are never offered to it.
	test            faultyTest
	merges, refuses func(t *trial, row int) uint64
	// skipsAtRoot gives the squares that it never offers to the first queen.
	skipsAtRoot func(size int) uint64
	// Its loop begins at column first. The others are off-by-one errors: -1 stops short, 1 goes too far.
	first, extraSquares, extraRows int
	// reports says whether it would report a solution count times, where due times is right.
	reports func(count, due int) bool
	// resumes says that after a lift it tries the same square again.
	resumes bool
}

// models lists the bugs that are known. To know another, add its model here.
var models = slices.Concat(faultyTestModels(), markModels(), []model{
	{bug: QueenNotLifted, refuses: behindLifted},
	{bug: QueenNotLifted, refuses: behindAndOnLifted},
	{bug: QueenNotLifted, refuses: behindAndBesideLifted},
	{bug: QueenNotLifted, refuses: aroundLifted},
	{bug: QueenNotLifted, refuses: aroundImplied},
	{bug: MergesDiagonals, merges: mergedByAbs},
	{bug: MergesDiagonals, merges: mergedByWrapping},
	{bug: SkipsFirst, first: 1},
	{bug: SkipsLast, extraSquares: -1},
	{bug: OffTheBoard, extraSquares: 1},
	{bug: LastRowEmpty, extraRows: -1},
	{bug: LeftHalfOnly, skipsAtRoot: func(size int) uint64 { return ^engine.FullRow(size / 2) }},
	{bug: LeftHalfOnly, skipsAtRoot: func(size int) uint64 { return ^engine.FullRow((size + 1) / 2) }},
	{bug: FirstRowRange, skipsAtRoot: func(int) uint64 { return 1 }},
	{bug: FirstSafeOnly, refuses: allAfterOne},
	{bug: ResumesInPlace, resumes: true},
	{bug: NeverReports, reports: func(count, _ int) bool { return count == 0 }},
	{bug: RepeatsEach, reports: func(count, due int) bool { return count > due }},
})

func faultyTestModels() (list []model) {
	for _, test := range faultyTests() {
		list = append(list, model{bug: test.bug, test: test})
	}
	return list
}

// markModels leave one or two kinds of line marked as taken. All three is a queen not lifted.
func markModels() (list []model) {
	for i, one := range directions {
		for _, other := range directions[i:] {
			marked := func(t *trial, row int) uint64 { return crossings(t.lifted, row, one, other) }
			list = append(list, model{bug: MarkNotUndone, refuses: marked})
		}
	}
	return list
}

func crossings(queens []engine.Square, row int, lines ...direction) (squares uint64) {
	for _, queen := range queens {
		for _, line := range lines {
			squares |= line.crossing(queen, row)
		}
	}
	return squares
}

// behindLifted is what any safety test sees of queens left on the board: those
// in the rows before. Tests differ in what more they see: the square itself, its column, or all around.
func behindLifted(t *trial, row int) uint64 {
	isAhead := func(queen engine.Square) bool { return t.path.depthOfRow(queen.Row) == len(t.path) }
	return crossings(slices.DeleteFunc(slices.Clone(t.lifted), isAhead), row, directions[:]...)
}

func behindAndOnLifted(t *trial, row int) uint64 {
	isElsewhere := func(queen engine.Square) bool { return queen.Row != row }
	return behindLifted(t, row) | crossings(slices.DeleteFunc(slices.Clone(t.lifted), isElsewhere), row, vertical)
}

func behindAndBesideLifted(t *trial, row int) uint64 {
	return behindLifted(t, row) | crossings(t.lifted, row, vertical)
}

func aroundLifted(t *trial, row int) uint64 { return crossings(t.lifted, row, directions[:]...) }

func aroundImplied(t *trial, row int) uint64 { return crossings(t.impliedLifts, row, directions[:]...) }

// mergedByAbs takes the diagonals on either side of the main one for the same.
func mergedByAbs(t *trial, row int) (squares uint64) {
	for _, queen := range t.path {
		squares |= falling.crossing(engine.Square{Row: queen.Col, Col: queen.Row}, row)
	}
	return squares
}

// mergedByWrapping lets a negative row - col count from the end of N marks.
func mergedByWrapping(t *trial, row int) (squares uint64) {
	for _, queen := range t.path {
		squares |= 1 << ((queen.Col + row - queen.Row + t.size) % t.size)
	}
	return squares
}

func allAfterOne(t *trial, _ int) uint64 {
	if t.node().taken == 0 {
		return 0
	}
	return ^uint64(0)
}

// mostSuspects is how many bugs may fit before the steps are too few to tell.
const mostSuspects = 3

// explain adds the suspects to a fault. They may show that the board is larger
// or smaller than it seemed, and then the search is judged again.
func (a *analysis) explain(found finding) finding {
	how := found.strategy
	how.restarts = how.fillsEach // backing up all the way each time is otherwise just what some bugs do
	suspects := a.suspects(how)
	if len(suspects) > 0 {
		how.size = suspects[0].Size
	}
	if how != found.strategy {
		if again := a.judge(how); !again.isClear() {
			found = again
		}
	}
	// These steps show by themselves which line is wrong, and the models do not cover that line.
	isAboutLifting := found.fault.Kind == NotThere || found.fault.Kind == NeverLifted
	if len(suspects) <= mostSuspects && !isAboutLifting {
		found.suspects = suspects
	}
	found.mayBeGiven = a.mayBeGiven(found)
	return found
}

// suspects tests the models against all the steps. Only if none would end where
// the steps do is the program taken to have been broken off.
func (a *analysis) suspects(how strategy) (found []Suspect) {
	if a.reports == 0 && len(a.steps)-a.tries <= how.size { // one way down tells too little
		return nil
	}
	sizes := a.possibleSizes(&how)
	if a.reports == 0 { // nothing shows whether it would report reflections
		how.mirrors = 2
	}
	for _, end := range []ending{finished, brokenOff} {
		for _, how.size = range sizes {
			for _, bug := range a.bugsThatFit(how, end) {
				if !slices.ContainsFunc(found, func(s Suspect) bool { return s.Bug == bug }) {
					found = append(found, Suspect{bug, how.size})
				}
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// possibleSizes lists the sizes that a bug may be hiding, the likeliest first.
func (a *analysis) possibleSizes(how *strategy) (sizes []int) {
	if a.opts.Size > 0 || a.namedSize > 0 {
		return []int{how.size}
	}
	extent := a.extent(how)
	for _, size := range []int{usualSize, how.size, extent.Row, extent.Col, extent.Col + 1} {
		if size >= max(extent.Row, extent.Col-1, 4) && size <= engine.MaxSize && !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func (a *analysis) bugsThatFit(how strategy, end ending) (bugs []Bug) {
	// Steps that are right as far as they go fit any bug that has not struck yet.
	if a.fits(how, model{}, brokenOff) {
		if a.isCut || end == brokenOff || a.fits(how, model{}, finished) {
			return nil
		}
		bugs = append(bugs, StopsEarly)
	}
	for _, m := range models {
		if m.bug == IgnoresColumns && how.byColumn {
			m.bug = IgnoresRows
		}
		if !slices.Contains(bugs, m.bug) && a.fits(how, m, end) {
			bugs = append(bugs, m.bug)
		}
	}
	return bugs
}

// mayBeGiven reports whether a row that the search passes over may have had its
// queen from the start. If no bug fits, it also asks whether the fault would
// vanish with the squares blocked that never get a queen.
func (a *analysis) mayBeGiven(found finding) bool {
	used := a.usedSquares(&found.strategy)
	firstUnused := slices.Index(used[:found.size], 0)
	isUsed := func(squares uint64) bool { return squares != 0 }
	switch {
	case found.fault.Kind == UnderAttack:
		return false
	case firstUnused >= 0 && slices.ContainsFunc(used[firstUnused:], isUsed):
		return true
	case len(found.suspects) > 0:
		return false
	case found.fault.Kind == FalseSolution:
		return firstUnused >= 0
	}
	var blocked engine.Squares
	for row := range found.size {
		blocked[row] = engine.FullRow(found.size) &^ used[row]
	}
	around := a.judgeWithBlocked(found.strategy, blocked)
	return around.isClear()
}
