package session

import (
	"errors"
	"time"

	"queens/engine"
	"queens/engine/playback"
	"queens/engine/search"
)

// noticeTime is how long a notice interrupts the commentary on a running search.
const noticeTime = 4 * time.Second

// run is the search loaded in the player, if any.
type run struct {
	loaded  bool
	problem engine.Board
	// snapshot is nil until the player has published one.
	snapshot *playback.Snapshot
	// pausing shows a pause a frame before the player confirms it.
	pausing bool
}

// An Intent is what the main button would do now.
type Intent int

// The intents.
const (
	SolveBoard Intent = iota
	SolveFromQueens
	Pause
	Resume
	RaceAgain
)

// requestPoll is called on the player's goroutine. At most one request waits.
func (s *Session) requestPoll() {
	if !s.pollPending.Swap(true) {
		s.post(func() {
			s.pollPending.Store(false)
			// The window polls a running search itself, once per frame.
			if latest := s.player.Snapshot(); !s.searching() || latest != nil && !latest.Running {
				s.poll()
			}
		})
	}
}

// Frame is to be called just before each frame is drawn, while a search is running.
func (s *Session) Frame() {
	s.player.FrameBegins()
	s.poll()
}

// poll takes the player's latest snapshot.
func (s *Session) poll() {
	if snapshot := s.player.Snapshot(); snapshot != s.run.snapshot {
		// A search that is finding the listed solutions again takes over once it has caught up.
		if listed := s.shelf.found; listed == nil || listed.Algorithm != snapshot.Algorithm || listed.Reached <= snapshot.Reached {
			s.shelf.found = snapshot
		}
		if s.run.snapshot = snapshot; snapshot.Running && s.view == Searching && time.Since(s.noticedAt) > noticeTime {
			s.notice = Notice{}
		}
		s.changed()
	}
}

// Snapshot returns the search as last polled, or nil if there is none or a race is on show.
func (s *Session) Snapshot() *playback.Snapshot {
	if s.view == Racing {
		return nil
	}
	return s.run.snapshot
}

// WantsFrames reports whether a search is running, so that Frame must be called.
func (s *Session) WantsFrames() bool { return s.searching() }

func (s *Session) searching() bool {
	return s.run.snapshot != nil && s.run.snapshot.Running && !s.run.pausing
}

// Running reports whether a search or a race is moving.
func (s *Session) Running() bool {
	if s.view == Racing {
		return s.race.job.running() && !s.race.paused
	}
	return s.searching()
}

func (s *Session) atStart() bool { return s.run.snapshot == nil || s.run.snapshot.Counters.Steps == 0 }

func (s *Session) atEnd() bool {
	return s.run.snapshot != nil && s.run.snapshot.Step.Op == search.OpEnd
}

// target is the board that a new search would start from: the player's or, if
// that is solved already, its clues.
func (s *Session) target() engine.Board {
	if position := s.Position(); !position.IsSolved() {
		return position.Board
	}
	return s.clues()
}

// problem is the board of the search that is loaded, or of the next one.
func (s *Session) problem() engine.Board {
	if s.run.loaded {
		return s.run.problem
	}
	return s.target()
}

// Intent says what Solve would do.
func (s *Session) Intent() Intent {
	switch problem := s.problem(); {
	case s.Running():
		return Pause
	case s.view == Racing && !s.race.job.running():
		return RaceAgain
	case s.view == Racing, !s.atStart() && !s.atEnd():
		return Resume
	case problem.Queens.Len() > 0:
		return SolveFromQueens
	}
	return SolveBoard
}

// Solve starts, pauses or resumes the search or the race.
func (s *Session) Solve() {
	switch {
	case s.view == Racing:
		s.toggleRace()
	case s.searching():
		s.steer(func() { s.player.Pause(); s.run.pausing = true })
	case s.run.loaded && !s.atEnd():
		s.steer(s.player.Toggle)
	case s.load(s.problem()):
		s.steer(s.player.Play)
	}
}

// CanSolveEmpty reports whether solving the empty board differs from Solve.
func (s *Session) CanSolveEmpty() bool {
	problem := s.problem()
	return !problem.IsBare()
}

// SolveEmpty searches the empty board, and leaves the player's board alone.
func (s *Session) SolveEmpty() {
	if s.load(engine.Board{Size: s.Size()}) {
		s.steer(s.player.Play)
	}
}

// Step goes forward, or back if steps is negative.
func (s *Session) Step(steps int64) { s.steer(func() { s.player.Step(steps) }) }

// GoToStep goes to a step.
func (s *Session) GoToStep(step int64) { s.steer(func() { s.player.GoToStep(step) }) }

// CanStep reports whether the search can go forward (+1) or back (-1). Only
// Solve may start a search in place of boards that were read in.
func (s *Session) CanStep(direction int) bool {
	if s.view == Racing || s.ListsImport() {
		return false
	}
	return direction > 0 && !s.atEnd() || direction < 0 && !s.atStart()
}

// CanSkip reports whether there is a next (+1) or previous (-1) solution to go to.
func (s *Session) CanSkip(direction int) bool {
	if neighbour := s.Selected() + direction; s.view == Listed {
		return neighbour >= 0 && neighbour < s.ListLen()
	}
	return s.CanStep(direction)
}

// Skip goes to the next (+1) or previous (-1) solution: of the list while
// browsing it, and otherwise of the search.
func (s *Session) Skip(direction int) {
	switch {
	case s.view == Listed:
		s.Select(s.Selected() + direction)
	case direction > 0:
		s.steer(s.player.NextSolution)
	default:
		s.steer(s.player.PreviousSolution)
	}
}

// CanReset reports whether there is a search, a race or a list to drop.
func (s *Session) CanReset() bool { return s.run.loaded || s.view != OwnBoard || s.ListLen() > 0 }

// Reset drops the search and the list, and shows the player's board.
func (s *Session) Reset() {
	s.unload()
	s.resetShelf(s.clues())
	s.setView(OwnBoard)
	s.changed()
}

// steer gives the player a command, after loading a search if there is none.
func (s *Session) steer(command func()) {
	if s.run.loaded || s.load(s.target()) {
		s.run.pausing = false
		command()
		s.setView(Searching)
		s.changed()
	}
}

// load starts a new search with an empty list, or explains why it cannot.
func (s *Session) load(problem engine.Board) bool {
	if !s.loadKeepingList(problem) {
		return false
	}
	s.resetShelf(problem)
	return true
}

func (s *Session) loadKeepingList(problem engine.Board) bool {
	err := s.player.Load(s.settings.Algorithm, problem)
	if err == nil {
		s.run = run{loaded: true, problem: problem}
		return true
	}
	s.unload()
	s.setView(OwnBoard)
	s.explainRefusal(err, problem)
	return false
}

func (s *Session) explainRefusal(err error, problem engine.Board) {
	if errors.Is(err, search.ErrClash) {
		s.Complain(s.Words().Get("solve.clash", s.describeConflict(problem.Conflicts()[0], problem.Size)))
	} else {
		s.Complain(s.Words().Get("solve.refused", s.Words().Refusal(err)))
	}
}

func (s *Session) unload() {
	s.player.Unload()
	s.run = run{}
	if s.shelf.found != nil && s.shelf.found.Reached == 0 {
		s.shelf.found = nil
	}
}

// algorithmChanged starts the same search again with the new algorithm.
func (s *Session) algorithmChanged() {
	s.notice = Notice{}
	if playing := s.searching(); s.run.loaded && s.load(s.run.problem) {
		if playing {
			s.player.Play()
		}
		if s.view == Listed {
			s.setView(Searching)
		}
	}
}
