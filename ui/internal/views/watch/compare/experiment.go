package compare

import (
	"runtime"
	"slices"

	"queens/engine/measure"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/runs"
)

// An experiment makes the runs that the saved table asks for, one cell after another.
type experiment struct {
	host *view.Host
	// batches has one for each cell that has been begun.
	batches   map[cell]*runs.Batch
	isStopped bool
}

// A cell is a row of the table at one size.
type cell struct {
	row  store.Row
	size int
}

func newExperiment(host *view.Host) *experiment {
	return &experiment{host: host, batches: map[cell]*runs.Batch{}}
}

func (e *experiment) plan() store.Table { return e.host.State().Table }

// cells are in the order of 'queens runs'.
func (e *experiment) cells() (cells []cell) {
	plan := e.plan()
	for _, size := range plan.Sizes {
		for _, row := range plan.Rows {
			cells = append(cells, cell{row, size})
		}
	}
	return cells
}

// summary is empty for a cell that has not been begun.
func (e *experiment) summary(c cell) *measure.Summary {
	if batch := e.batches[c]; batch != nil {
		return &batch.Summary
	}
	return &measure.Summary{}
}

func (e *experiment) isFinished(c cell) bool { return e.summary(c).Runs() >= e.plan().Runs }

// unfinished returns the topmost cell that lacks runs, if there is one.
func (e *experiment) unfinished() (cell, bool) {
	for _, row := range e.plan().Rows {
		for _, size := range e.plan().Sizes {
			if c := (cell{row, size}); !e.isFinished(c) {
				return c, true
			}
		}
	}
	return cell{}, false
}

// canExport is false while runs are being made, so that no table is cut short by haste.
func (e *experiment) canExport() bool {
	_, isUnfinished := e.unfinished()
	hasFigures := slices.ContainsFunc(e.cells(), func(c cell) bool { return e.summary(c).Runs() > 0 })
	return hasFigures && (!isUnfinished || e.isStopped)
}

// fill works on the first unfinished cell, with every core. The redraw after its last run comes here for the next.
func (e *experiment) fill() {
	next, ok := e.unfinished()
	if !ok || e.isStopped {
		return
	}
	if e.batches[next] == nil {
		e.batches[next] = &runs.Batch{Summary: measure.Summary{Task: next.row.On(next.size)}}
	}
	e.batches[next].Continue(e.host.Jobs, e.plan().Runs, runtime.GOMAXPROCS(0))
}

// abandon keeps the runs made so far.
func (e *experiment) abandon() {
	for _, batch := range e.batches {
		batch.Stop()
	}
}

func (e *experiment) stopOrResume() {
	e.abandon()
	e.isStopped = !e.isStopped
	e.host.Acted()
}

// change changes the plan, and forgets the cells that it no longer has, or that have too many runs.
func (e *experiment) change(edit func(*store.Table)) {
	e.abandon()
	e.host.Remember(func(state *store.State) { edit(&state.Table) })
	for c, batch := range e.batches {
		if !slices.Contains(e.cells(), c) || batch.Runs() > e.plan().Runs {
			delete(e.batches, c)
		}
	}
	e.isStopped = false
	e.host.Acted()
}

// replace puts some rows, or none, in the place of one. A row that the table has already stays once.
func (e *experiment) replace(old store.Row, news ...store.Row) {
	at := slices.Index(e.plan().Rows, old)
	rows := slices.Replace(slices.Clone(e.plan().Rows), at, at+1, news...)
	e.change(func(plan *store.Table) {
		plan.Rows = []store.Row{}
		for _, row := range rows {
			*plan = plan.With(row)
		}
	})
}
