package solutions

import (
	"context"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// listed is the source of the solutions of a board that is small enough to list.
type listed struct {
	basicSource
	host *view.Host
	size int

	loading jobs.Job
	// selection and usage are those of the filter before, until the job delivers.
	selection *selection
	usage     []uint64
}

func (s *listed) refilter(filter engine.Board) bool {
	if filter.Size != s.size {
		return false
	}
	var known *family
	if s.selection != nil {
		known = s.selection.family
	}
	s.host.Jobs.Start(&s.loading, func(ctx context.Context, deliver jobs.Deliver) {
		selected, err := selectIn(ctx, known, filter)
		if err != nil {
			return
		}
		deliver(func() { s.selection = selected })
		if usage, err := count.Usage(ctx, filter); err == nil {
			deliver(func() { s.selection, s.usage = selected, usage })
		}
	})
	return true
}

func selectIn(ctx context.Context, known *family, filter engine.Board) (*selection, error) {
	if known != nil {
		return known.selectFor(ctx, filter)
	}
	f, err := newFamily(ctx, filter.Size)
	if err != nil {
		return nil, err
	}
	return f.selectFor(ctx, filter)
}

func (s *listed) list() list {
	switch {
	case s.selection == nil:
		return nil
	case s.host.Settings().InOrder:
		return inOrder{s.selection}
	case s.selection.forms != nil:
		return grouped{s.selection}
	}
	return byPattern{s.selection}
}

func (*listed) arrangements() []text.Key {
	return []text.Key{"solutions.by-pattern", "solutions.in-order"}
}

func (s *listed) arrangement() int {
	if s.host.Settings().InOrder {
		return 1
	}
	return 0
}

func (s *listed) arrange(i int) {
	s.host.Remember(func(state *store.State) { state.Settings.InOrder = i == 1 })
}

func (s *listed) stop() { s.loading.Stop() }

func (*listed) holdsWork() bool { return false }

func (s *listed) findings() findings { return findings{usage: s.usage} }

func (s *listed) lastNumber() int {
	if s.selection == nil {
		return 0
	}
	return s.selection.all.Len()
}

func (s *listed) locate(number int) choice {
	return choiceIn(s.list(), s.selection.itemOf(s.selection.all.Page(number-1, 1)[0]))
}

func (s *listed) patterns(words text.Catalog) (export.Boards, bool) {
	if s.selection == nil || !s.selection.listsEveryPattern() {
		return export.Boards{}, false
	}
	return s.selection.oneOfEach(words), true
}
