package progress

import (
	"encoding/json"
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
)

// solutions lists a size's solutions by plain backtracking.
func solutions(size int, start engine.Placement) []engine.Placement {
	if len(start) == size {
		return []engine.Placement{start}
	}
	var all []engine.Placement
	for col := range engine.Column(size) {
		next := append(slices.Clone(start), col)
		board := next.Board()
		if len(board.Conflicts()) == 0 {
			all = append(all, solutions(size, next)...)
		}
	}
	return all
}

// The numbers of patterns and solutions are OEIS A002562 and A000170.
func TestFindingEverySolutionGivesThePublishedPatterns(t *testing.T) {
	var c Collection
	for _, want := range []struct{ size, patterns, solutions int }{
		{1, 1, 1}, {4, 1, 2}, {5, 2, 10}, {6, 1, 4}, {7, 6, 40}, {8, 12, 92},
	} {
		seen := map[Novelty]int{}
		for _, solution := range slices.Repeat(solutions(want.size, nil), 2) {
			discovery := c.Judge(solution)
			seen[discovery.Novelty]++
			isKnown := func(f Find) bool { return slices.Equal(f.Solution, solution.Transformed(discovery.ToKnown)) }
			if discovery.Novelty == NewForm && !slices.ContainsFunc(c.Patterns(want.size), isKnown) {
				t.Errorf("symmetry %d does not take %v to a pattern on show", discovery.ToKnown, solution)
			}
			c = c.With(Find{Solution: solution})
		}
		otherForms := want.solutions - want.patterns
		if seen[NewPattern] != want.patterns || seen[NewForm] != otherForms || seen[Repeat] != want.solutions {
			t.Errorf("size %d: %v", want.size, seen)
		}
		if got := len(c.Patterns(want.size)); got != want.patterns {
			t.Errorf("size %d has %d patterns", want.size, got)
		}
	}
}

func TestAFindKeepsItsFewestHintsAndLeavesCopiesAlone(t *testing.T) {
	solution := engine.Placement{1, 3, 0, 2}
	first := Collection{}.With(Find{solution, 3})
	later := first.With(Find{solution, 1}).With(Find{solution, 2})
	if was, is := first.Patterns(4)[0].Hints, later.Patterns(4)[0].Hints; was != 3 || is != 1 {
		t.Errorf("the hints were %d and are %d", was, is)
	}
}

func TestTheBestAttemptHasFewestHintsThenLeastTime(t *testing.T) {
	hard := func(size int, seed puzzle.Seed) puzzle.Spec {
		return puzzle.Spec{Size: size, Level: puzzle.Hard, Seed: seed}
	}
	want := Attempt{hard(8, 2), 90, 1, Solved, false}
	var r Records
	for _, attempt := range []Attempt{
		{hard(8, 1), 100, 1, Solved, false},
		{hard(8, 2), 40, 0, Unfinished, false},
		want,
		{hard(8, 2), 5, 0, Solved, false}, // again, knowing the answer
		{hard(8, 3), 10, 9, Solved, false},
		{hard(8, 4), 3, 0, GaveUp, false},
		{hard(8, 4), 6, 0, Solved, false},
		{hard(8, 5), 7, 0, Unfinished, false},
		{hard(8, 5), 2, 1, Unfinished, false},
		{hard(9, 1), 1, 0, Solved, false},
	} {
		r = r.With(attempt)
	}
	if got, _ := r.Best(8, puzzle.Hard); got != want {
		t.Errorf("the best is %+v", got)
	}
	if got, found := r.Best(8, puzzle.Easy); found {
		t.Errorf("an unplayed level has the best %+v", got)
	}
	if got := r.Of(hard(8, 5)); got.Seconds != 7 || got.Hints != 1 {
		t.Errorf("the unfinished attempt is %+v", got)
	}
}

func TestNonsenseIsNotRead(t *testing.T) {
	for _, data := range []string{
		`[{}]`, `[{"columns":[1,2]}]`, `[{"columns":[1,3,0,2]}]`, `[{"columns":[2]}]`, `[{"columns":[-5]}]`,
	} {
		if json.Unmarshal([]byte(data), new(Collection)) == nil {
			t.Errorf("%s is read as a collection", data)
		}
	}
	for _, data := range []string{`[{"seconds":-1}]`, `[{"hints":-1}]`, `[{"outcome":"won"}]`} {
		if json.Unmarshal([]byte(data), new(Records)) == nil {
			t.Errorf("%s is read as records", data)
		}
	}
}

func TestOnlyQueensPlacedOneByOneAreOwnWork(t *testing.T) {
	history := game.NewHistory()
	toggle := func(row, col int) {
		next, _ := history.Position().ToggleQueen(engine.Square{Row: row, Col: col})
		history.Push(next)
	}
	expect := func(want bool, when string) {
		t.Helper()
		if OwnWork(history) != want {
			t.Errorf("%s: own work is %t", when, !want)
		}
	}
	history.Push(game.Position{Board: engine.Placement{1, 3, 0, 2}.Board()})
	expect(false, "pasted")
	toggle(0, 1)
	toggle(0, 1)
	expect(false, "a pasted queen lifted and put back")
	history.Push(history.Position().Cleared())
	toggle(0, 2)
	toggle(1, 0)
	expect(true, "begun afresh")
	for range 3 {
		history.Undo()
	}
	expect(false, "the pasted board brought back by undo")
	history.Push(game.NewPuzzle(puzzle.Nauck(), game.Puzzle{Level: game.Nauck}))
	toggle(0, 4)
	expect(true, "a puzzle's given queens")
}
