package count

import (
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

var boards = []engine.Board{
	{Size: 1}, {Size: 3}, {Size: 8}, {Size: 9},
	{Size: 8, Queens: engine.Squares{2: 1 << 1}},
	{Size: 9, Queens: engine.Squares{4: 1 << 4}},
	{Size: 7, Blocked: engine.Squares{0b1000001, 3: 0b100}},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestListsUsageAndTotalsAgreeWithANaiveSolver(t *testing.T) {
	for _, board := range boards {
		var want []Entry
		usage := make([]uint64, board.Size*board.Size)
		for i, solution := range enginetest.Completions(engine.Board{Size: board.Size}) {
			if board.Admits(solution) {
				want = append(want, Entry{solution, i + 1})
				for row, col := range solution {
					usage[row*board.Size+int(col)]++
				}
			}
		}
		list := must(must(NewList(t.Context(), board.Size)).Admitted(t.Context(), board))
		same := func(a, b Entry) bool { return a.Number == b.Number && slices.Equal(a.Solution, b.Solution) }
		if got := list.Page(0, 1000); !slices.EqualFunc(got, want, same) {
			t.Errorf("size %d lists %v", board.Size, got)
		}
		if got := must(Usage(t.Context(), board)); !slices.Equal(got, usage) {
			t.Errorf("size %d has the usage %v, want %v", board.Size, got, usage)
		}
		if got := must(TotalsOf(t.Context(), board, nil)); got.Solutions != uint64(len(want)) {
			t.Errorf("size %d has %+v", board.Size, got)
		}
	}
}

func TestThePatternsFormsAreEverySolutionOnce(t *testing.T) {
	// OEIS A002562.
	for i, distinct := range []int{1, 0, 0, 1, 2, 1, 6, 12, 46} {
		size := i + 1
		patterns := must(Patterns(t.Context(), size))
		var forms []engine.Placement
		for _, pattern := range patterns {
			before := len(forms)
			for sym := range engine.SymmetryCount {
				if form, isNew := pattern.Form(sym); isNew {
					forms = append(forms, form)
					if of, by := PatternOf(form); !slices.Equal(of, pattern) || by != sym {
						t.Errorf("%v is said to be %v under %d", form, of, by)
					}
				}
			}
			if len(forms)-before != pattern.Forms() {
				t.Errorf("%v is said to have %d forms", pattern, pattern.Forms())
			}
		}
		slices.SortFunc(forms, slices.Compare)
		totals := must(TotalsOf(t.Context(), engine.Board{Size: size}, nil))
		hasEveryForm := slices.EqualFunc(forms, enginetest.Completions(engine.Board{Size: size}), slices.Equal)
		if len(patterns) != distinct || totals.Distinct != uint64(distinct) || !hasEveryForm {
			t.Errorf("size %d has %d patterns with %d forms", size, len(patterns), len(forms))
		}
	}
}
