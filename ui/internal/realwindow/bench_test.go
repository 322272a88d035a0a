//go:build linux

package realwindow

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"queens/engine/search"
	"queens/ui/internal/store"
)

// Each of these is one long measurement: run them with -benchtime 1x.

func flatOut(b *testing.B, binary string, size int, algorithm search.Algorithm, lesson store.Lesson) *desktop {
	d := newDesktop(b)
	d.configure(func(s *store.Settings) { s.Speed, s.Algorithm, s.Lesson = 0, algorithm, lesson })
	d.launch(binary, "-n", strconv.Itoa(size))
	time.Sleep(2 * time.Second) // the app counts the ways to finish a new board
	return d
}

// watch keeps the search running, starting it again whenever it ends, and
// returns the frames per second while it ran.
func (d *desktop) watch(length time.Duration) float64 {
	var frames int
	var running time.Duration
	for deadline := time.Now().Add(length); time.Now().Before(deadline); {
		var previous time.Time
		d.keys("p")
		d.changes(triedCounter, 400*time.Millisecond, func(at time.Time) bool {
			if !previous.IsZero() {
				frames, running = frames+1, running+at.Sub(previous)
			}
			previous = at
			return at.Before(deadline)
		})
	}
	return float64(frames) / running.Seconds()
}

// The classics finish N=8 within one frame, so brute force stands in for them there.
func BenchmarkFrameRate(b *testing.B) {
	binary := build(b, "queens")
	for _, lesson := range []store.Lesson{store.Code, store.Tree} {
		for _, size := range []int{8, 14, 32} {
			b.Run(fmt.Sprintf("%s/N=%d", lesson, size), func(b *testing.B) {
				algorithm := search.Default
				if size == 8 {
					algorithm = "brute-force"
				}
				b.ReportMetric(flatOut(b, binary, size, algorithm, lesson).watch(8*time.Second), "frames/s")
			})
		}
	}
}

// BenchmarkPause times from the key to the button's change on the screen.
func BenchmarkPause(b *testing.B) {
	binary := build(b, "queens")
	for size, algorithm := range map[int]search.Algorithm{8: "brute-force", 14: search.Default, 32: search.Default} {
		b.Run(fmt.Sprintf("N=%d", size), func(b *testing.B) {
			d := flatOut(b, binary, size, algorithm, store.Code)
			var waits []float64
			for i := range 21 {
				d.keys("r", "p")
				time.Sleep(time.Duration(250+i) * time.Millisecond)
				pressed := time.Now()
				d.keys("p")
				waits = append(waits, d.settle(solveButton, 300*time.Millisecond).Sub(pressed).Seconds()*1000)
			}
			slices.Sort(waits)
			b.ReportMetric(waits[len(waits)/2], "median-ms")
			b.ReportMetric(slices.Max(waits), "worst-ms")
		})
	}
}

func BenchmarkEightQueensFlatOut(b *testing.B) {
	d := flatOut(b, build(b, "queens"), 8, search.Default, store.Code)
	pressed := time.Now()
	d.keys("p")
	b.ReportMetric(d.settle(solutionList, time.Second).Sub(pressed).Seconds()*1000, "ms")
}

func BenchmarkMemoryOverAMinute(b *testing.B) {
	binary := build(b, "queens")
	for size, algorithm := range map[int]search.Algorithm{8: "brute-force", 14: search.Default, 32: search.Default} {
		b.Run(fmt.Sprintf("N=%d", size), func(b *testing.B) {
			d := flatOut(b, binary, size, algorithm, store.Code)
			watched := 0
			for _, seconds := range []int{20, 30, 30} {
				d.watch(time.Duration(seconds) * time.Second)
				watched += seconds
				b.ReportMetric(d.megabytes(), fmt.Sprintf("MB-at-%ds", watched))
				d.keys("p")
			}
		})
	}
}

func BenchmarkIdle(b *testing.B) {
	const length = 30 * time.Second
	for name, pkg := range map[string]string{"queens": "queens", "empty-window": "./testdata/empty"} {
		b.Run(name, func(b *testing.B) {
			d := newDesktop(b)
			d.launch(build(b, pkg))
			time.Sleep(2 * time.Second)
			before := d.cpuSeconds()
			time.Sleep(length)
			b.ReportMetric(100*(d.cpuSeconds()-before)/length.Seconds(), "%core")
			b.ReportMetric(d.megabytes(), "MB")
		})
	}
}
