package play

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
)

// N=8 is the last size with a slot for each of its patterns.
const largestWithSlots, mostSlots = 8, 12

// An album is the part of the player's collection of solutions that is of one size.
type album struct {
	size int
	// found is nil when it must be read from the collection again.
	found []progress.Find
	// total is the number of patterns that exist, or 0 while that is unknown.
	// If there are slots for them all, patterns has them in the order of Solutions.
	total    int
	patterns []count.Pattern
	counting jobs.Job
}

func (a *album) forget() { a.found = nil }

func (a *album) follow(app *core.App, size int) {
	if size != a.size {
		a.counting.Stop()
		*a = album{size: size}
		a.count(app.Jobs)
	}
	if a.found == nil {
		a.found = append([]progress.Find{}, app.State().Collection.Patterns(size)...)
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
		var patterns []count.Pattern
		if err == nil && total <= mostSlots {
			patterns, err = count.Patterns(ctx, size)
		}
		if err == nil {
			deliver(func() { a.total, a.patterns = int(total), patterns })
		}
	})
}

// isFull reports whether a collection has every form of every pattern.
func (a *album) isFull(collection progress.Collection) bool {
	for _, pattern := range a.patterns {
		for symmetry := range engine.SymmetryCount {
			if !collection.Has(engine.Placement(pattern).Transformed(symmetry)) {
				return false
			}
		}
	}
	return len(a.patterns) > 0
}

// slots returns a slot for each pattern or, where there are too many, a full
// card of slots that holds the latest finds. It singles out the pattern on a solved board.
func (a *album) slots(board engine.Board) slots {
	shown := slots{Chosen: noSlot}
	var onBoard count.Pattern
	if solution, _ := board.Placement(); board.IsSolved() {
		onBoard, _ = count.PatternOf(solution)
	}
	latest := a.found[max(0, len(a.found)-mostSlots):]
	shown.Finds = make([]engine.Placement, len(a.patterns))
	for _, find := range latest {
		pattern, _ := count.PatternOf(find.Solution)
		slot := slices.IndexFunc(a.patterns, func(p count.Pattern) bool { return slices.Equal(p, pattern) })
		if slot < 0 {
			slot = len(shown.Finds)
			shown.Finds = append(shown.Finds, nil)
		}
		shown.Finds[slot] = find.Solution
		if slices.Equal(pattern, onBoard) {
			shown.Chosen = slot
		}
	}
	for a.size > largestWithSlots && len(shown.Finds) < mostSlots {
		shown.Finds = append(shown.Finds, nil)
	}
	return shown
}
