package playback

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/search"
)

func explore(tb testing.TB, a search.Algorithm, board engine.Board, steps int64) *history {
	tb.Helper()
	h := newHistory(a.On(board))
	tb.Cleanup(h.search.Close)
	h.seek(steps)
	return h
}

func TestSeekingEqualsRunningFromTheStart(t *testing.T) {
	constrained := engine.Placement{-1, -1, -1, 5, -1, -1, -1, -1, -1, -1, -1}.Board()
	constrained.Blocked.Set(engine.Square{Row: 1, Col: 0}, true)
	constrained.Blocked.Set(engine.Square{Row: 1, Col: 10}, true)
	for _, a := range search.Algorithms() {
		for _, board := range []engine.Board{{Size: 3}, {Size: 8}, {Size: 30}, constrained} {
			h := explore(t, a, board, 40_000)
			// Both ends, 60 steps between them, and each that has a checkpoint.
			steps := []int64{0, h.step()}
			for i := range int64(60) {
				steps = append(steps, (i+1)*h.step()/61)
			}
			for _, checkpoint := range h.checkpoints {
				steps = append(steps, checkpoint.Counters().Steps)
			}
			slices.Sort(steps)

			plain, _ := search.Start(a.On(board))
			want := map[int64]search.Frame{}
			for _, step := range steps {
				if step > plain.Counters().Steps {
					plain.Advance(search.Until{Steps: step})
				}
				want[step] = plain.Frame()
			}
			plain.Close()

			for _, step := range rapid.Permutation(steps).Example(board.Size) {
				if h.seek(step); !reflect.DeepEqual(h.search.Frame(), want[step]) {
					t.Fatalf("%s, N=%d, step %d:\n got %+v\nwant %+v",
						a, board.Size, step, h.search.Frame().State, want[step].State)
				}
			}
		}
	}
}

func TestALongRunKeepsABoundedHistory(t *testing.T) {
	h := explore(t, "bitmask", engine.Board{Size: 13}, 5_000_000)
	if len(h.checkpoints) > maxCheckpoints || h.spacing == firstSpacing {
		t.Errorf("%d checkpoints, %d steps apart", len(h.checkpoints), h.spacing)
	}
	if h.explored.Solutions <= MaxKept || len(h.finds) != MaxKept || len(h.ticks) > 2*tickResolution {
		t.Errorf("%d solutions, %d kept, %d ticks", h.explored.Solutions, len(h.finds), len(h.ticks))
	}
	want := h.search.Frame()
	h.seek(1_234_567)
	if h.seek(5_000_000); !reflect.DeepEqual(h.search.Frame(), want) {
		t.Error("going back and forth over thinned checkpoints changed the frame")
	}
}

func BenchmarkSeek(b *testing.B) {
	for name, size := range map[string]int{"N=8": 8, "N=13": 13} {
		b.Run(name, func(b *testing.B) {
			seekAtRandom(b, explore(b, search.Default, engine.Board{Size: size}, 1<<62))
		})
	}
}

func BenchmarkHistoryAfterABillionSteps(b *testing.B) {
	for name, size := range map[string]int{"N=16": 16, "N=64": 64} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before := heap()
				h := explore(b, "bitmask", engine.Board{Size: size}, 1e9)
				b.ReportMetric(heap()-before, "MB")
				runtime.KeepAlive(h)
			}
		})
	}
}

// BenchmarkSeekInAWalk uses boards on which the search cannot succeed.
func BenchmarkSeekInAWalk(b *testing.B) {
	for _, a := range []search.Algorithm{"hill-climbing", "genetic"} {
		for _, size := range []int{8, 64} {
			b.Run(fmt.Sprint(a, "/N=", size), func(b *testing.B) {
				board, setup := engine.Board{Size: size}, a.Setup()
				for row := range size {
					board.Blocked[row] = 1
				}
				setup.Set(search.Restarts, 1e6)
				setup.Set(search.Sideways, 10)
				setup.Set(search.Population, 2000)
				before := heap()
				h := newHistory(search.Task{Algorithm: a, Problem: board, Setup: setup})
				defer h.search.Close()
				if h.seek(1e7); h.step() != 1e7 {
					b.Fatalf("it ended at step %d", h.step())
				}
				held := heap() - before
				seekAtRandom(b, h)
				b.ReportMetric(held, "MB")
			})
		}
	}
}

func seekAtRandom(b *testing.B, h *history) {
	random := rand.New(rand.NewPCG(5, 6))
	var worst time.Duration
	for b.Loop() {
		began := time.Now()
		h.seek(random.Int64N(h.explored.Steps))
		h.search.Frame()
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
