package solve_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/solve"
)

// flaw says why p does not solve an empty board of the size, or returns nil.
func flaw(p engine.Placement, size int) error {
	if len(p) != size {
		return fmt.Errorf("%d rows, want %d", len(p), size)
	}
	used := make([]bool, 5*size)
	for row, column := range p {
		col := int(column)
		if col < 0 || col >= size {
			return fmt.Errorf("row %d has column %d", row, col)
		}
		for _, line := range [...]int{col, size + row + col, 4*size + row - col} {
			if used[line] {
				return fmt.Errorf("the queen of row %d is attacked", row)
			}
			used[line] = true
		}
	}
	return nil
}

func TestAnyAgreesWithTheNaiveSolver(t *testing.T) {
	enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
		s := enginetest.Squares(b.Size).Draw(t, "square")
		if !b.Blocked.Has(s) && rapid.Bool().Draw(t, "another queen") {
			b.Queens.Set(s, true) // which may clash
		}
		want := enginetest.Completions(b)
		got, err := solve.Any(t.Context(), b)
		isWanted := slices.ContainsFunc(want, func(p engine.Placement) bool { return slices.Equal(p, got) })
		if len(want) == 0 && !errors.Is(err, solve.ErrNoSolution) || len(want) > 0 && (err != nil || !isWanted) {
			t.Fatalf("got %v, %v; want one of %v", got, err, want)
		}
	})
}

func TestAnyFinishesPartsOfLargeSolutions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(10, engine.MaxSize).Draw(t, "size")
		whole, _ := solve.Repair(t.Context(), size)
		// A solution's columns are 0 to size-1, and so serve as the rows to shuffle.
		rows := rapid.Permutation(whole).Draw(t, "rows")
		for _, queens := range []int{1, size / 3, 2 * size / 3, size} {
			b := engine.Board{Size: size}
			for _, row := range rows[:queens] {
				b.Queens[row] = 1 << whole[row]
			}
			p, err := solve.Any(t.Context(), b)
			if err := errors.Join(err, flaw(p, size)); err != nil || !b.Admits(p) {
				t.Fatalf("with %d queens: got %v, %v", queens, p, err)
			}
			if again, _ := solve.Any(t.Context(), b); !slices.Equal(p, again) {
				t.Fatalf("with %d queens: got %v, then %v", queens, p, again)
			}
		}
	})
}

func TestAnyNamesWhatIsWrongWithABoard(t *testing.T) {
	for want, b := range map[string]engine.Board{
		"size 0":                     {},
		"size 65":                    {Size: 65},
		"row 1, column 5 is outside": {Size: 4, Queens: engine.Squares{1 << 4}},
		"blocked and holds a queen":  {Size: 4, Queens: engine.Squares{1}, Blocked: engine.Squares{1}},
	} {
		if _, err := solve.Any(t.Context(), b); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

var emptyBoardSolvers = []struct {
	name  string
	solve func(context.Context, int) (engine.Placement, error)
}{
	{"Construct", func(_ context.Context, size int) (engine.Placement, error) { return solve.Construct(size) }},
	{"Repair", solve.Repair},
}

func TestEmptyBoards(t *testing.T) {
	sizes := []int{1, 100_000, 100_004, 100_005}
	for size := 4; size <= 400; size++ {
		sizes = append(sizes, size)
	}
	for _, solver := range emptyBoardSolvers {
		t.Run(solver.name, func(t *testing.T) {
			for _, size := range sizes {
				p, err := solver.solve(t.Context(), size)
				if err := errors.Join(err, flaw(p, size)); err != nil {
					t.Fatalf("size %d: %v", size, err)
				}
			}
			for _, size := range []int{2, 3} {
				if _, err := solver.solve(t.Context(), size); !errors.Is(err, solve.ErrNoSolution) {
					t.Errorf("size %d: got %v, want ErrNoSolution", size, err)
				}
			}
			for _, size := range []int{-1, 0, solve.MaxSize + 1} {
				_, err := solver.solve(t.Context(), size)
				if err == nil || !strings.Contains(err.Error(), fmt.Sprint("size ", size)) {
					t.Errorf("size %d: got %v, want an error that names the size", size, err)
				}
			}
		})
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solve.Repair(ctx, 1000); !errors.Is(err, context.Canceled) {
		t.Errorf("Repair: got %v", err)
	}
	if _, err := solve.Any(ctx, engine.Board{Size: 64, Queens: engine.Squares{1}}); !errors.Is(err, context.Canceled) {
		t.Errorf("Any: got %v", err)
	}
}

func BenchmarkHugeBoard(b *testing.B) {
	for _, solver := range emptyBoardSolvers {
		for _, size := range []int{1_000_000, solve.MaxSize} {
			b.Run(fmt.Sprintf("%s/N=%d", solver.name, size), func(b *testing.B) {
				b.ReportAllocs()
				var p engine.Placement
				for b.Loop() {
					p, _ = solver.solve(b.Context(), size)
				}
				if err := flaw(p, size); err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}
