package watch

import (
	"context"

	"queens/engine"
	"queens/engine/catalog"
	"queens/engine/count"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// A foundList holds the solutions that a search has found, in the order found,
// under the numbers that they have everywhere.
//
// The player keeps only the first playback.MaxKept. The classics find them in
// ascending order, so the catalogue can supply the rest of theirs.
type foundList struct {
	host      *view.Host
	problem   engine.Board
	ascending bool

	finds   []playback.Find
	reached int

	listing jobs.Job
	// list is nil until it is made, and for a board too large to have one.
	list  *catalog.List
	pages jobs.Pager[catalog.Entry]
}

func (f *foundList) reset(algorithm search.Algorithm, problem engine.Board) {
	f.ascending, f.finds, f.reached = algorithm.ClassicSteps(), nil, 0
	f.pages.Reset(jobs.Page[catalog.Entry]{})
	if problem == f.problem {
		return
	}
	f.problem, f.list = problem, nil
	f.listing.Stop()
	if problem.Size > count.MaxIndexSize {
		return
	}
	f.host.Jobs.Start(&f.listing, func(ctx context.Context, deliver jobs.Deliver) {
		all, err := catalog.NewList(ctx, problem.Size)
		if err != nil {
			return
		}
		if list, err := all.Admitted(ctx, problem); err == nil {
			deliver(func() { f.list = list })
		}
	})
}

func (f *foundList) take(snapshot *playback.Snapshot) {
	f.finds, f.reached = snapshot.Finds, int(snapshot.Reached)
}

// length is the number of solutions that can be shown.
func (f *foundList) length() int {
	if f.ascending && f.list != nil {
		return f.reached
	}
	return len(f.finds)
}

// at returns a solution, with the number 0 while that is unknown. It fails only
// for one that is still being fetched.
func (f *foundList) at(i int) (catalog.Entry, bool) {
	if entry, ok := f.pages.At(i); ok {
		return entry, true
	}
	if i >= len(f.finds) {
		return catalog.Entry{}, false
	}
	entry := catalog.Entry{Solution: f.finds[i].Solution}
	if f.ascending && f.problem.IsBare() {
		entry.Number = i + 1
	}
	return entry, true
}

// fetchAround has the solutions on a screen that starts at i fetched and numbered.
func (f *foundList) fetchAround(i int) {
	if f.list != nil {
		f.pages.Follow(f.host.Jobs, i, f.length(), f.fetcher())
	}
}

// fetcher captures the list as it is now, for any goroutine.
func (f *foundList) fetcher() jobs.Fetch[catalog.Entry] {
	list, finds, ascending, isBare := f.list, f.finds, f.ascending, f.problem.IsBare()
	if ascending && list != nil {
		return list.Page
	}
	return func(first, count int) (page []catalog.Entry) {
		for i := first; i < min(first+count, len(finds)); i++ {
			entry := catalog.Entry{Solution: finds[i].Solution}
			if list != nil {
				entry.Number = list.Number(entry.Solution)
			} else if ascending && isBare {
				entry.Number = i + 1
			}
			page = append(page, entry)
		}
		return page
	}
}

// entry is at, but waits the millisecond that a single fetch can take.
func (f *foundList) entry(i int) catalog.Entry {
	if entry, ok := f.at(i); ok && entry.Number > 0 {
		return entry
	}
	return f.fetcher()(i, 1)[0]
}

// board returns a solution among the problem's blocked squares.
func (f *foundList) board(solution engine.Placement) engine.Board {
	board := solution.Board()
	board.Blocked = f.problem.Blocked
	return board
}
