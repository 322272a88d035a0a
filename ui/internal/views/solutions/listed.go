package solutions

import (
	"context"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// listed is the source of the solutions of a board that is small enough to list.
type listed struct {
	host    *view.Host
	loading jobs.Job
	// selection and usage are those of the filter before, until the job delivers.
	selection *selection
	usage     []uint64
}

// refilter selects by other chosen squares, of the same size.
func (s *listed) refilter(filter engine.Board) {
	var known *family
	if s.selection != nil {
		known = s.selection.family
	}
	s.host.Jobs.Start(&s.loading, func(ctx context.Context, deliver jobs.Deliver) {
		selected, err := newSelection(ctx, known, filter)
		if err != nil {
			return
		}
		deliver(func() { s.selection = selected })
		if usage, err := count.Usage(ctx, filter); err == nil {
			deliver(func() { s.selection, s.usage = selected, usage })
		}
	})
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

func (s *listed) arrangements() (names []text.Key, shown int) {
	if s.host.Settings().InOrder {
		shown = 1
	}
	return []text.Key{"solutions.by-pattern", "solutions.in-order"}, shown
}

func (s *listed) arrange(i int) {
	s.host.Remember(func(state *store.State) { state.Settings.InOrder = i == 1 })
}

func (s *listed) stop() { s.loading.Stop() }

func (*listed) holdsWork() bool { return false }

func (s *listed) lastNumber() int {
	if s.selection == nil {
		return 0
	}
	return s.selection.all.Len()
}
