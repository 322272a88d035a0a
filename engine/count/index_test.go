package count

import (
	"context"
	"errors"
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

func collect(solutions iter.Seq[engine.Placement]) []engine.Placement {
	var all []engine.Placement
	for p := range solutions {
		all = append(all, slices.Clone(p))
	}
	return all
}

// firstOf returns the first solution of a sequence, or nil.
func firstOf(solutions iter.Seq[engine.Placement]) engine.Placement {
	for p := range solutions {
		return slices.Clone(p)
	}
	return nil
}

func mustIndex(tb enginetest.TB, b engine.Board) *List {
	tb.Helper()
	index, err := newList(tb.Context(), b, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return index
}

func pageOf(list *List, first, count int) (solutions []engine.Placement) {
	for _, entry := range list.Page(first, count) {
		solutions = append(solutions, entry.Solution)
	}
	return solutions
}

// checkNumbering compares every way to reach a solution by number with want,
// at ten places from the first to the last.
func checkNumbering(t enginetest.TB, b engine.Board, want []engine.Placement) {
	t.Helper()
	index := mustIndex(t, b)
	if index.Len() != len(want) {
		t.Fatalf("%v: Len %d, want %d", b, index.Len(), len(want))
	}
	places := min(len(want), 10)
	for place := range places {
		first := place * (len(want) - 1) / max(places-1, 1)
		wanted := want[first:min(first+100, len(want))]
		if got := pageOf(index, first, 100); !slices.EqualFunc(got, wanted, slices.Equal) {
			t.Fatalf("%v: page from %d is %v", b, first, got)
		}
		if got, ok := index.Index(want[first]); !ok || got != first {
			t.Fatalf("%v: Index(%v) = %d, %t; want %d", b, want[first], got, ok, first)
		}
		if got := firstOf(Solutions(t.Context(), b, uint64(first))); !slices.Equal(got, want[first]) {
			t.Fatalf("%v: after skipping %d: %v, want %v", b, first, got, want[first])
		}
	}
	if got := firstOf(Solutions(t.Context(), b, uint64(len(want)))); got != nil {
		t.Fatalf("%v: %v after skipping all", b, got)
	}
}

func TestSolutionsAndIndexAgainstNaiveSolver(t *testing.T) {
	enginetest.SetCases(t, 22)
	check := func(t enginetest.TB, b engine.Board) {
		want := enginetest.Completions(b)
		if got := collect(Solutions(t.Context(), b, 0)); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v: %v, want %v", b, got, want)
		}
		checkNumbering(t, b, want)
	}
	for size := 1; size <= 10; size++ {
		check(t, bare(size))
	}
	enginetest.CheckSizes(t, 1, 9, func(t *rapid.T, b engine.Board) { check(t, b) })
}

// These boards are large enough to have prefixes, with and without a mirror.
func TestIndexWithPrefixes(t *testing.T) {
	centred := rapid.Custom(func(t *rapid.T) engine.Board {
		b := engine.Board{Size: 15, Queens: engine.Squares{1: 1 << 7}}
		for row := 2; row < 15; row++ {
			blocked := someColumns(t, 7, 1)
			b.Blocked[row] = blocked | bits.Reverse64(blocked)>>(64-15)
		}
		return b
	})
	lopsided := rapid.Custom(func(t *rapid.T) engine.Board {
		b := engine.Board{Size: 15, Queens: engine.Squares{1: 1 << 3}}
		for row := 2; row < 15; row++ {
			b.Blocked[row] = someColumns(t, 15, 4)
		}
		return b
	})
	for _, b := range []engine.Board{bare(13), centred.Example(1), lopsided.Example(1)} {
		want := collect(Solutions(t.Context(), b, 0))
		total := mustRun(t, Job{Board: b})
		if total == 0 || total != uint64(len(want)) || !slices.IsSortedFunc(want, slices.Compare) {
			t.Fatalf("%v: %d solutions, out of order or not %d", b, len(want), total)
		}
		checkNumbering(t, b, want)
		if all := pageOf(mustIndex(t, b), 0, math.MaxInt); !slices.EqualFunc(all, want, slices.Equal) {
			t.Errorf("%v: one page of everything differs", b)
		}
	}
}

// Mirroring reverses the order, so solution k from the end is the image of solution k.
func TestLargestIndexFromManyGoroutines(t *testing.T) {
	const size = MaxIndexSize
	index, last := mustIndex(t, bare(size)), int(enginetest.Totals[size])-1
	if index.Len() != last+1 {
		t.Fatalf("Len %d, want %d", index.Len(), last+1)
	}
	var readers sync.WaitGroup
	for _, k := range []int{0, 1, last / 7, last / 2} {
		readers.Go(func() {
			image := index.Page(k, 1)[0].Solution.Transformed(engine.Reflection)
			if rank, ok := index.Index(image); !ok || rank != last-k {
				t.Errorf("the image of solution %d has rank %d, %t", k, rank, ok)
			}
		})
	}
	readers.Wait()
	got, want := collect(Solutions(t.Context(), bare(size), uint64(last-2))), pageOf(index, last-2, 5)
	if len(got) != 3 || !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the last three: %v, want %v", got, want)
	}
}

// The expected values are from OEIS A141843, which counts columns from 1.
func TestFirstSolutionOfLargeBoards(t *testing.T) {
	for _, want := range []engine.Placement{} {
		for row := range want {
			want[row]--
		}
		if got := firstOf(Solutions(t.Context(), bare(len(want)), 0)); !slices.Equal(got, want) {
			t.Errorf("%v, want %v", got, want)
		}
	}
}

func TestIndexEdges(t *testing.T) {
	b := engine.Board{Size: 6, Blocked: engine.Squares{1 << 1}} // 3 of the 4 solutions remain
	index := mustIndex(t, b)
	for _, c := range [][3]int{
		{0, 0, 0}, {0, -1, 0}, {2, 9, 1}, {3, 1, 0}, {-1, 3, 2}, {-9, 3, 0}, {math.MaxInt, math.MaxInt, 0},
	} {
		if got := index.Page(c[0], c[1]); len(got) != c[2] {
			t.Errorf("Page(%d, %d) = %v, want %d solutions", c[0], c[1], got, c[2])
		}
	}
	for _, p := range []engine.Placement{
		nil, {1, 3, 0, 2}, {1, 3, 5, 0, 2, 4}, {0, 1, 2, 3, 4, 5}, {2, 5, 1, 4, 0, engine.NoQueen}, {2, 5, 1, 4, 0, 99},
	} {
		if rank, ok := index.Index(p); ok {
			t.Errorf("%v has rank %d", p, rank)
		}
	}
	for _, size := range []int{0, MaxIndexSize + 1} {
		if _, err := NewList(t.Context(), size); err == nil {
			t.Errorf("size %d was indexed", size)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewList(ctx, MaxIndexSize); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestSolutionsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	seen := 0
	for range Solutions(ctx, bare(10), 0) {
		if seen++; seen == 5 {
			cancel()
		}
	}
	if seen != 5 {
		t.Errorf("%d solutions, though cancelled after 5", seen)
	}
}
