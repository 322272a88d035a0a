package solutions

import (
	"context"
	"errors"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/solve"
	"queens/ui/internal/files/export"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// unlisted is the source for a larger board: a sample, and a count on request.
type unlisted struct {
	host   *view.Host
	filter engine.Board

	loading, counting jobs.Job
	sample            *sample
	totals            *count.Totals
}

func newUnlisted(host *view.Host, filter engine.Board) *unlisted {
	s := &unlisted{host: host, filter: filter}
	host.Jobs.Start(&s.loading, func(ctx context.Context, deliver jobs.Deliver) {
		if found, err := solve.Any(ctx, filter); err == nil {
			deliver(func() { s.sample = &sample{filter, filter.Class(found)} })
		} else if errors.Is(err, solve.ErrNoSolution) {
			deliver(func() { s.sample = &sample{filter: filter} })
		}
	})
	return s
}

func (s *unlisted) list() list {
	if s.sample == nil {
		return nil
	}
	return s.sample
}

func (s *unlisted) stop() {
	s.loading.Stop()
	s.counting.Stop()
}

func (s *unlisted) holdsWork() bool { return s.counting.Running() || s.totals != nil }

func (*unlisted) arrangements() ([]text.Key, int) { return nil, 0 }
func (*unlisted) arrange(int)                     {}
func (*unlisted) lastNumber() int                 { return 0 }

func (s *unlisted) isCountable() bool { return s.filter.Size <= count.MaxSize || !s.filter.IsBare() }

func (s *unlisted) canCount() bool {
	return s.isCountable() && s.totals == nil && !s.counting.Running()
}

func (s *unlisted) count() {
	filter, label := s.filter, s.host.Words().Get("task.counting")
	s.host.Jobs.Start(&s.counting, func(ctx context.Context, deliver jobs.Deliver) {
		totals, err := count.TotalsOf(ctx, filter, func(p count.Progress) {
			deliver(func() { s.counting.Report(jobs.Progress{Label: label, Done: p.Fraction, Left: p.Left}) })
		})
		deliver(func() {
			if err != nil {
				s.host.Complain(narrate.Error(s.host.Words(), err))
				return
			}
			s.totals = &totals
		})
	})
	s.host.Acted()
}

// A sample stands in for the solutions of a board too large to list: it is one
// of them, with its turns and mirror images.
type sample struct {
	filter engine.Board
	forms  []engine.Placement
}

func (s *sample) length() int { return len(s.forms) }

func (s *sample) page(first, count int) []item {
	return itemsFrom(first, count, len(s.forms), func(i int) item {
		board := s.forms[i].Board()
		board.Blocked = s.filter.Blocked
		return item{kind: solution, board: board}
	})
}

func (s *sample) indexOf(solution engine.Placement) (int, bool) {
	return slices.BinarySearchFunc(s.forms, solution, slices.Compare)
}

func (s *sample) headline(words text.Catalog) string {
	if len(s.forms) == 0 {
		return words.Get("outlook.none")
	}
	if total, isKnown := count.Published(s.filter.Size); isKnown && s.filter.IsBare() {
		return words.Get("solutions.published", total)
	}
	return words.Get("solutions.sample", count.MaxIndexSize)
}

func (s *sample) boards() export.Boards { return paged(s.length(), s.page) }
