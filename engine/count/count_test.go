package count

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

// forEachKernel runs test for each kernel, and skips those that the processor lacks.
func forEachKernel(t *testing.T, test func(t *testing.T, k Kernel)) {
	for _, k := range []Kernel{AVX512, AVX2, NEON, Portable} {
		t.Run(k.String(), func(t *testing.T) {
			if k != Portable && vectorStep(k) == nil {
				t.Skip("this processor lacks the instructions")
			}
			test(t, k)
		})
	}
}

func mustRun(tb enginetest.TB, job Job) uint64 {
	tb.Helper()
	count, err := Run(tb.Context(), job, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return count
}

func bare(size int) engine.Board { return engine.Board{Size: size} }

// plantedBoards generates boards of any size with few completions: a known
// solution, of which all but the given number of rows keep their queen, amid
// blocked squares. The size must be even and not 2 more than a multiple of 6.
func plantedBoards(size, open int) *rapid.Generator[engine.Board] {
	rows := make([]int, size)
	for row := range rows {
		rows[row] = row
	}
	return rapid.Custom(func(t *rapid.T) engine.Board {
		b := bare(size)
		for i, row := range rapid.Permutation(rows).Draw(t, "rows") {
			planted := uint64(1) << ((2*row + 1) % (size + 1))
			if i >= open {
				b.Queens[row] = planted
			} else {
				b.Blocked[row] = someColumns(t, size, size/8) &^ planted
			}
		}
		return b
	})
}

// someColumns draws a mask of so many columns. A mask drawn as a number would
// seldom reach the high ones.
func someColumns(t *rapid.T, size, columns int) (mask uint64) {
	distinct := rapid.SliceOfNDistinct(rapid.IntRange(0, size-1), columns, columns, rapid.ID)
	for _, col := range distinct.Draw(t, "columns") {
		mask |= 1 << col
	}
	return mask
}

// naiveCompletions lists a large board's completions, in ascending order. Unlike
// enginetest.Completions it looks at the given queens from the start.
func naiveCompletions(b engine.Board) []engine.Placement {
	for queen := range b.Queens.All() {
		for row := range b.Size {
			for col := range b.Size {
				if s := (engine.Square{Row: row, Col: col}); queen.Attacks(s) {
					b.Blocked.Set(s, true)
				}
			}
		}
	}
	return enginetest.Completions(b)
}

func TestPublishedCounts(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		largest := 16
		if testing.Short() { // under an emulator
			largest = 14
		}
		if k == Portable {
			largest = min(largest, largestPortable)
		}
		for size := 1; size <= largest; size++ {
			if got := mustRun(t, Job{Board: bare(size), Kernel: k}); got != enginetest.Totals[size] {
				t.Errorf("size %d: total %d, want %d", size, got, enginetest.Totals[size])
			}
			if got := mustRun(t, Job{Board: bare(size), Kernel: k, Unique: true}); got != enginetest.Distinct[size] {
				t.Errorf("size %d: distinct %d, want %d", size, got, enginetest.Distinct[size])
			}
		}
	})
}

func TestClasses(t *testing.T) {
	for size := 1; size < len(enginetest.Totals); size++ {
		got, err := Classes(t.Context(), size, enginetest.Totals[size])
		if err != nil || got != enginetest.Distinct[size] {
			t.Errorf("size %d: %d, %v; want %d", size, got, err, enginetest.Distinct[size])
		}
	}
	if _, err := Classes(t.Context(), 8, 93); err == nil {
		t.Error("a total that cannot be right was accepted")
	}
}

func TestPublished(t *testing.T) {
	for size := 1; size < len(enginetest.Totals); size++ {
		if got, ok := Published(size); !ok || got != enginetest.Totals[size] {
			t.Errorf("size %d: %d, %t", size, got, ok)
		}
	}
	for _, size := range []int{-1, 0, MaxSize + 1} {
		if _, ok := Published(size); ok {
			t.Errorf("size %d has a published total", size)
		}
	}
}

func TestRandomBoardsAgainstNaiveSolver(t *testing.T) {
	enginetest.SetCases(t, 34)
	forEachKernel(t, func(t *testing.T, k Kernel) {
		enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) {
			completions := enginetest.Completions(b)
			classes := map[[engine.MaxSize]engine.Column]bool{}
			for _, p := range completions {
				var smallest [engine.MaxSize]engine.Column
				var images []engine.Placement
				for sym := range engine.SymmetryCount {
					images = append(images, p.Transformed(sym))
				}
				copy(smallest[:], slices.MinFunc(images, slices.Compare))
				classes[smallest] = true
			}
			if got := mustRun(t, Job{Board: b, Kernel: k}); got != uint64(len(completions)) {
				t.Fatalf("%v: total %d, want %d", b, got, len(completions))
			}
			if got := mustRun(t, Job{Board: b, Kernel: k, Unique: true}); got != uint64(len(classes)) {
				t.Fatalf("%v: distinct %d, want %d", b, got, len(classes))
			}
		})
	})
}

// The sizes lie on both sides of the kernels' width, and at the engine's limit.
func TestWideBoardsAgainstNaiveSolver(t *testing.T) {
	for _, size := range []int{28, 30, 34, 48, 64} {
		b := plantedBoards(size, 14).Example(size)
		want := naiveCompletions(b)
		if len(want) == 0 {
			t.Fatalf("size %d: the planted solution is none", size)
		}
		forEachKernel(t, func(t *testing.T, k Kernel) {
			if got := mustRun(t, Job{Board: b, Kernel: k}); got != uint64(len(want)) {
				t.Errorf("size %d: %d, want %d", size, got, len(want))
			}
		})
		if got := collect(Solutions(t.Context(), b, 0)); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("size %d: solutions %v, want %v", size, got, want)
		}
	}
}

// Each solution has one queen in a given row, so the counts through its squares add up.
func TestCountsThroughARowAddUp(t *testing.T) {
	const size = 13
	var total uint64
	for col := range size {
		b := bare(size)
		b.Queens.Set(engine.Square{Row: 5, Col: col}, true)
		total += mustRun(t, Job{Board: b})
	}
	if total != enginetest.Totals[size] {
		t.Errorf("%d, want %d", total, enginetest.Totals[size])
	}
}

func TestClashingQueensHaveNoCompletion(t *testing.T) {
	for _, size := range []int{8, 64} {
		for _, second := range []engine.Square{{Row: 2, Col: 6}, {Row: 7, Col: 3}, {Row: 5, Col: 6}, {Row: 4, Col: 1}} {
			b := bare(size)
			b.Queens.Set(engine.Square{Row: 2, Col: 3}, true)
			b.Queens.Set(second, true)
			got, listed := mustRun(t, Job{Board: b}), collect(Solutions(t.Context(), b, 0))
			if got != 0 || len(listed) != 0 {
				t.Errorf("size %d, second queen on %v: counted %d, listed %d", size, second, got, len(listed))
			}
		}
	}
}

func TestBadJobs(t *testing.T) {
	for name, job := range map[string]Job{
		"no size":          {},
		"bare and too big": {Board: bare(MaxSize + 1)},
		"too big":          {Board: engine.Board{Size: engine.MaxSize + 1, Queens: engine.Squares{1}}},
		"negative threads": {Board: bare(8), Threads: -1},
		"part 0":           {Board: bare(8), Parts: 2},
		"part 3 of 2":      {Board: bare(8), Part: 3, Parts: 2},
		"unknown kernel":   {Board: bare(8), Kernel: NEON + 1},
	} {
		if count, err := Run(t.Context(), job, nil); err == nil {
			t.Errorf("%s: counted %d", name, count)
		}
	}
}

// None of these could finish, so returning at all shows that they heed ctx.
func TestCancellingEndsEndlessWork(t *testing.T) {
	wide := engine.Board{Size: 64, Queens: engine.Squares{1}}
	run := func(job Job) func(context.Context) error {
		return func(ctx context.Context) error { _, err := Run(ctx, job, nil); return err }
	}
	before := runtime.NumGoroutine()
	for name, work := range map[string]func(context.Context) error{
		"bare":        run(Job{Board: bare(MaxSize)}),
		"one queen":   run(Job{Board: engine.Board{Size: 24, Queens: engine.Squares{1}}}),
		"wide":        run(Job{Board: wide}),
		"wide unique": run(Job{Board: wide, Unique: true}),
		"classes":     func(ctx context.Context) error { _, err := Classes(ctx, MaxSize, 0); return err },
		"skipping": func(ctx context.Context) error {
			for range Solutions(ctx, bare(24), 1<<62) {
				return errors.New("yielded a solution")
			}
			return ctx.Err()
		},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 150*time.Millisecond)
		if err := work(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: %v", name, err)
		}
		cancel()
	}
	for tries := 0; runtime.NumGoroutine() > before; tries++ {
		if tries == 1000 {
			t.Fatalf("%d goroutines, up from %d", runtime.NumGoroutine(), before)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func TestProgressRisesToOne(t *testing.T) {
	var reports []Progress
	job := Job{Board: bare(min(14, largestPortable)), Kernel: Portable}
	if _, err := Run(t.Context(), job, func(p Progress) { reports = append(reports, p) }); err != nil {
		t.Fatal(err)
	}
	for i := 1; i < len(reports); i++ {
		if reports[i].Fraction < reports[i-1].Fraction {
			t.Errorf("went back from %v to %v", reports[i-1], reports[i])
		}
	}
	if last := reports[len(reports)-1]; last.Fraction != 1 || last.Left != 0 {
		t.Errorf("last report: %+v", last)
	}
}

func TestTimeLeft(t *testing.T) {
	for _, c := range []struct {
		timed, remaining uint64
		want             time.Duration
	}{{0, 1, 0}, {3, 1000, 0}, {100, 300, 3 * time.Second}, {2, 1, time.Second / 2}, {16, 1 << 60, 1<<63 - 1}} {
		if got := timeLeft(time.Second, c.timed, c.remaining); got != c.want {
			t.Errorf("%d tasks in a second, %d to go: %v, want %v", c.timed, c.remaining, got, c.want)
		}
	}
}
