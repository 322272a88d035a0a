package session

import (
	"context"
	"runtime"

	"queens/engine"
	"queens/engine/count"
)

// largestUnasked is the largest size that is counted without being asked for.
// It takes a small fraction of a second even without vector instructions.
const largestUnasked = 14

// tally is the count of one board's solutions.
type tally struct {
	subject         engine.Board
	counting        job
	progress        count.Progress
	known           bool
	total, distinct uint64
}

// countSubject is the board of the list. Where counting is slow and must be
// asked for, it is the board that Solve would search, so that the player's
// own position can be counted too.
func (s *Session) countSubject() engine.Board {
	if problem := s.problem(); problem.Size > largestUnasked && s.ListLen() == 0 && len(problem.Conflicts()) == 0 {
		return problem
	}
	return s.shelf.problem
}

func (s *Session) followCount() {
	if subject := s.countSubject(); subject != s.tally.subject {
		if s.tally.counting.running() && s.tally.subject.Size > largestUnasked && s.notice.Text == "" {
			s.notice = Notice{Text: s.Words().Get("count.dropped")}
		}
		s.tally.counting.stop()
		s.tally.subject, s.tally.known = subject, false
		if subject.Size <= largestUnasked {
			s.startCount()
		}
	}
}

// CanCount reports whether there is a count to ask for.
func (s *Session) CanCount() bool {
	t := &s.tally
	return !t.known && !t.counting.running() && t.subject.Size > largestUnasked && (t.subject.Size <= count.MaxSize || !t.subject.IsBare())
}

// Count starts a count that may take long.
func (s *Session) Count() {
	if s.CanCount() {
		s.startCount()
		s.announce(Notice{})
	}
}

func (s *Session) startCount() {
	t := &s.tally
	board := t.subject
	t.progress = count.Progress{}
	s.start(&t.counting, func(ctx context.Context, deliver deliver) {
		report := func(p count.Progress) { deliver(func() { t.progress = p }) }
		job := count.Job{Board: board, Threads: max(1, runtime.GOMAXPROCS(0)-1)} // one core is the window's
		total, err := count.Run(ctx, job, report)
		var distinct uint64
		if err == nil && board.IsBare() {
			distinct, err = count.Classes(ctx, board.Size, total)
		} else if err == nil {
			job.Unique = true
			distinct, err = count.Run(ctx, job, report)
		}
		deliver(func() {
			if t.total, t.distinct, t.known = total, distinct, err == nil; err != nil {
				s.Complain(s.Words().Error(err))
			}
		})
	})
}

// listTotal returns how many solutions the list's board has, if that is known.
func (s *Session) listTotal() (int, bool) {
	if s.shelf.all != nil {
		return s.shelf.all.index.Len(), true
	}
	return int(s.tally.total), s.tally.known && s.tally.subject == s.shelf.problem
}
