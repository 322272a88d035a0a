package search

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

func start(tb enginetest.TB, a Algorithm, board engine.Board) *Search {
	tb.Helper()
	s, err := Start(a.On(board))
	if err != nil {
		tb.Fatalf("%s: %v", a, err)
	}
	tb.Cleanup(s.Close)
	return s
}

func solutions(s *Search) []engine.Placement {
	var found []engine.Placement
	for s.Advance(Until{Ops: OpSolution}) == OpSolution {
		found = append(found, s.Solution())
	}
	return found
}

func sameSet(found, ascending []engine.Placement) bool {
	return slices.EqualFunc(slices.SortedFunc(slices.Values(found), slices.Compare), ascending, slices.Equal)
}

var classics = append(Algorithms()[:4], "stack-calls")

func TestClassicsGiveThePublishedTotalsInAscendingOrder(t *testing.T) {
	for _, a := range classics {
		for n := 1; n <= 11; n++ {
			found := solutions(start(t, a, engine.Board{Size: n}))
			if uint64(len(found)) != enginetest.Totals[n] || !slices.IsSortedFunc(found, slices.Compare) {
				t.Errorf("%s, N=%d: %d solutions, want %d in ascending order", a, n, len(found), enginetest.Totals[n])
			}
		}
	}
}

// The figures are OEIS A141843, A140450 and A319284.
func TestClassicsDoThePublishedWorkOnEightQueens(t *testing.T) {
	for _, a := range classics {
		s := start(t, a, engine.Board{Size: 8})
		s.Advance(Until{Ops: OpSolution})
		got, c := s.Solution(), s.Counters()
		if !slices.Equal(got, engine.Placement{0, 4, 7, 5, 2, 6, 1, 3}) || c.Tried != 876 || c.Placed != 113 {
			t.Errorf("%s: first solution %v after %+v", a, got, c)
		}
		s.Advance(Until{})
		if c := s.Counters(); c.Tried != 15720 || c.Placed != 2056 || c.Removed != 2056 {
			t.Errorf("%s: ends with %+v", a, c)
		}
		if got := s.Frame().Tree.PerLevel; !slices.Equal(got, []int64{8, 42, 140, 344, 568, 550, 312, 92}) {
			t.Errorf("%s: nodes per level %v", a, got)
		}
	}
}

func referenceLines(t *testing.T, name string) []string {
	data, err := os.ReadFile(enginetest.Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n")
}

func TestClassicsMatchTheReferenceFiles(t *testing.T) {
	want := slices.Sorted(slices.Values(referenceLines(t, "solutions-8.txt")))
	tries := referenceLines(t, "tries-to-first-solution.txt")
	for _, a := range classics {
		var got []string
		for _, p := range solutions(start(t, a, engine.Board{Size: 8})) {
			names := make([]string, 8)
			for row, col := range p {
				names[col] = fmt.Sprintf("%c%d", 'a'+col, 8-row)
			}
			got = append(got, strings.Join(names, " "))
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s does not give the published 92", a)
		}
		for n := 1; n <= 17; n++ {
			s := start(t, a, engine.Board{Size: n})
			s.Advance(Until{Ops: OpSolution})
			if got := fmt.Sprint(n, s.Counters().Tried); got != tries[n-1] {
				t.Errorf("%s: N and tries %q, want %q", a, got, tries[n-1])
			}
		}
	}
}

func TestClassicsTakeTheSameSteps(t *testing.T) {
	board := engine.Board{Size: 7}
	for _, a := range classics[1:] {
		first, other := start(t, classics[0], board), start(t, a, board)
		for step := int64(1); first.Step().Op != OpEnd; step++ {
			first.Advance(Until{Steps: step})
			other.Advance(Until{Steps: step})
			want, got := first.Step(), other.Step()
			if got != want {
				t.Fatalf("%s, step %d: %+v, want %+v", a, step, got, want)
			}
		}
	}
}

func TestExhaustiveAlgorithmsAgreeWithANaiveSolver(t *testing.T) {
	for n := 1; n <= 9; n++ {
		board := engine.Board{Size: n}
		want := enginetest.Completions(board)
		for _, a := range Algorithms() {
			if !a.Exhaustive() || a == "brute-force" && n > 8 {
				continue
			}
			s := start(t, a, board)
			if found := solutions(s); !sameSet(found, want) {
				t.Errorf("%s, N=%d: %d solutions differ from the %d expected", a, n, len(found), len(want))
			}
			boards := map[int]int64{4: 256, 7: 823543, 8: 16777216}[n]
			if a == "brute-force" && boards != 0 && s.Counters().Tried != boards {
				t.Errorf("brute force tested %d boards of size %d, want %d", s.Counters().Tried, n, boards)
			}
		}
	}
}

func TestEveryAlgorithmHonoursGivenQueensAndBlockedSquares(t *testing.T) {
	enginetest.SetCases(t, 34)
	mirrored := 0
	enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, board engine.Board) {
		if rapid.IntRange(0, 2).Draw(t, "shape") == 2 {
			board = symmetric(t, board)
		}
		want := enginetest.Completions(board)
		for _, a := range Algorithms() {
			if a == "brute-force" && board.Size > 6 || errors.Is(a.On(board).Refusal(), ErrAsymmetric) {
				continue
			}
			found := solutions(start(t, a, board))
			if a.Exhaustive() && !sameSet(found, want) {
				t.Fatalf("%s: found %v, want %v", a, found, want)
			}
			isFirstFound := func(p engine.Placement) bool { return slices.Equal(p, found[0]) }
			if len(found) > 0 && !slices.ContainsFunc(want, isFirstFound) {
				t.Fatalf("%s: %v is no completion", a, found[0])
			}
			if a == "mirror" && len(found) > 0 {
				mirrored++
			}
		}
	})
	if mirrored < 20 {
		t.Errorf("mirror solved only %d boards", mirrored)
	}
}

// symmetric keeps some of the blocked squares with their reflections, and may
// put a queen on the middle column.
func symmetric(t *rapid.T, from engine.Board) engine.Board {
	board := engine.Board{Size: from.Size}
	for s := range from.Blocked.All() {
		if s.Col < from.Size/2 {
			board.Blocked.Set(s, true)
			board.Blocked.Set(engine.Square{Row: s.Row, Col: from.Size - 1 - s.Col}, true)
		}
	}
	if from.Size%2 == 1 && rapid.Bool().Draw(t, "a queen in the middle") {
		board.Queens.Set(engine.Square{Row: rapid.IntRange(0, from.Size-1).Draw(t, "row"), Col: from.Size / 2}, true)
	}
	return board
}

// Nauck's b4 and d5, and the two completions, are from CSPLib problem 79.
func TestNaucksPuzzle(t *testing.T) {
	board := engine.Placement{-1, -1, -1, 3, 1, -1, -1, -1}.Board()
	want := []engine.Placement{{4, 0, 7, 3, 1, 6, 2, 5}, {4, 6, 0, 3, 1, 7, 5, 2}}
	for _, a := range Algorithms() {
		if a == "mirror" {
			if _, err := Start(a.On(board)); !errors.Is(err, ErrAsymmetric) {
				t.Errorf("mirror: %v, want a refusal", err)
			}
		} else if found := solutions(start(t, a, board)); a.Exhaustive() && !sameSet(found, want) {
			t.Errorf("%s: %v, want %v", a, found, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := Start(Default.On(engine.Placement{0, 1, -1, -1}.Board())); !errors.Is(err, ErrClash) {
		t.Errorf("clashing queens: %v", err)
	}
	unknown := Algorithm("guess").On(engine.Board{Size: 8})
	if _, err := Start(unknown); err == nil || !strings.Contains(err.Error(), "guess") {
		t.Errorf("unknown algorithm: %v", err)
	}
}

func TestMinConflictsSolvesEverySizeThatHasASolution(t *testing.T) {
	for n := 1; n <= engine.MaxSize; n++ {
		s := start(t, "min-conflicts", engine.Board{Size: n})
		found := solutions(s)
		if n == 2 || n == 3 {
			if len(found) != 0 || s.Step().Outcome != GaveUp {
				t.Errorf("N=%d: found %v and ended with %+v", n, found, s.Step())
			}
			continue
		}
		if len(found) != 1 {
			t.Fatalf("N=%d: %d solutions", n, len(found))
		}
		if board := found[0].Board(); len(enginetest.Completions(board)) != 1 || board.Queens.Len() != n {
			t.Errorf("N=%d: %v is no solution", n, found[0])
		}
	}
}

// callDepths runs an algorithm and returns the least and the greatest depth of
// the Go call stack at a placement.
func callDepths(a Algorithm, observe func(machine)) (least, greatest int) {
	t := newTracer(a.On(engine.Board{Size: 8}))
	m := a.definition().build(t)
	var depths []int
	t.suspend = func(op Op) bool {
		if observe(m); op == OpPlace {
			depths = append(depths, runtime.Callers(0, make([]uintptr, 1000)))
		}
		return true
	}
	m.run()
	return slices.Min(depths), slices.Max(depths)
}

func TestOnlyRecursionDeepensTheCallStack(t *testing.T) {
	mostPoints := 0
	watch := func(m machine) {
		if s, ok := m.(*stack); ok {
			mostPoints = max(mostPoints, len(s.points))
		}
	}
	for a, want := range map[Algorithm]int{"matrix": 0, "stack": 0, "stack-calls": 0, "iterative": 0, "recursive": 7} {
		if least, greatest := callDepths(a, watch); greatest-least != want {
			t.Errorf("%s: call depth runs from %d to %d, want a spread of %d", a, least, greatest, want)
		}
	}
	if mostPoints != 8 {
		t.Errorf("the stack held at most %d points, want 8", mostPoints)
	}
}

func TestMatrixCountsTheAttackersOfEachSquare(t *testing.T) {
	s := start(t, "matrix", engine.Placement{-1, -1, 3, -1, -1, -1}.Board())
	for s.Advance(Until{Ops: OpPlace | OpRemove}) != OpEnd {
		frame := s.Frame()
		board := frame.Queens.Board()
		for at, got := range frame.State.Table {
			want := 0
			for queen := range board.Queens.All() {
				if queen.Attacks(engine.Square{Row: at / 6, Col: at % 6}) {
					want++
				}
			}
			if got != want {
				t.Fatalf("queens %v: square %d counts %d, want %d", frame.Queens, at, got, want)
			}
		}
	}
}

func TestTreeAccountsForEveryPlacement(t *testing.T) {
	for n, wantFolded := range map[int]bool{4: false, 6: false, 7: true} {
		s := start(t, Default, engine.Board{Size: n})
		for s.Step().Op != OpEnd {
			s.Advance(Until{Ops: OpPlace | OpRemove | OpSolution})
			frame := s.Frame()
			var nodes, found int64
			for _, node := range frame.Tree.Nodes {
				if node.Depth == 0 {
					nodes, found = nodes+1+node.Descendants, found+node.Solutions
				}
				if node.OnPath && int(frame.Queens[node.Square.Row]) != node.Square.Col {
					t.Fatalf("N=%d: %+v is on the path but not on the board", n, node)
				}
			}
			kept, counters := len(frame.Tree.Nodes), frame.Counters
			if nodes != counters.Placed || found != counters.Solutions || frame.Tree.Folded && kept > n*n {
				t.Fatalf("N=%d: %d nodes stand for %d with %d solutions at %+v", n, kept, nodes, found, counters)
			}
		}
		if got := s.Frame().Tree.Folded; got != wantFolded {
			t.Errorf("N=%d: folded is %v", n, got)
		}
	}
}

func TestCloseEndsTheCoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	for _, a := range Algorithms() {
		s := start(t, a, engine.Board{Size: engine.MaxSize})
		s.Advance(Until{Steps: 500})
		s.Close()
	}
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines before, %d after", before, after)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, a := range Algorithms() {
		if a.Traits().Family != Backtracking { // the others may end before they have been timed
			continue
		}
		b.Run(string(a), func(b *testing.B) { start(b, a, engine.Board{Size: 20}).Advance(Until{Steps: int64(b.N)}) })
	}
}
