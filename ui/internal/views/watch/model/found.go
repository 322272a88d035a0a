package model

import (
	"context"

	"queens/engine"
	"queens/engine/catalog"
	"queens/engine/count"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/export"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// A FoundList holds the solutions that a search has found, in the order found,
// under the numbers that they have everywhere.
//
// The player keeps only the first playback.MaxKept. The classics find them in
// ascending order, so the catalogue can supply the rest of theirs.
type FoundList struct {
	host      *view.Host
	problem   engine.Board
	ascending bool

	finds []playback.Find
	// Reached counts all that were found, which may be more than Len.
	Reached int

	listing jobs.Job
	// list is nil until it is made, and for a board too large to have one.
	list  *catalog.List
	pages jobs.Pager[catalog.Entry]
}

func (f *FoundList) reset(algorithm search.Algorithm, problem engine.Board) {
	f.ascending, f.finds, f.Reached = algorithm.ClassicSteps(), nil, 0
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

func (f *FoundList) take(snapshot *playback.Snapshot) {
	f.finds, f.Reached = snapshot.Finds, int(snapshot.Reached)
}

// Len is the number of solutions that can be shown.
func (f *FoundList) Len() int {
	if f.ascending && f.list != nil {
		return f.Reached
	}
	return len(f.finds)
}

// At returns a solution, with the number 0 while that is unknown. It fails only
// for one that is still being fetched.
func (f *FoundList) At(i int) (catalog.Entry, bool) {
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

// FetchAround has the solutions on a screen that starts at i fetched and numbered.
func (f *FoundList) FetchAround(i int) {
	if f.list != nil {
		f.pages.Follow(f.host.Jobs, i, f.Len(), f.fetcher())
	}
}

// fetcher captures the list as it is now, for any goroutine.
func (f *FoundList) fetcher() jobs.Fetch[catalog.Entry] {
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

// entry is At, but waits the millisecond that a single fetch can take.
func (f *FoundList) entry(i int) catalog.Entry {
	if entry, ok := f.At(i); ok && entry.Number > 0 {
		return entry
	}
	return f.fetcher()(i, 1)[0]
}

// Kept is how many of the solutions need no fetching.
func (f *FoundList) Kept() int { return len(f.finds) }

// Held returns the range of those that have been fetched.
func (f *FoundList) Held() (first, end int) { return f.pages.Held() }

// Total returns how many solutions there are to find, if that is known.
func (f *FoundList) Total() (int, bool) {
	if f.list == nil {
		return 0, false
	}
	return f.list.Len(), true
}

// MayHaveAny is false once it is known that there is nothing to find.
func (f *FoundList) MayHaveAny() bool { return f.list == nil || f.list.Len() > 0 || f.Len() > 0 }

// Board returns a solution among the problem's blocked squares.
func (f *FoundList) Board(solution engine.Placement) engine.Board {
	board := solution.Board()
	board.Blocked = f.problem.Blocked
	return board
}

// Document returns the list as it is now.
func (f *FoundList) Document() export.Document {
	const pageLength = 4096
	length, fetch, blocked := f.Len(), f.fetcher(), f.problem.Blocked
	each := func(ctx context.Context, visit func(int, *engine.Board) error) error {
		for first := 0; first < length && ctx.Err() == nil; first += pageLength {
			for _, entry := range fetch(first, min(pageLength, length-first)) {
				board := entry.Solution.Board()
				board.Blocked = blocked
				if err := visit(entry.Number, &board); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}
	return export.OfBoards("queens-found", export.Boards{Count: length, Each: each})
}
