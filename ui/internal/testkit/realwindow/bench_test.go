//go:build linux

package realwindow

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"queens/engine/search"
	"queens/ui/internal/files/store"
)

// Each of these is one long measurement: run them with -benchtime 1x.

// Notches of the speed slider, from where it starts.
const toAHundred, toFlatOut = 7, 28

func (d *desktop) speedUp(notches int) {
	d.keys(slices.Repeat([]string{"equal"}, notches)...)
	d.settle(d.screen, 700*time.Millisecond)
}

func flatOut(b *testing.B, binary string, size int, algorithm search.Algorithm) *desktop {
	d := newDesktop(b)
	d.configure(func(s *store.Settings) { s.ShowsCode, s.Algorithm = true, algorithm })
	d.launch(binary, "--view", "watch", "-n", strconv.Itoa(size))
	d.speedUp(toFlatOut)
	return d
}

// watch keeps the search running, starting it again whenever it ends, and
// returns the frames per second while it ran.
func (d *desktop) watch(length time.Duration) float64 { return d.watchPart(triedCounter, length) }

func (d *desktop) watchPart(part image.Rectangle, length time.Duration) float64 {
	var frames int
	var running time.Duration
	for deadline := time.Now().Add(length); time.Now().Before(deadline); {
		var previous time.Time
		d.keys("p")
		d.changes(part, 400*time.Millisecond, func(at time.Time) bool {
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
var flatOutAlgorithms = map[int]search.Algorithm{8: "brute-force", 14: search.Default, 32: search.Default}

func BenchmarkFrameRate(b *testing.B) {
	binary := build(b, "queens")
	for size, algorithm := range flatOutAlgorithms {
		b.Run(fmt.Sprintf("N=%d", size), func(b *testing.B) {
			b.ReportMetric(flatOut(b, binary, size, algorithm).watch(8*time.Second), "frames/s")
		})
	}
}

// BenchmarkCourse plays at the highest speed at which every part of Watch follows every step.
// It watches them all, as no one part changes with each step.
func BenchmarkCourse(b *testing.B) {
	binary := build(b, "queens")
	sizes := map[search.Algorithm]int{"arc-consistency": 8, "hill-climbing": 16, "annealing": 8, "genetic": 8}
	for a, size := range sizes {
		b.Run(string(a), func(b *testing.B) {
			d := newDesktop(b)
			d.configure(func(s *store.Settings) { s.ShowsCode, s.Algorithm = true, a })
			d.launch(binary, "--view", "watch", "-n", strconv.Itoa(size))
			d.speedUp(toAHundred)
			b.ReportMetric(d.watchPart(wholeWindow, 8*time.Second), "frames/s")
		})
	}
}

// frameRate sends an input again and again, so that a part of the window never
// comes to rest, and returns how often that part changed in a second.
func (d *desktop) frameRate(part image.Rectangle, input string, every time.Duration) float64 {
	const length = 6 * time.Second
	for range length/every + 2 {
		d.send("%s sleep %.3f", input, every.Seconds())
	}
	var first, last time.Time
	frames := -1
	d.changes(part, time.Second, func(at time.Time) bool {
		if frames++; frames == 0 {
			first = at
		}
		last = at
		return at.Sub(first) < length
	})
	return float64(frames) / last.Sub(first).Seconds()
}

func BenchmarkScrolling(b *testing.B) {
	binary := build(b, "queens")
	for name, inOrder := range map[string]bool{"by-pattern": false, "in-order": true} {
		b.Run(name, func(b *testing.B) {
			d := newDesktop(b)
			d.configure(func(s *store.Settings) { s.InOrder = inOrder })
			d.launch(binary, "--view", "solutions", "-n", "12")
			d.point(solutionTiles.Min.Add(image.Pt(200, 200)))
			strip := image.Rectangle{solutionTiles.Min, solutionTiles.Min.Add(image.Pt(300, 150))}
			b.ReportMetric(d.frameRate(strip, "click --delay 0 5", 70*time.Millisecond), "frames/s")
		})
	}
}

func BenchmarkMotion(b *testing.B) {
	binary := build(b, "queens")
	b.Run("turn", func(b *testing.B) {
		d := newDesktop(b)
		d.launch(binary, "--view", "solutions")
		d.point(turnButton)
		b.ReportMetric(d.frameRate(cardBoard, "click --delay 0 1", 350*time.Millisecond), "frames/s")
	})
	b.Run("drop-and-lift", func(b *testing.B) {
		d := newDesktop(b)
		d.launch(binary)
		d.click(square(1, 1)) // and so give the board the focus
		queen := image.Rectangle{square(1, 1).Sub(image.Pt(36, 36)), square(1, 1).Add(image.Pt(36, 36))}
		b.ReportMetric(d.frameRate(queen, "key space", 90*time.Millisecond), "frames/s")
	})
}

// answerTime returns the milliseconds from a key to the last change in a part of the window.
func (d *desktop) answerTime(key string, part image.Rectangle) float64 {
	pressed := time.Now()
	d.send("key --delay 0 %s", key)
	return d.settle(part, 300*time.Millisecond).Sub(pressed).Seconds() * 1000
}

func reportWaits(b *testing.B, waits []float64) {
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2], "median-ms")
	b.ReportMetric(slices.Max(waits), "worst-ms")
}

// BenchmarkSwitchingViews times the first opening of Solutions, and then later switches.
func BenchmarkSwitchingViews(b *testing.B) {
	d := newDesktop(b)
	d.launch(build(b, "queens"))
	middle := image.Rect(400, 300, 900, 500)
	b.ReportMetric(d.answerTime("ctrl+3", middle), "all-92-ms")
	var waits []float64
	for i := range 21 {
		waits = append(waits, d.answerTime(fmt.Sprintf("ctrl+%d", 1+i%3), middle))
	}
	reportWaits(b, waits)
}

// BenchmarkPause times from the key to the button's change on the screen.
func BenchmarkPause(b *testing.B) {
	binary := build(b, "queens")
	for size, algorithm := range flatOutAlgorithms {
		b.Run(fmt.Sprintf("N=%d", size), func(b *testing.B) {
			d := flatOut(b, binary, size, algorithm)
			var waits []float64
			for i := range 21 {
				d.keys("r", "p")
				time.Sleep(time.Duration(250+i) * time.Millisecond)
				waits = append(waits, d.answerTime("p", solveButton))
			}
			reportWaits(b, waits)
		})
	}
}

func BenchmarkEightQueensFlatOut(b *testing.B) {
	d := flatOut(b, build(b, "queens"), 8, search.Default)
	b.ReportMetric(d.answerTime("p", triedCounter), "ms")
}

func BenchmarkMemoryOverAMinute(b *testing.B) {
	binary := build(b, "queens")
	for size, algorithm := range flatOutAlgorithms {
		b.Run(fmt.Sprintf("N=%d", size), func(b *testing.B) {
			d := flatOut(b, binary, size, algorithm)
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
			if name == "queens" { // a field's blinking caret once outlived its dialog
				d.keys("ctrl+n", "Escape", "ctrl+s", "Escape", "ctrl+2", "ctrl+3", "ctrl+1")
				time.Sleep(2 * time.Second)
			}
			before := d.cpuSeconds()
			time.Sleep(length)
			b.ReportMetric(100*(d.cpuSeconds()-before)/length.Seconds(), "%core")
			b.ReportMetric(d.megabytes(), "MB")
		})
	}
}
