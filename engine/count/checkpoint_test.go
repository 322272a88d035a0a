package count

import (
	"bytes"
	"context"
	"errors"
	"os"
	"sync/atomic"
	"testing"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

// fixtureJob is the job that testdata/version1.checkpoint was saved from, part way.
var fixtureJob = Job{Board: bare(15)}

func readFixture(t *testing.T) ([]byte, Checkpoint) {
	t.Helper()
	text, err := os.ReadFile("testdata/version1.checkpoint")
	if err != nil {
		t.Fatal(err)
	}
	var saved Checkpoint
	if err := saved.UnmarshalText(text); err != nil {
		t.Fatal(err)
	}
	return text, saved
}

func TestVersion1CheckpointResumes(t *testing.T) {
	job := fixtureJob
	_, job.Resume = readFixture(t)
	if job.Resume.done == 0 || job.Resume.done == job.Resume.tasks {
		t.Fatalf("the fixture is not part way: %+v", job.Resume)
	}
	if got := mustRun(t, job); got != enginetest.Totals[15] {
		t.Errorf("%d, want %d", got, enginetest.Totals[15])
	}
	// The saved tasks must be taken on trust, not counted again.
	job.Resume.count++
	if got := mustRun(t, job); got != enginetest.Totals[15]+1 {
		t.Errorf("with 1 added to the saved count: %d", got)
	}
}

// stopAfter is a context that ends once it has been asked so many times, and so
// interrupts a count in the middle of its tasks without the help of a clock.
type stopAfter struct {
	context.Context
	questions atomic.Int64
}

func (c *stopAfter) Err() error {
	if c.questions.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestInterruptedCountResumes(t *testing.T) {
	for unique, want := range map[bool]uint64{false: enginetest.Totals[13], true: enginetest.Distinct[13]} {
		job := Job{Board: bare(13), Unique: unique}
		for interruptions := 0; ; interruptions++ {
			ctx := &stopAfter{Context: t.Context()}
			ctx.questions.Store(4000)
			var text []byte
			got, err := Run(ctx, job, func(p Progress) { text, _ = p.Checkpoint.MarshalText() })
			if err == nil {
				if got != want || interruptions < 3 {
					t.Errorf("unique %t: %d after %d interruptions, want %d", unique, got, interruptions, want)
				}
				break
			}
			if !errors.Is(err, context.Canceled) || interruptions > 10000 {
				t.Fatalf("run %d: %v", interruptions, err)
			}
			if err := job.Resume.UnmarshalText(text); err != nil {
				t.Fatal(err)
			}
			job.Threads = 1 + interruptions%2
		}
	}
}

func TestCheckpointOfAnotherJobIsRefused(t *testing.T) {
	queen := engine.Board{Size: 8, Queens: engine.Squares{2}}
	jobs := []Job{
		{Board: bare(8)},
		{Board: bare(9)},
		{Board: bare(8), Unique: true},
		{Board: bare(8), Part: 1, Parts: 2},
		{Board: bare(8), Part: 2, Parts: 2},
		{Board: queen},
		{Board: queen.Transformed(engine.Reflection)},
		{Board: engine.Board{Size: 8, Blocked: queen.Queens}},
	}
	for i, saver := range jobs {
		var saved Checkpoint
		want, _ := Run(t.Context(), saver, func(p Progress) { saved = p.Checkpoint })
		for j, job := range jobs {
			job.Resume, job.Kernel = saved, Portable
			got, err := Run(t.Context(), job, nil)
			if i == j && (err != nil || got != want) || i != j && !errors.Is(err, ErrCheckpointOtherJob) {
				t.Errorf("job %d from the checkpoint of job %d: %d, %v", j, i, got, err)
			}
		}
	}
}

func TestUnreadableCheckpoints(t *testing.T) {
	text, saved := readFixture(t)
	text = bytes.ReplaceAll(text, []byte("\r"), nil)
	read := saved
	for i := range text {
		changed := bytes.Clone(text)
		changed[i] ^= 1
		for _, damaged := range [][]byte{text[:i], changed, append(bytes.Clone(text), text[i])} {
			if err := read.UnmarshalText(damaged); !errors.Is(err, ErrCheckpointDamaged) || read != saved {
				t.Fatalf("%q: %v", damaged, err)
			}
		}
	}
	if err := read.UnmarshalText([]byte("queens checkpoint 2\nanything\n")); !errors.Is(err, ErrCheckpointNewer) {
		t.Errorf("version 2: %v", err)
	}
	if err := read.UnmarshalText(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))); err != nil {
		t.Errorf("with Windows line ends: %v", err)
	}
}
