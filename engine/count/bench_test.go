package count

import (
	"context"
	"flag"
	"math/rand/v2"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"queens/engine"
)

var benchSize = flag.Int("size", 17, "the board size for BenchmarkKernels")

// BenchmarkKernels times the baseline and then each kernel on all cores, and
// reports how many times as fast each is. Last comes the gain from threads.
func BenchmarkKernels(b *testing.B) {
	want, _ := Published(*benchSize)
	measure := func(b *testing.B, count func() uint64) float64 {
		for b.Loop() {
			if got := count(); got != want {
				b.Fatalf("%d, want %d", got, want)
			}
		}
		return b.Elapsed().Seconds() / float64(b.N)
	}
	run := func(b *testing.B, k Kernel, threads int) float64 {
		job := Job{Board: bare(*benchSize), Kernel: k, Threads: threads}
		return measure(b, func() uint64 { return mustRun(b, job) })
	}

	var baseline, oneThread float64
	b.Run("baseline", func(b *testing.B) {
		baseline = measure(b, func() uint64 { return baselineCount(*benchSize) })
	})
	for _, k := range []Kernel{Portable, NEON, AVX2, AVX512} {
		b.Run(k.String(), func(b *testing.B) {
			if _, err := k.stepper(); err != nil {
				b.Skip(err)
			}
			reportRatio(b, baseline, run(b, k, 0), "x-baseline")
		})
	}
	b.Run("one-thread", func(b *testing.B) { oneThread = run(b, Auto, 1) })
	b.Run("two-threads", func(b *testing.B) { reportRatio(b, oneThread, run(b, Auto, 2), "x-one-thread") })
}

func reportRatio(b *testing.B, reference, seconds float64, unit string) {
	if reference > 0 { // -bench may have left it out
		b.ReportMetric(reference/seconds, unit)
	}
}

// baselineCount is the usual fast counter: a recursive search with three masks
// and mirror symmetry, its first two rows shared out among all cores.
func baselineCount(size int) uint64 {
	full := uint32(1)<<size - 1
	var (
		total   atomic.Uint64
		next    atomic.Int64
		threads sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		threads.Go(func() {
			for task := int(next.Add(1) - 1); task < (size+1)/2*size; task = int(next.Add(1) - 1) {
				first, second := uint32(1)<<(task/size), uint32(1)<<(task%size)
				inMiddle := 2*(task/size) == size-1
				if second&(first|first<<1|first>>1) == 0 && (!inMiddle || second < first) {
					total.Add(2 * baselineSearch(full, first|second, first<<2|second<<1, first>>2|second>>1))
				}
			}
		})
	}
	threads.Wait()
	return total.Load()
}

func baselineSearch(full, cols, rising, falling uint32) uint64 {
	if cols == full {
		return 1
	}
	var total uint64
	for free := full &^ (cols | rising | falling); free != 0; free &= free - 1 {
		queen := free & -free
		total += baselineSearch(full, cols|queen, (rising|queen)<<1, (falling|queen)>>1)
	}
	return total
}

// BenchmarkUniqueFrom times the total and the distinct count of a few kinds of board.
func BenchmarkUniqueFrom(b *testing.B) {
	const size = 16
	scattered, random := bare(size), rand.New(rand.NewPCG(7, 6))
	for range size {
		scattered.Blocked[random.IntN(size)] |= 1 << random.IntN(size)
	}
	for _, c := range []struct {
		name  string
		board engine.Board
	}{
		{"one-queen", engine.Board{Size: size, Queens: engine.Squares{3: 1 << 5}}},
		{"one-blocked", engine.Board{Size: size, Blocked: engine.Squares{3: 1 << 5}}},
		{"scattered", scattered},
	} {
		for _, unique := range []bool{false, true} {
			b.Run(c.name+"/unique="+strconv.FormatBool(unique), func(b *testing.B) {
				for b.Loop() {
					mustRun(b, Job{Board: c.board, Unique: unique})
				}
			})
		}
	}
}

func BenchmarkSmallJobs(b *testing.B) {
	for _, c := range []struct {
		name  string
		board engine.Board
	}{
		{"bare-8", bare(8)},
		{"bare-12", bare(12)},
		{"one-queen-12", engine.Board{Size: 12, Queens: engine.Squares{4: 1 << 3}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				mustRun(b, Job{Board: c.board})
			}
		})
	}
}

// BenchmarkCancel reports the longest wait for the largest count to stop, at
// moments from its planning to well into its search.
func BenchmarkCancel(b *testing.B) {
	var worst time.Duration
	for b.Loop() {
		for delay := time.Millisecond; delay < time.Second/2; delay *= 4 {
			deadline := time.Now().Add(delay)
			ctx, cancel := context.WithDeadline(b.Context(), deadline)
			_, err := Run(ctx, Job{Board: bare(MaxSize)}, nil)
			worst = max(worst, time.Since(deadline))
			cancel()
			if err == nil {
				b.Fatal("finished")
			}
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func BenchmarkSolutions14(b *testing.B) {
	want, _ := Published(14)
	for b.Loop() {
		var seen uint64
		for range Solutions(b.Context(), bare(14), 0) {
			seen++
		}
		if seen != want {
			b.Fatalf("%d, want %d", seen, want)
		}
	}
}

func BenchmarkIndex(b *testing.B) {
	for _, size := range []int{8, MaxIndexSize} {
		b.Run("build-"+strconv.Itoa(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustIndex(b, bare(size))
			}
		})
	}
	index := mustIndex(b, bare(MaxIndexSize))
	b.Run("page-of-100", func(b *testing.B) { benchmarkPages(b, index) })
	b.Run("page-of-100-rare", func(b *testing.B) {
		// Narrow last rows make solutions rare, but leave the search above them large.
		narrow := bare(MaxIndexSize)
		for i := range 6 {
			narrow.Blocked[MaxIndexSize-1-i] = engine.FullRow(MaxIndexSize) &^ (0x0101 << (3 * i % 8))
		}
		benchmarkPages(b, mustIndex(b, narrow))
	})
	for _, size := range []int{10, 12, 13, MaxIndexSize} {
		b.Run("rank-"+strconv.Itoa(size), func(b *testing.B) {
			index := mustIndex(b, bare(size))
			page := pageOf(index, index.Len()/3, 400)
			for i := 0; b.Loop(); i++ {
				index.Index(page[i%len(page)])
			}
		})
	}
}

func benchmarkPages(b *testing.B, index *List) {
	random := rand.New(rand.NewPCG(6, 6))
	var worst time.Duration
	for b.Loop() {
		start := time.Now()
		index.Page(random.IntN(index.Len()), 100)
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
