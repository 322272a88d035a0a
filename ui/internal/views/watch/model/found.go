package model

import (
	"context"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/export"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
)

// A FoundList holds the solutions that a search has found, in the order found,
// numbered as in the Solutions view.
//
// The player keeps only the first playback.MaxKept. An algorithm with ClassicSteps
// finds them in ascending order, so count.List can supply the rest.
type FoundList struct {
	app       *core.App
	problem   engine.Board
	ascending bool

	finds []playback.Find
	// Reached counts all that were found, which may be more than Len.
	Reached int

	listing jobs.Job
	// list is nil until it is made, and for a board too large to have one.
	list  *count.List
	pages jobs.Pager[count.Entry]
}

func (f *FoundList) reset(snapshot *playback.Snapshot) {
	f.ascending, f.finds, f.Reached = snapshot.Algorithm.ClassicSteps(), snapshot.Finds, int(snapshot.Reached)
	f.pages.Reset(jobs.Page[count.Entry]{})
	if snapshot.Problem != f.problem {
		f.problem, f.list = snapshot.Problem, nil
		f.listing.Stop()
	}
}

// follow takes a snapshot's finds, and has the list made that numbers them.
func (f *FoundList) follow(snapshot *playback.Snapshot) {
	f.finds, f.Reached = snapshot.Finds, int(snapshot.Reached)
	problem := f.problem
	if f.list != nil || f.listing.Running() || problem.Size > count.MaxIndexSize {
		return
	}
	f.app.Jobs.Start(&f.listing, func(ctx context.Context, deliver jobs.Deliver) {
		all, err := count.NewList(ctx, problem.Size)
		if err != nil {
			return
		}
		if list, err := all.Admitted(ctx, problem); err == nil {
			deliver(func() { f.list = list })
		}
	})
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
func (f *FoundList) At(i int) (count.Entry, bool) {
	if entry, ok := f.pages.At(i); ok {
		return entry, true
	}
	if i >= len(f.finds) {
		return count.Entry{}, false
	}
	entry := count.Entry{Solution: f.finds[i].Solution}
	if f.ascending && f.problem.IsBare() {
		entry.Number = i + 1
	}
	return entry, true
}

// FetchAround has the solutions on a screen that starts at i fetched and numbered.
func (f *FoundList) FetchAround(i int) {
	if f.list != nil {
		f.pages.Follow(f.app.Jobs, i, f.Len(), f.fetcher())
	}
}

// fetcher captures the list as it is now, for any goroutine.
func (f *FoundList) fetcher() jobs.Fetch[count.Entry] {
	list, finds, ascending, isBare := f.list, f.finds, f.ascending, f.problem.IsBare()
	if ascending && list != nil {
		return list.Page
	}
	return func(first, length int) (page []count.Entry) {
		for i := first; i < min(first+length, len(finds)); i++ {
			entry := count.Entry{Solution: finds[i].Solution}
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
func (f *FoundList) entry(i int) count.Entry {
	if entry, ok := f.At(i); ok && entry.Number > 0 {
		return entry
	}
	return f.fetcher()(i, 1)[0]
}

// Kept is how many of the solutions need no fetching.
func (f *FoundList) Kept() int { return len(f.finds) }

// FetchedRange returns the range of those that have been fetched.
func (f *FoundList) FetchedRange() (first, end int) { return f.pages.Held() }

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

// boards returns all that have been found by now. Where that is more than are
// kept, it has the search run again.
func (f *FoundList) boards(again func() *search.Search) export.Boards {
	const pageLength = 4096
	reached, areKept, fetch, blocked := f.Reached, f.Len() == f.Reached, f.fetcher(), f.problem.Blocked
	each := func(ctx context.Context, visit func(int, *engine.Board) error) error {
		nextPage := fetch
		if !areKept {
			s := again()
			defer s.Close()
			nextPage = func(int, int) []count.Entry {
				_ = s.RunTo(ctx, search.Until{Ops: search.OpSolution}, nil) // the loop below looks at ctx
				return []count.Entry{{Solution: s.Solution()}}
			}
		}
		for done := 0; done < reached && ctx.Err() == nil; {
			for _, entry := range nextPage(done, min(pageLength, reached-done)) {
				board := entry.Solution.Board()
				board.Blocked = blocked
				if err := visit(entry.Number, &board); err != nil {
					return err
				}
				done++
			}
		}
		return ctx.Err()
	}
	return export.Boards{Count: reached, Each: each}
}

// name is what a sentence calls a solution.
func (f *FoundList) name(index int) string {
	words := f.app.Words()
	if index < f.Len() {
		if number := f.entry(index).Number; number > 0 {
			return words.Get("solution.numbered", number)
		}
	}
	return words.Get("solution.unnumbered")
}
