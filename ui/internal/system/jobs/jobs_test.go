package jobs_test

import (
	"context"
	"slices"
	"testing"

	"queens/ui/internal/system/jobs"
	"queens/ui/internal/testkit/viewtest"
)

func newRunner(t *testing.T) (*jobs.Runner, *viewtest.Loop) {
	loop := viewtest.NewLoop(t)
	runner := jobs.NewRunner(loop.Post, func() {})
	t.Cleanup(runner.Close)
	return runner, loop
}

func TestOnlyTheLatestUpdateOfTheLatestWorkIsApplied(t *testing.T) {
	runner, loop := newRunner(t)
	var (
		job     jobs.Job
		applied []string
	)
	for _, name := range []string{"stale", "fresh"} {
		delivered := make(chan struct{})
		runner.Start(&job, func(_ context.Context, deliver jobs.Deliver) {
			deliver(func() { applied = append(applied, "early "+name) })
			deliver(func() { applied = append(applied, name) })
			close(delivered)
		})
		<-delivered
	}
	loop.Await("the end", func() bool { return !job.Running() })
	if !slices.Equal(applied, []string{"fresh"}) {
		t.Errorf("applied %q", applied)
	}
}

func TestCloseEndsTheWorkThatIsAwaited(t *testing.T) {
	runner, loop := newRunner(t)
	var job jobs.Job
	ended := false
	runner.Start(&job, func(ctx context.Context, deliver jobs.Deliver) {
		deliver(func() { job.Report(jobs.Progress{Label: "waiting"}) })
		<-ctx.Done()
		ended = true
	})
	loop.Await("a report", func() bool {
		_, progress := runner.Awaited()
		return progress.Label == "waiting"
	})
	runner.Close()
	if awaited, _ := runner.Awaited(); !ended || awaited != nil {
		t.Error("the work goes on")
	}
}

func TestAPagerFollowsTheScreenThroughALongList(t *testing.T) {
	const length = 14_772_512
	runner, loop := newRunner(t)
	squares := func(first, count int) (page []int) {
		for i := first; i < min(first+count, length); i++ {
			page = append(page, i*i)
		}
		return page
	}
	var pager jobs.Pager[int]
	for _, top := range []int{0, length - 1, 7_000_000, 6_999_800} {
		loop.Await("the page", func() bool {
			pager.Follow(runner, top, length, squares)
			got, ok := pager.At(top)
			return ok && got == top*top
		})
		if first, end := pager.Held(); end-first > 1000 {
			t.Errorf("%d items are in memory", end-first)
		}
	}
}
