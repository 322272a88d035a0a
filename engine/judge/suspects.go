package judge

import (
	"slices"

	"queens/engine"
)

// A model is a plain search with one bug. The zero value has none.
type model struct {
	bug Bug
	// test is its safety test, which also takes the squares of merges for attacked.
	// Those of refuses it leaves out, whenever it tests.
	test            faultyTest
	merges, refuses func(t *trial, lane int) uint64
	// Its loop begins at first, and it takes extraSquares and extraLanes more than the board has.
	first, extraSquares, extraLanes int
	// reports says whether it reports a solution so often, when due would be right.
	reports func(count, due int) bool
	// resumes says that after a lift it goes back to a square that it has had.
	resumes bool
}

// models lists the bugs that are known. To know another, add its model here.
var models = slices.Concat(faultyTestModels(), markModels(), []model{
	{bug: QueenNotLifted, refuses: behindLifted},
	{bug: QueenNotLifted, refuses: behindAndOnLifted},
	{bug: QueenNotLifted, refuses: behindAndBesideLifted},
	{bug: QueenNotLifted, refuses: aroundLifted},
	{bug: QueenNotLifted, refuses: aroundUnsaid},
	{bug: MergesDiagonals, merges: mergedByAbs},
	{bug: MergesDiagonals, merges: mergedByWrapping},
	{bug: SkipsFirst, first: 1},
	{bug: SkipsLast, extraSquares: -1},
	{bug: OffTheBoard, extraSquares: 1},
	{bug: LastRowEmpty, extraLanes: -1},
	{bug: LeftHalfOnly, refuses: rightHalf(0)},
	{bug: LeftHalfOnly, refuses: rightHalf(1)},
	{bug: FirstRowRange, refuses: firstCorner},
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
			marked := func(t *trial, lane int) uint64 { return crossings(t.lifted, lane, one, other) }
			list = append(list, model{bug: MarkNotUndone, refuses: marked})
		}
	}
	return list
}

func crossings(queens []engine.Square, lane int, lines ...direction) (squares uint64) {
	for _, queen := range queens {
		for _, line := range lines {
			squares |= line.crossing(queen, lane)
		}
	}
	return squares
}

// behindLifted is what any safety test sees of queens left on the board: those
// in the lanes before. Tests differ in what more they see: the square itself, its column, or all around.
func behindLifted(t *trial, lane int) uint64 {
	isAhead := func(queen engine.Square) bool { return t.path.depthOfLane(queen.Row) == len(t.path) }
	return crossings(slices.DeleteFunc(slices.Clone(t.lifted), isAhead), lane, directions[:]...)
}

func behindAndOnLifted(t *trial, lane int) uint64 {
	isElsewhere := func(queen engine.Square) bool { return queen.Row != lane }
	return behindLifted(t, lane) | crossings(slices.DeleteFunc(slices.Clone(t.lifted), isElsewhere), lane, vertical)
}

func behindAndBesideLifted(t *trial, lane int) uint64 {
	return behindLifted(t, lane) | crossings(t.lifted, lane, vertical)
}

func aroundLifted(t *trial, lane int) uint64 {
	return crossings(t.lifted, lane, directions[:]...)
}
func aroundUnsaid(t *trial, lane int) uint64 {
	return crossings(t.unsaid, lane, directions[:]...)
}

// mergedByAbs takes the diagonals on either side of the main one for the same.
func mergedByAbs(t *trial, lane int) (squares uint64) {
	for _, queen := range t.path {
		squares |= falling.crossing(engine.Square{Row: queen.Col, Col: queen.Row}, lane)
	}
	return squares
}

// mergedByWrapping lets a negative row - col count from the end of N marks.
func mergedByWrapping(t *trial, lane int) (squares uint64) {
	for _, queen := range t.path {
		squares |= 1 << ((queen.Col + lane - queen.Row + t.size) % t.size)
	}
	return squares
}

// rightHalf refuses that half of the first lane. The left one gets the middle square if middle is 1.
func rightHalf(middle int) func(*trial, int) uint64 {
	return func(t *trial, _ int) uint64 {
		if len(t.path) > 0 {
			return 0
		}
		return ^engine.FullRow((t.size + middle) / 2)
	}
}

// firstCorner refuses the first square of the first lane.
func firstCorner(t *trial, _ int) uint64 {
	if len(t.path) > 0 {
		return 0
	}
	return 1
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
func (h *analysis) explain(found finding) finding {
	w := found.strategy
	w.restarts = w.fillsEach // backing up all the way each time is otherwise just what some bugs do
	suspects := h.suspects(w)
	if len(suspects) > 0 {
		w.size = suspects[0].Size
	}
	if w != found.strategy {
		if again := h.judge(w); !again.isClear() {
			found = again
		}
	}
	// These steps show by themselves which line is wrong, and the models do not cover that line.
	isAboutLifting := found.fault.Kind == NotThere || found.fault.Kind == NeverLifted
	if len(suspects) <= mostSuspects && !isAboutLifting {
		found.suspects = suspects
	}
	found.mayBeGiven = h.mayBeGiven(found)
	return found
}

// suspects tests the models against all the steps. Only if none would end where
// the steps do is the program taken to have been broken off.
func (h *analysis) suspects(w strategy) (found []Suspect) {
	if h.reports == 0 && len(h.steps)-h.tries <= w.size { // one way down tells too little
		return nil
	}
	sizes := h.possibleSizes(&w)
	if h.reports == 0 { // nothing shows whether it would report reflections
		w.mirrors = 2
	}
	for _, end := range []ending{finished, brokenOff} {
		for _, w.size = range sizes {
			for _, bug := range h.bugsThatFit(w, end) {
				if !slices.ContainsFunc(found, func(s Suspect) bool { return s.Bug == bug }) {
					found = append(found, Suspect{bug, w.size})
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
func (h *analysis) possibleSizes(w *strategy) (sizes []int) {
	if h.opts.Size > 0 || h.namedSize > 0 {
		return []int{w.size}
	}
	extent := h.extent(w)
	for _, size := range []int{usualSize, w.size, extent.Row, extent.Col, extent.Col + 1} {
		if size >= max(extent.Row, extent.Col-1, 4) && size <= engine.MaxSize && !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func (h *analysis) bugsThatFit(w strategy, end ending) (bugs []Bug) {
	// Steps that are right as far as they go fit any bug that has not struck yet.
	if h.fits(w, model{}, brokenOff) {
		if h.isCut || end == brokenOff || h.fits(w, model{}, finished) {
			return nil
		}
		bugs = append(bugs, StopsEarly)
	}
	for _, m := range models {
		if m.bug == IgnoresColumns && w.byColumn {
			m.bug = IgnoresRows
		}
		if !slices.Contains(bugs, m.bug) && h.fits(w, m, end) {
			bugs = append(bugs, m.bug)
		}
	}
	return bugs
}

// mayBeGiven reports whether a lane that the search passes over may have had its
// queen from the start. If no bug fits, it also asks whether the fault would
// vanish with the squares blocked that never get a queen.
func (h *analysis) mayBeGiven(found finding) bool {
	used := h.usedSquares(&found.strategy)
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
	for lane := range found.size {
		blocked[lane] = engine.FullRow(found.size) &^ used[lane]
	}
	around := h.judgeAround(found.strategy, blocked)
	return around.isClear()
}
