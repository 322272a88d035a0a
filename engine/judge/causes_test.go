package judge

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/notation"
)

// printedBy lists the boards of a search that lets the excused clashes pass.
func printedBy(size int, excused func(upper, lower engine.Square) bool) (lines []string) {
	var extend func(queens []engine.Square, line string)
	extend = func(queens []engine.Square, line string) {
		if len(queens) == size {
			lines = append(lines, line)
			return
		}
		for col := range size {
			at := engine.Square{Row: len(queens), Col: col}
			if !slices.ContainsFunc(queens, func(q engine.Square) bool { return q.Attacks(at) && !excused(q, at) }) {
				extend(append(queens, at), fmt.Sprint(line, " ", col+1))
			}
		}
	}
	extend(nil, "")
	return lines
}

func audited(t enginetest.TB, lines []string) (Summary, []Cause) {
	t.Helper()
	a := NewAudit()
	input := strings.NewReader(strings.Join(lines, "\n"))
	_, err := a.Read(t.Context(), input, notation.Options{}, func(notation.Entry, Verdict) error { return nil })
	summary, summaryErr := a.Summary(t.Context())
	if err != nil || summaryErr != nil {
		t.Fatal(err, summaryErr)
	}
	return summary, a.Causes(summary)
}

func causesOf(t enginetest.TB, lines []string) []Cause {
	t.Helper()
	_, causes := audited(t, lines)
	return causes
}

func TestEachFaultySafetyTestIsNamedFirst(t *testing.T) {
	for size := 5; size <= 7; size++ {
		for bug, excused := range map[Bug]func(a, b engine.Square) bool{
			IgnoresColumns:     func(a, b engine.Square) bool { return a.Col == b.Col },
			IgnoresFalling:     func(a, b engine.Square) bool { return a.Col < b.Col },
			IgnoresRising:      func(a, b engine.Square) bool { return a.Col > b.Col },
			IgnoresDiagonals:   func(a, b engine.Square) bool { return a.Col != b.Col },
			IgnoresFirstRow:    func(a, _ engine.Square) bool { return a.Row == 0 },
			IgnoresLastRow:     func(_, b engine.Square) bool { return b.Row == size-1 },
			IgnoresPreviousRow: func(a, b engine.Square) bool { return b.Row == a.Row+1 },
			FirstRowOnly:       func(a, _ engine.Square) bool { return a.Row > 0 },
			PreviousRowOnly:    func(a, b engine.Square) bool { return b.Row > a.Row+1 },
		} {
			causes := causesOf(t, printedBy(size, excused))
			if len(causes) != 1 || causes[0].Bug != bug {
				t.Fatalf("size %d, %s: got %d causes: %+v", size, bug, len(causes), causes)
			}
			c := causes[0]
			if !slices.Contains(c.Evidence.Conflicts(), c.Conflict) || !excused(c.Conflict.First, c.Conflict.Second) {
				t.Errorf("size %d, %s: the evidence %v does not show it", size, bug, c.Conflict)
			}
		}
	}
}

func TestPatternsAndTheirAbsence(t *testing.T) {
	right := func(size int) []string { return printedBy(size, func(_, _ engine.Square) bool { return false }) }
	rising := printedBy(6, func(a, b engine.Square) bool { return a.Col > b.Col })
	grid := func(row string) string { return strings.Repeat(row+"\n", 4) }
	near := printedBy(6, func(a, b engine.Square) bool { return a.Col != b.Col && b.Row > a.Row+2 })
	for name, test := range map[string]struct {
		lines []string
		want  []Bug
	}{
		"all right":                {right(8), nil},
		"one board":                {right(8)[:1], nil},
		"left half":                {right(8)[:46], []Bug{LeftHalfOnly, StopsEarly}},
		"with the middle":          {right(5)[:6], []Bug{LeftHalfOnly, StopsEarly}},
		"without it":               {right(5)[:4], []Bug{LeftHalfOnly, StopsEarly}},
		"one past the half":        {right(8)[:47], []Bug{StopsEarly}},
		"first column":             {right(8)[:4], []Bug{FirstRowRange, StopsEarly}},
		"all but the first column": {right(8)[4:], []Bug{FirstRowRange}},
		"all but the last column":  {right(8)[:88], []Bug{FirstRowRange, StopsEarly}},
		"the second column":        {right(8)[4:12], []Bug{FirstRowRange}},
		"most of the second":       {right(8)[5:12], nil},
		"one full grid":            {[]string{grid("1 1 1 1")}, []Bug{SharedRows}},
		"full grids":               {slices.Repeat([]string{grid("Q Q Q Q")}, 2), []Bug{SharedRows}},
		"grids of one row":         {[]string{grid("Q.Q."), grid("Q.QQ"), grid("QQQQ")}, []Bug{SharedRows}},
		"one grid of one column":   {slices.Repeat([]string{grid("...Q")}, 2), []Bug{SameBoard}},
		"a few, and the total":     {append(right(8)[:4], "Found 92 in 0.4 s"), nil},
		"a few, and their number":  {append(right(8)[:4], "Found 4 in 0.92 s"), []Bug{FirstRowRange, StopsEarly}},
		"half, and the total":      {append(right(8)[:46], "92"), nil},
		"the first few wrong":      {rising[:6], []Bug{IgnoresRising}},
		"only near diagonals":      {near, []Bug{IgnoresDiagonals}},
		"one solution thrice":      {slices.Repeat(right(8)[:1], 3), nil},
		"a hole":                   {slices.Delete(right(8), 3, 4), nil},
		"the same":                 {slices.Repeat([]string{"8 8 8 8 8 8 8 8"}, 92), []Bug{SameBoard}},
		"twice":                    {slices.Repeat(right(6), 2), []Bug{RepeatsEach}},
		"one repeat":               {append(right(6), right(6)[0]), nil},
		"a row short":              {[]string{"1 3 5 2 -", "2 4 1 3 -", "2 5 3 1 -"}, []Bug{LastRowEmpty}},
		"one slip":                 {append(right(6), "1 2 3 4 5 6", "1 2 3 4 5 6", "1 2 3 4 5 6"), nil},
		"one exception":            {append(rising, "2 4 6 1 1 5"), nil},
	} {
		var got []Bug
		for _, cause := range causesOf(t, test.lines) {
			got = append(got, cause.Bug)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestALoopThatRunsPastTheEdgeIsNamed(t *testing.T) {
	for size := 4; size <= 8; size++ {
		var lines []string
		var extend func(queens []engine.Square, line string)
		extend = func(queens []engine.Square, line string) {
			if len(queens) == size {
				lines = append(lines, line)
			}
			for col := 0; col <= size && len(queens) < size; col++ {
				if at := (engine.Square{Row: len(queens), Col: col}); !slices.ContainsFunc(queens, at.Attacks) {
					extend(append(queens, at), fmt.Sprint(line, " ", col))
				}
			}
		}
		extend(nil, "")
		total := int(enginetest.Totals[size])
		want := Summary{Boards: len(lines), Solutions: total, OffBoard: len(lines) - total}
		want.Compared, want.Total = true, total
		got, causes := audited(t, lines)
		got.Sizes = nil
		if !reflect.DeepEqual(got, want) || len(causes) != 1 || causes[0].Bug != OffTheBoard {
			t.Errorf("size %d: %+v and %d causes, want %+v", size, got, len(causes), want)
		}
	}
	withDashes := []string{"2 4 - 3", "2 4 1 -", "- 4 1 3", "3 - 4 2"}
	for _, lines := range [][]string{withDashes, {"1 3 5 2 0", "2 5 3 1 0", "3 5 2 4 0"}} {
		if got, _ := audited(t, lines); got.Incomplete != len(lines) {
			t.Errorf("%v lack a queen each, but: %+v", lines, got)
		}
	}
}

func pairsInClash(board []int) (pairs int) {
	for row, col := range board {
		for above, other := range board[:row] {
			if col == other || col-other == row-above || other-col == row-above {
				pairs++
			}
		}
	}
	return pairs
}

func fromOne(board []int) (line string) {
	for _, col := range board {
		line += fmt.Sprint(" ", col+1)
	}
	return line
}

// wander prints every so many boards of a search that keeps each change which is no worse.
func wander(random *rand.Rand, size, every int, swaps bool) (lines []string) {
	board := random.Perm(size)
	for move := 0; move < 300 && pairsInClash(board) > 0; {
		next, row, other := slices.Clone(board), random.IntN(size), random.IntN(size)
		if next[row] = other; swaps {
			next[row], next[other] = board[other], board[row]
		}
		if pairsInClash(next) > pairsInClash(board) {
			continue
		}
		if move%every == 0 {
			lines = append(lines, fromOne(board))
		}
		board, move = next, move+1
	}
	return append(lines, fromOne(board))
}

func TestALocalSearchIsToldNoCause(t *testing.T) {
	enginetest.SetCases(t, 300)
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		every := rapid.SampledFrom([]int{1, 10}).Draw(t, "every")
		lines := wander(random, rapid.IntRange(6, 12).Draw(t, "size"), every, rapid.Bool().Draw(t, "swaps"))
		summary, causes := audited(t, lines)
		if len(causes) > 0 {
			t.Fatalf("%v: walk %v, with %d causes", lines, summary.IsWalk, len(causes))
		}
	})
}

func TestTheStartOfAFaultyListIsNoWalk(t *testing.T) {
	lines := printedBy(8, func(a, b engine.Square) bool { return a.Col != b.Col })
	for _, length := range []int{3, 4, 10, 1000, len(lines)} {
		if summary, causes := audited(t, lines[:length]); summary.IsWalk || len(causes) == 0 {
			t.Errorf("%d boards: walk %v, with %d causes", length, summary.IsWalk, len(causes))
		}
	}
}

// A drawer is a backtracking search that prints its list as it goes.
type drawer struct {
	size                                            int
	trials, lifts, solutionsAgain, stale, onlyFirst bool
	attacks                                         func(a, b engine.Square) bool
}

func (d drawer) lines() (lines []string) {
	list := slices.Repeat([]string{"-"}, d.size)
	if d.stale {
		list = slices.Repeat([]string{"1"}, d.size)
	}
	draw := func(isDrawn bool) {
		if isDrawn {
			lines = append(lines, strings.Join(list, " "))
		}
	}
	var extend func(queens []engine.Square) bool
	extend = func(queens []engine.Square) bool {
		if len(queens) == d.size {
			draw(d.solutionsAgain)
			return d.onlyFirst
		}
		for col := range d.size {
			at := engine.Square{Row: len(queens), Col: col}
			isSafe := !slices.ContainsFunc(queens, func(q engine.Square) bool { return d.attacks(q, at) })
			if !isSafe && !d.trials {
				continue
			}
			list[at.Row] = fmt.Sprint(col + 1)
			draw(true)
			if isSafe && extend(append(queens, at)) {
				return true
			}
			if !d.stale {
				list[at.Row] = "-"
				draw(d.lifts)
			}
		}
		return false
	}
	extend(nil)
	return lines
}

func TestASearchThatDrawsItsStepsIsToldApart(t *testing.T) {
	enginetest.SetCases(t, 100)
	rapid.Check(t, func(t *rapid.T) {
		flip := func(name string) bool { return rapid.Bool().Draw(t, name) }
		d := drawer{rapid.IntRange(4, 6).Draw(t, "size"), flip("trials"), flip("lifts"), flip("again"), flip("stale"),
			flip("first"), engine.Square.Attacks}
		summary, causes := audited(t, d.lines())
		isComplete := summary.Solutions == int(enginetest.Totals[d.size])
		if !summary.IsDrawnSearch && !summary.IsWalk || len(causes) > 0 || !d.onlyFirst && !isComplete {
			t.Fatalf("%+v: %+v, with %d causes", d, summary, len(causes))
		}
	})
}

func TestDrawingExcusesNoWeakSafetyTest(t *testing.T) {
	for name, attacks := range map[string]func(a, b engine.Square) bool{
		"no rising diagonal": func(a, b engine.Square) bool { return a.Attacks(b) && a.Col <= b.Col },
		"no last row":        func(a, b engine.Square) bool { return a.Attacks(b) && b.Row < 5 },
	} {
		summary, _ := audited(t, drawer{size: 6, attacks: attacks}.lines())
		if summary.IsDrawnSearch || summary.IsWalk {
			t.Errorf("%s: %+v", name, summary)
		}
	}
}

func TestOnlyAPlainTotalIsCalledWrong(t *testing.T) {
	boards := printedBy(6, func(_, _ engine.Square) bool { return false })[:3]
	for line, isWrong := range map[string]bool{
		"Total solutions: 5": true, "Found 6 solutions for N=6": true, "6-queens: 1,024 solutions": true,
		"共 5 个解": true, "Total solutions: 4": false, "3 solutions": false, "Total nodes: 5": false,
		"Solutions for 6 queens": false, "1 unique solutions": false, "Total: 0.5": false, "Solution 5": false,
		"92 solutions for N=8": false, "Total: 2\nTotal: 3": false,
		"Number of solutions for N=6: 5": true, "Total solutions for n = 6 is 5": true, "ans=5": true, "答案是5": true,
		"5 distinct solutions": true, "Total distinct solutions: 5": true, "4 distinct solutions": false,
		"总共5组": true, "No solution exists": true, "无解": true, "No more solutions": false,
		"There are 720 arrangements, 4 are valid": false, "Found 5 solutions in 0.4 s": true,
		"7": true, "Enter n: Total solutions: 7": true, "Number of solutions = 5": true, "There are 5 ways.": true,
		"Total number of solutions for 6 queens: 9": true, "count=5": true, "Total time: 5 ms": false,
		"Total: 5 ms": false, "The first 10 solutions": false, "Node count: 153": false, "共尝试 894 次": false,
		"Unique solutions: 1": false,
	} {
		summary, _ := audited(t, append(slices.Clone(boards), line))
		if (summary.WrongTotal.Number == 4) != isWrong {
			t.Errorf("%q: %+v", line, summary.WrongTotal)
		}
	}
}

func TestAScanThatStopsOneShortIsNotBlamedOnAbs(t *testing.T) {
	isRising := func(a, b engine.Square) bool { return a.Col > b.Col }
	isAtRightEdge := func(a, b engine.Square) bool { return isRising(a, b) && a.Col == 7 }
	whole, short := causesOf(t, printedBy(8, isRising)), causesOf(t, printedBy(8, isAtRightEdge))
	if len(whole) != 1 || whole[0].MayStopShort || len(short) != 1 || !short[0].MayStopShort {
		t.Errorf("a missing test gives %+v, and a short scan %+v", whole, short)
	}
}
