package session

import (
	"queens/engine"
	"queens/engine/advice"
	"queens/engine/game"
	"queens/engine/search"
	"queens/ui/internal/text"
)

// mostNamed is how many queens a sentence lists.
const mostNamed = 3

// Heading says what the board shows.
func (s *Session) Heading() string {
	words, position := s.Words(), s.Position()
	switch {
	case s.view == Searching:
		return words.Get("heading.search", words.AlgorithmName(s.settings.Algorithm))
	case s.view == Racing:
		return words.Get("heading.race")
	case s.ShowsSolution():
		return s.solutionHeading()
	case s.view == Listed && s.shown.record.missing != nil:
		return words.Get("heading.missing", -s.shown.record.number, s.shelf.imported.summary.Missing)
	case s.view == Listed:
		return words.Get("heading.imported", s.shown.record.number, s.shelf.imported.summary.Boards)
	case position.Puzzle.Level == game.Nauck:
		return words.Get("heading.nauck")
	case position.InPuzzle():
		return words.Get("heading.puzzle", words.Level(position.Puzzle.Level), position.Puzzle.Seed)
	}
	return words.Get("heading.own")
}

func (s *Session) solutionHeading() string {
	words, number := s.Words(), s.shown.class[s.shown.memberIndex()].position+1
	total, totalKnown := s.listTotal()
	switch {
	case number == 0 && s.shown.numbering.running():
		return words.Get("heading.solution.any")
	case number == 0:
		return words.Get("heading.solution.unlisted")
	case s.shelf.all == nil && !s.shelf.found.Algorithm.Classic():
		return words.Get("heading.solution.found", number)
	case totalKnown:
		return words.Get("heading.solution.of", number, total)
	}
	return words.Get("heading.solution", number)
}

// Clock returns the time spent on the puzzle on show, or "" if none is to be shown.
func (s *Session) Clock() string {
	if position := s.Position(); s.view == OwnBoard && position.InPuzzle() && s.settings.Timer {
		return text.Clock(s.clock.seconds)
	}
	return ""
}

// Status returns the message for the status line.
func (s *Session) Status() Notice {
	words := s.Words()
	switch {
	case s.notice.Text != "":
		return s.notice
	case s.view == OwnBoard:
		return s.ownStatus()
	case s.view == Racing:
		return Notice{Text: s.raceStatus()}
	case s.ShowsSolution():
		return Notice{Text: words.Plural("status.solution", int64(len(s.shown.class)), words.Columns(s.shown.solution))}
	case s.view == Listed && s.shown.record.missing != nil:
		return Notice{Text: words.Get("status.missing", words.Columns(s.shown.record.missing))}
	case s.view == Listed:
		r := s.shown.record
		return Notice{words.Get("status.imported", r.entry.Line, words.Verdict(r.verdict)), !r.verdict.IsSolution()}
	case s.run.snapshot == nil:
		return Notice{}
	case s.TooFastToRead():
		return Notice{Text: words.Get("status.fast")}
	}
	return Notice{Text: words.Narrate(&s.run.snapshot.Frame)}
}

func (s *Session) ownStatus() Notice {
	words, position := s.Words(), s.Position()
	conflicts := position.Conflicts()
	switch {
	case position.IsSolved():
		return Notice{Text: s.solvedStatus()}
	case s.advice.hint != nil:
		return Notice{Text: s.hintStatus(s.advice.hint)}
	case s.advice.suggesting.running():
		return Notice{Text: words.Get("outlook.thinking")}
	case len(conflicts) > 0 && s.settings.ConflictHints:
		message := s.describeConflict(conflicts[0], position.Size)
		if len(conflicts) > 1 {
			message = words.Sentences(message, words.Plural("status.conflict.more", int64(len(conflicts)-1)))
		}
		return Notice{message, true}
	}
	progress := words.Get("status.placed", position.Queens.Len(), position.Size)
	if position.Queens == position.Locked && position.InPuzzle() {
		progress = words.Get("status.puzzle", position.Size)
	} else if position.Queens.Len() == 0 {
		progress = words.Plural("status.goal", int64(position.Size))
	}
	if !s.settings.WaysToFinish || len(conflicts) > 0 {
		return Notice{Text: progress}
	}
	outlook := s.advice.outlook
	return Notice{words.Sentences(progress, s.outlookStatus(outlook)), outlook != nil && outlook.Ways == 0}
}

func (s *Session) describeConflict(c engine.Conflict, size int) string {
	words := s.Words()
	return words.Get("status.conflict", words.Square(c.First, size), words.Square(c.Second, size))
}

func (s *Session) solvedStatus() string {
	switch words := s.Words(); {
	case s.Clock() != "":
		return words.Get("status.solved.time", s.Clock())
	case s.advice.number > 0:
		return words.Get("status.solved.number", s.advice.number, s.advice.total)
	default:
		return words.Get("status.solved")
	}
}

func (s *Session) outlookStatus(outlook *advice.Outlook) string {
	switch words, position := s.Words(), s.Position(); {
	case outlook == nil:
		return words.Get("outlook.thinking")
	case outlook.Ways == 0 && position.Queens.Len() == 0:
		return words.Get("outlook.none")
	case outlook.Ways == 0:
		return words.Get("outlook.dead")
	case outlook.Exact:
		return words.Plural("outlook.ways", int64(outlook.Ways))
	case outlook.Ways == 1:
		return words.Get("outlook.possible")
	default:
		return words.Get("outlook.least", outlook.Ways)
	}
}

func (s *Session) hintStatus(hint *advice.Hint) string {
	words, size := s.Words(), s.Size()
	switch {
	case hint.Kind == advice.Place:
		return words.Plural("hint.place", int64(hint.Options), words.Lane(search.Lane(hint.Line), size))
	case hint.Kind != advice.Lift:
		return words.Get("outlook.none")
	case len(hint.Lift) == 1:
		return words.Get("hint.lift.single", words.Square(hint.Lift[0], size))
	}
	which := words.Get("hint.ringed")
	if len(hint.Lift) <= mostNamed {
		var names []string
		for _, queen := range hint.Lift {
			names = append(names, words.Square(queen, size))
		}
		which = words.List(names)
	}
	if hint.Smallest {
		return words.Get("hint.lift.fewest", len(hint.Lift), which)
	}
	return words.Get("hint.lift.enough", len(hint.Lift), which)
}

func (s *Session) raceStatus() string {
	words, standing := s.Words(), s.race.standing
	if standing == nil || standing.Done != [2]bool{true, true} {
		return words.Get("race.running")
	}
	first, second := &standing.Frames[0], &standing.Frames[1]
	if second.Counters.Work < first.Counters.Work {
		first, second = second, first
	}
	switch {
	case first.Step.Outcome == search.GaveUp || second.Step.Outcome == search.GaveUp:
		return words.Get("race.gave-up")
	case s.race.Goal == search.OpEnd && first.Algorithm.Exhaustive() != second.Algorithm.Exhaustive():
		return words.Get("race.unlike")
	case first.Counters.Work == second.Counters.Work:
		return words.Get("race.tie", first.Counters.Work)
	}
	return words.Get("race.won", words.AlgorithmName(first.Algorithm), first.Counters.Work, second.Counters.Work)
}
