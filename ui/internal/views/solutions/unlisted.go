package solutions

import (
	"context"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
)

// unlisted is the source for a larger board: a sample, and a count on request.
type unlisted struct {
	basicSource
	host   *view.Host
	filter engine.Board

	loading, counting jobs.Job
	sample            *sample
	totals            *count.Totals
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

func (s *unlisted) stop() {
	s.loading.Stop()
	s.counting.Stop()
}

func (s *unlisted) holdsWork() bool { return s.counting.Running() || s.totals != nil }

func (s *unlisted) findings() findings { return findings{totals: s.totals} }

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
