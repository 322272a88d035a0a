package play

import (
	"context"
	"math"
	"slices"

	"queens/engine"
	"queens/engine/catalog"
	"queens/engine/count"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// mostSlots is the number of patterns of N=8, the last size with a slot for each.
const mostSlots = 12

// An album is the collection at one size.
type album struct {
	size int
	// found is nil when it must be read from the collection again.
	found []progress.Find
	// total is the number of patterns that exist, or 0 while that is unknown.
	// If there are slots for them all, patterns has them in the order of Solutions.
	total    int
	patterns []catalog.Pattern
	counting jobs.Job
}

func (a *album) forget() { a.found = nil }

func (a *album) follow(host *view.Host, size int) {
	if size != a.size {
		a.counting.Stop()
		*a = album{size: size}
		a.count(host.Jobs)
	}
	if a.found == nil {
		a.found = append([]progress.Find{}, host.State().Collection.Patterns(size)...)
	}
}

func (a *album) count(runner *jobs.Runner) {
	size := a.size
	solutions, _ := count.Published(size)
	if size > count.MaxIndexSize {
		return
	}
	runner.Start(&a.counting, func(ctx context.Context, deliver jobs.Deliver) {
		total, err := count.Classes(ctx, size, solutions)
		var patterns []catalog.Pattern
		if err == nil && total <= mostSlots {
			patterns, err = catalog.Patterns(ctx, size)
		}
		if err == nil {
			deliver(func() { a.total, a.patterns = int(total), patterns })
		}
	})
}

// slots returns a slot for each pattern or, where there are too many, for the
// latest finds and the next. It singles out the pattern on a solved board.
func (a *album) slots(board engine.Board) slots {
	shown := slots{Chosen: -1}
	var onBoard catalog.Pattern
	if solution, _ := board.Placement(); board.IsSolved() {
		onBoard, _ = catalog.PatternOf(solution)
	}
	latest := a.found[max(0, len(a.found)-mostSlots):]
	shown.Finds = make([]engine.Placement, len(a.patterns))
	for _, find := range latest {
		pattern, _ := catalog.PatternOf(find.Solution)
		slot := slices.IndexFunc(a.patterns, func(p catalog.Pattern) bool { return slices.Equal(p, pattern) })
		if slot < 0 {
			slot = len(shown.Finds)
			shown.Finds = append(shown.Finds, nil)
		}
		shown.Finds[slot] = find.Solution
		if slices.Equal(pattern, onBoard) {
			shown.Chosen = slot
		}
	}
	if hasMore := a.total > mostSlots || a.size > count.MaxIndexSize; hasMore && len(latest) < mostSlots {
		shown.Finds = append(shown.Finds, nil)
	}
	return shown
}

// slots is a picture of patterns, each as it was first found.
type slots struct {
	// Finds has nil for a pattern that is still to be found.
	Finds  []engine.Placement
	Chosen int
}

func (s slots) Draw(c style.Canvas) {
	// A second row is worth it only if it makes the slots much larger.
	pitchOf := func(perRow, rows int) float64 { return min(c.Area.W/float64(perRow), c.Area.H/float64(rows)) }
	perRow, rows := max(len(s.Finds), 1), 1
	if half := (perRow + 1) / 2; pitchOf(half, 2) > 1.3*pitchOf(perRow, 1) {
		perRow, rows = half, 2
	}
	pitch := min(pitchOf(perRow, rows), 96*c.Unit)
	left := (c.Area.W - pitch*float64(perRow)) / 2
	side := math.Floor(pitch - min(7*c.Unit, pitch/6))
	top := (c.Area.H - pitch*float64(rows)) / 2
	for i, find := range s.Finds {
		middle := paint.Point{X: left + (float64(i%perRow)+0.5)*pitch, Y: top + (float64(i/perRow)+0.5)*pitch}
		box := paint.Box{X: math.Round(middle.X - side/2), Y: math.Round(middle.Y - side/2), W: side, H: side}
		if find == nil {
			c.Fill(box, 4*c.Unit, paint.Mix(c.Colors.Raised, c.Colors.Control, 0.55))
			c.Centered(box, "?", control.Font{Size: 14, Bold: true, Ink: control.Muted}.On(c))
			continue
		}
		edge, width := c.Colors.Gold, math.Round(2*c.Unit)
		if i == s.Chosen {
			edge, width = c.Colors.Accent, math.Round(4*c.Unit)
		}
		c.Fill(box.Inset(2*c.Unit-width), 4*c.Unit, edge)
		picture.Thumbnail(c, box.Inset(math.Round(3*c.Unit)), &picture.Scene{Board: find.Board()})
	}
}
