package puzzle_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/puzzle"
)

// specs lists every size and level with each of the seeds.
func specs(seeds ...puzzle.Seed) (all []puzzle.Spec) {
	for size := puzzle.MinSize; size <= puzzle.MaxSize; size++ {
		for _, level := range puzzle.Levels() {
			for _, seed := range seeds {
				all = append(all, puzzle.Spec{Size: size, Level: level, Seed: seed})
			}
		}
	}
	return all
}

func mustMake(tb testing.TB, spec puzzle.Spec) engine.Board {
	tb.Helper()
	b, err := puzzle.New(tb.Context(), spec)
	if err != nil {
		tb.Fatalf("%+v: %v", spec, err)
	}
	return b
}

// draw returns the rows of the board, separated by spaces.
func draw(b engine.Board) string {
	rows := make([]string, b.Size)
	for row := range rows {
		for col := range b.Size {
			rows[row] += string(".Q#"[b.Queens[row]>>col&1+b.Blocked[row]>>col&1*2])
		}
	}
	return strings.Join(rows, " ")
}

func TestPuzzlesHaveOneCompletionAndTheirLevel(t *testing.T) {
	for _, spec := range specs(0, 1, 2, 3, 4, math.MaxUint32) {
		b := mustMake(t, spec)
		if got := grade(b); got != spec.Level {
			t.Errorf("%+v is graded %q: %s", spec, got, draw(b))
		}
		if b.Size != spec.Size || 2*b.Queens.Len() >= b.Size || 4*b.Blocked.Len() > b.Size*b.Size {
			t.Errorf("%+v gives too much away: %s", spec, draw(b))
		}
		// Blocking what the queens attack changes nothing, but speeds up the naive solver.
		for row, cols := range b.Attacked() {
			b.Blocked[row] |= cols
		}
		if got := enginetest.Completions(b); len(got) != 1 {
			t.Errorf("%+v has %d completions", spec, len(got))
		}
	}
}

// People share puzzles by their seed. If this test fails, mend the generator,
// not the test.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	for level, want := range map[puzzle.Level]string{
		puzzle.Easy:   "........ ........ ........ ........ ........ ....Q... ......Q. Q.......",
		puzzle.Medium: "#....... ........ ........ #....... #....... .......Q .....Q.. #..#....",
		puzzle.Hard:   "........ ...##... ...#.... ........ ..Q..... ......#. .......# .......#",
	} {
		if got := draw(mustMake(t, puzzle.Spec{Size: 8, Level: level, Seed: 1})); got != want {
			t.Errorf("%s: got %q, want %q", level, got, want)
		}
	}
	// The digests are of what the first release prints.
	for want, seeds := range map[string][]puzzle.Seed{
		"101bade4dc33bf73c26f8972d6b6e6f82ebbdf5bf7f5657d064aadcf4211790a": {0, 1, 1850, 123_456, math.MaxUint32},
		"16e394906a36f30d94f87bde9f2ed024b8c20756d7ed23fabd22a5d0901a9734": {
			100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119,
		},
	} {
		digest := sha256.New()
		for _, spec := range specs(seeds...) {
			fmt.Fprintln(digest, draw(mustMake(t, spec)))
		}
		if got := fmt.Sprintf("%x", digest.Sum(nil)); got != want {
			t.Errorf("digest of the seeds %v: got %q, want %q", seeds, got, want)
		}
	}
}

func TestSeedsGiveDifferentPuzzles(t *testing.T) {
	for _, level := range puzzle.Levels() {
		seen := map[engine.Board]bool{}
		for seed := range puzzle.Seed(50) {
			seen[mustMake(t, puzzle.Spec{Size: 8, Level: level, Seed: seed})] = true
		}
		if len(seen) < 45 {
			t.Errorf("%s: 50 seeds give %d puzzles", level, len(seen))
		}
	}
}

func TestNewReportsErrors(t *testing.T) {
	for want, spec := range map[string]puzzle.Spec{
		"size 4":         {Size: 4, Level: puzzle.Easy},
		"size 17":        {Size: 17, Level: puzzle.Easy},
		`level "expert"`: {Size: 8, Level: "expert"},
	} {
		if _, err := puzzle.New(t.Context(), spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want an error with %s", spec, err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := puzzle.New(ctx, puzzle.Spec{Size: 8, Level: puzzle.Hard}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: got %v", err)
	}
}

// The two completions are from CSPLib problem 079.
func TestNauck(t *testing.T) {
	var got []string
	for _, p := range enginetest.Completions(puzzle.Nauck()) {
		names := make([]string, len(p))
		for row, col := range p {
			names[col] = fmt.Sprintf("%c%d", 'a'+col, len(p)-row)
		}
		got = append(got, strings.Join(names, " "))
	}
	slices.Sort(got)
	if want := []string{"a6 b4 c1 d5 e8 f2 g7 h3", "a7 b4 c2 d5 e8 f1 g3 h6"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The target is 1 s at worst. Each round makes every size and level with a new seed.
func BenchmarkNew(b *testing.B) {
	var worst time.Duration
	for seed := puzzle.Seed(0); b.Loop(); seed++ {
		for _, spec := range specs(seed) {
			start := time.Now()
			mustMake(b, spec)
			worst = max(worst, time.Since(start))
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
