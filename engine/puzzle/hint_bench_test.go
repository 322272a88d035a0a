package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"queens/engine"
)

// reportTimes reports the median, the 99th percentile and the worst of the times.
func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for unit, percent := range map[string]int{"p50-ms": 50, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, unit)
	}
	b.ReportMetric(0, "ns/op") // it would include making the positions
}

// The target is 16 ms up to N=12. One blocked corner is about the worst case: it
// spoils the symmetry and removes almost nothing. From N=15 the budget ends the count.
func BenchmarkWaysToFinish(b *testing.B) {
	for _, size := range []int{8, 12, 14, 16, 64} {
		for corners, name := range []string{"empty", "corner-blocked"} {
			board := engine.Board{Size: size}
			board.Blocked[size-1] = uint64(corners)
			b.Run(fmt.Sprintf("N=%d/%s", size, name), func(b *testing.B) {
				var last Outlook
				for b.Loop() {
					Assess(b.Context(), board, func(o Outlook) { last = o })
				}
				b.ReportMetric(float64(last.Ways), "ways")
			})
		}
	}
}

// The target is a first answer within 200 ms for 99% of random legal positions.
// Each round tries every number of queens.
func BenchmarkFinishable(b *testing.B) {
	const patience = 2 * time.Second
	for _, size := range []int{16, 32, 48, 64} {
		b.Run(fmt.Sprint("N=", size), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			for b.Loop() {
				board := engine.Board{Size: size}
				for range size {
					addLegalQueens(random.IntN, &board, 1)
					ctx, cancel := context.WithTimeout(b.Context(), patience)
					start := time.Now()
					Assess(ctx, board, func(Outlook) { cancel() })
					times = append(times, time.Since(start))
					cancel()
				}
			}
			reportTimes(b, times)
			b.ReportMetric(float64(len(times)), "positions")
		})
	}
}

// The positions are those of a player who went on until no square was free.
func BenchmarkLift(b *testing.B) {
	for _, size := range []int{8, 12, 16, 24, 32, 64} {
		b.Run(fmt.Sprint("N=", size), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			lifts, proved := 0, 0
			for b.Loop() {
				board := engine.Board{Size: size}
				addLegalQueens(random.IntN, &board, size-1)
				start := time.Now()
				if board.Queens.Len() == size-1 && FindDeadEnd(board) == nil {
					continue // the last queen has a square
				}
				lift, isSmallest, err := queensToLift(b.Context(), &board, &engine.Squares{})
				if err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(start))
				if lifts += len(lift); isSmallest {
					proved++
				}
			}
			reportTimes(b, times)
			b.ReportMetric(float64(lifts)/float64(b.N), "lifts")
			b.ReportMetric(100*float64(proved)/float64(b.N), "%smallest")
		})
	}
}
