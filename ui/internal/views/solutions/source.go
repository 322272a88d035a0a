package solutions

import (
	"context"

	"queens/engine"
	"queens/engine/catalog"
	"queens/engine/count"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// A source makes the gallery's list, in the background, and may have two
// arrangements of it.
type source interface {
	// list returns nil until there is one.
	list() list
	// arrangements names the two, or is nil.
	arrangements() []text.Key
	arrangement() int
	arrange(int)
	stop()
}

// listed is the source of the solutions of a board that is small enough to list.
type listed struct {
	host   *view.Host
	filter engine.Board

	loading jobs.Job
	// selection and usage are those of the filter before, until the job delivers.
	selection *selection
	usage     []uint64
}

// choose lists the solutions that fit a board of the same size as any before.
func (s *listed) choose(filter engine.Board) {
	s.filter = filter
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
		if usage, err := catalog.Usage(ctx, filter); err == nil {
			deliver(func() { s.selection, s.usage = selected, usage })
		}
	})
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
	}
	return byPattern{s.selection}
}

func (*listed) arrangements() []text.Key { return []text.Key{"gallery.by-pattern", "gallery.in-order"} }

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

// unlisted is the source for a larger board: a sample, and a count on request.
type unlisted struct {
	host   *view.Host
	filter engine.Board

	loading, counting jobs.Job
	sample            *sample
	totals            *catalog.Totals
}

func newUnlisted(host *view.Host, filter engine.Board) *unlisted {
	s := &unlisted{host: host, filter: filter}
	host.Jobs.Start(&s.loading, func(ctx context.Context, deliver jobs.Deliver) {
		if found, err := newSample(ctx, filter); err == nil {
			deliver(func() { s.sample = found })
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

func (*unlisted) arrangements() []text.Key { return nil }

func (*unlisted) arrangement() int { return 0 }

func (*unlisted) arrange(int) {}

func (s *unlisted) stop() {
	s.loading.Stop()
	s.counting.Stop()
}

func (s *unlisted) isCountable() bool { return s.filter.Size <= count.MaxSize || !s.filter.IsBare() }

func (s *unlisted) canCount() bool {
	return s.isCountable() && s.totals == nil && !s.counting.Running()
}

func (s *unlisted) count() {
	filter, label := s.filter, s.host.Words().Get("task.counting")
	s.host.Jobs.Start(&s.counting, func(ctx context.Context, deliver jobs.Deliver) {
		totals, err := catalog.Count(ctx, filter, func(p count.Progress) {
			deliver(func() { s.counting.Report(jobs.Progress{Label: label, Done: p.Fraction, Left: p.Left}) })
		})
		deliver(func() {
			if err != nil {
				s.host.Complain(s.host.Words().Error(err))
				return
			}
			s.totals = &totals
		})
	})
	s.host.Acted()
}
