package session

import "time"

// A Task is long work in the background.
type Task struct {
	Label string
	// Done is the share that is done, or 0 if that is unknown.
	Done float64
	job  *job
}

// Task returns the work that the user is waiting for, if any.
func (s *Session) Task() (Task, bool) {
	words := s.Words()
	task := func(j *job, label string, done float64, left time.Duration) (Task, bool) {
		if left > 0 {
			label = words.Get("task.left", label, words.Roughly(left))
		}
		return Task{label, done, j}, true
	}
	// Work that is over before its first report is not worth a progress bar.
	switch f, sh, t := &s.files, &s.shelf, &s.tally; {
	case f.writing.running() && f.written > 0:
		return task(&f.writing, words.Get("task.writing"), f.written, 0)
	case f.reading.running() && f.read > 0:
		return task(&f.reading, words.Get("task.reading", f.read), 0, 0)
	case sh.indexing.running() && sh.problem.Size > largestUnasked:
		return task(&sh.indexing, words.Get("task.listing"), sh.progress.Fraction, sh.progress.Left)
	case t.counting.running() && t.subject.Size > largestUnasked:
		return task(&t.counting, words.Get("task.counting"), t.progress.Fraction, t.progress.Left)
	}
	return Task{}, false
}

// CancelTask stops the work that Task returns, if any.
func (s *Session) CancelTask() {
	if task, ok := s.Task(); ok {
		task.job.stop()
		s.announce(Notice{Text: s.Words().Get("task.cancelled")})
	}
}
