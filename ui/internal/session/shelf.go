package session

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/playback"
	"queens/ui/internal/store"
)

const (
	// none is the index of no item.
	none = -1
	// pageSize is a few screens of thumbnails.
	pageSize = 96
)

// shelf is the list beside the board. It holds the first of these that is
// set: boards read from a file, every solution, or those a search has found.
type shelf struct {
	imported *imported
	all      *catalogue
	found    *playback.Snapshot

	problem  engine.Board
	filtered bool

	indexing job
	progress count.Progress

	// Only one page of a catalogue is in memory.
	paging      job
	page        []engine.Placement
	pageFirst   int
	pageWanted  int
	awaited     int // an item to select when its page has come
	generation  int
	pagesLoaded int
}

// A catalogue gives any solution of a problem by its number.
type catalogue struct {
	index *count.Index
	// The first playback.MaxKept symmetry classes: their smallest members, and
	// where those stand among all solutions.
	leaders   []engine.Placement
	positions []int
}

// An Item is one board of the list.
type Item struct {
	Board engine.Board
	Given engine.Squares
	// Number counts from 1.
	Number int
	// ClassSize is set in the distinct view.
	ClassSize int
	// The verdict on an imported board: it is wrong, it repeats the board with
	// that number, or it is a solution that the input lacks.
	Wrong    bool
	RepeatOf int
	Missing  bool
}

// A ListVersion changes whenever items that were in the list may look different.
type ListVersion struct {
	// Generation changes when it is another list altogether.
	Generation int
	pages      int
}

// ListVersion returns the current version.
func (s *Session) ListVersion() ListVersion {
	return ListVersion{s.shelf.generation, s.shelf.pagesLoaded}
}

func (s *Session) resetShelf(problem engine.Board) {
	sh := &s.shelf
	sh.indexing.stop()
	sh.paging.stop()
	s.shown.numbering.stop()
	sh.filtered = sh.filtered && sh.imported == nil
	sh.imported, sh.all, sh.found, sh.page = nil, nil, nil, nil
	sh.problem, sh.awaited = problem, none
	sh.generation++
}

// Filtered reports whether the list shows only one solution per symmetry class
// or, of imported boards, only those that need attention.
func (s *Session) Filtered() bool { return s.shelf.filtered }

// SetFiltered switches the filter on or off.
func (s *Session) SetFiltered(filtered bool) {
	s.shelf.filtered, s.shelf.awaited = filtered, none
	s.shelf.generation++
	s.changed()
}

// ListsImport reports whether the list holds boards that were read in.
func (s *Session) ListsImport() bool { return s.shelf.imported != nil }

// ListLen returns the number of items.
func (s *Session) ListLen() int {
	switch sh := &s.shelf; {
	case sh.imported != nil:
		return len(sh.records())
	case sh.filtered:
		return len(sh.leaderPositions())
	case sh.all != nil:
		return sh.all.index.Len()
	case sh.found != nil:
		return len(sh.found.Finds)
	}
	return 0
}

func (sh *shelf) leaderPositions() []int {
	switch {
	case sh.all != nil:
		return sh.all.positions
	case sh.found != nil:
		return sh.found.Classes
	}
	return nil
}

// Item returns item i. If it is not in memory, Item starts fetching it and fails.
func (s *Session) Item(i int) (Item, bool) {
	item, ok := s.shelf.item(i)
	if !ok {
		s.fetchAround(i)
	}
	return item, ok
}

func (sh *shelf) item(i int) (Item, bool) {
	if sh.imported != nil {
		return sh.records()[i].item(), true
	}
	solution, _ := sh.solutionAt(i)
	if solution == nil {
		return Item{}, false
	}
	item := Item{Board: sh.boardOf(solution), Given: sh.problem.Queens, Number: i + 1}
	if sh.filtered {
		item.ClassSize = len(sh.problem.Class(solution))
	}
	return item, true
}

func (sh *shelf) boardOf(solution engine.Placement) engine.Board {
	board := solution.Board()
	board.Blocked = sh.problem.Blocked
	return board
}

// solutionAt returns item i, or nil if it must be fetched first, and where it
// stands among all the solutions listed.
func (sh *shelf) solutionAt(i int) (solution engine.Placement, position int) {
	switch {
	case sh.all == nil && sh.filtered:
		return sh.found.Finds[sh.found.Classes[i]].Solution, sh.found.Classes[i]
	case sh.all == nil:
		return sh.found.Finds[i].Solution, i
	case sh.filtered:
		return sh.all.leaders[i], sh.all.positions[i]
	case i >= sh.pageFirst && i < sh.pageFirst+len(sh.page):
		return sh.page[i-sh.pageFirst], i
	}
	return nil, i
}

func (s *Session) fetchAround(i int) {
	sh := &s.shelf
	if sh.paging.running() && (sh.awaited != none && sh.awaited != i || i >= sh.pageWanted && i < sh.pageWanted+2*pageSize) {
		return
	}
	index, first := sh.all.index, max(i-pageSize, 0)
	sh.pageWanted = first
	s.start(&sh.paging, func(_ context.Context, deliver deliver) {
		page := index.Page(first, 2*pageSize)
		deliver(func() {
			sh.paging.stop()
			sh.page, sh.pageFirst = page, first
			sh.pagesLoaded++
			if sh.awaited != none {
				s.Select(sh.awaited)
			}
		})
	})
}

// CanShowAll reports whether the list could hold more than it does.
func (s *Session) CanShowAll() bool {
	sh := &s.shelf
	return s.Size() <= count.MaxIndexSize && sh.imported == nil && sh.all == nil && !sh.indexing.running()
}

// ListOnShow reports whether the list's panel is open. The table of the
// comparison takes its room.
func (s *Session) ListOnShow() bool { return s.settings.SolutionsPanel && !s.comparing() }

// RevealList opens the list's panel.
func (s *Session) RevealList() {
	s.Adjust(func(settings *store.Settings) {
		if settings.SolutionsPanel = true; s.comparing() {
			settings.Lesson = store.Code
		}
	})
}

// ShowAll lists every solution at once.
func (s *Session) ShowAll() { s.showAllThen(func() {}) }

func (s *Session) showAllThen(then func()) {
	sh := &s.shelf
	problem := sh.problem
	s.RevealList()
	sh.progress = count.Progress{}
	s.start(&sh.indexing, func(ctx context.Context, deliver deliver) {
		all, err := newCatalogue(ctx, problem, func(p count.Progress) { deliver(func() { sh.progress = p }) })
		if err != nil {
			return
		}
		first := all.index.Page(0, 2*pageSize)
		deliver(func() {
			sh.all, sh.page, sh.pageFirst = all, first, 0
			sh.generation++
			if s.followCount(); problem.IsBare() {
				s.Count() // no slower than the index was
			}
			if s.view == Listed {
				s.show(s.shown.solution, none)
			}
			then()
		})
	})
	s.announce(Notice{})
}

func newCatalogue(ctx context.Context, problem engine.Board, report func(count.Progress)) (*catalogue, error) {
	index, err := count.NewIndex(ctx, problem, report)
	if err != nil {
		return nil, err
	}
	all, position := &catalogue{index: index}, 0
	for solution := range count.Solutions(ctx, problem, 0) {
		if len(all.leaders) == playback.MaxKept {
			break
		}
		if problem.LeadsClass(solution) {
			all.leaders, all.positions = append(all.leaders, slices.Clone(solution)), append(all.positions, position)
		}
		position++
	}
	return all, ctx.Err()
}
