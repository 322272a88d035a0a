package watch

import (
	"queens/engine/lesson"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/view"
)

// scene returns what to draw on the board.
func (r *run) scene() picture.Scene {
	scene := picture.Scene{Board: r.problem, Given: r.problem.Queens}
	switch {
	case r.opened != none:
		scene.Board, scene.Solved = r.found.board(r.found.entry(r.opened).Solution), true
	case r.snapshot != nil:
		scene = picture.OfSearch(&r.snapshot.Frame)
	}
	if r.fasterThan(fastestRead) {
		scene.Used = lesson.Marks{}
	}
	if r.guessing() {
		r.markQuiz(&scene)
	}
	if r.isReplaying() {
		r.markReplay(&scene)
	}
	scene.ChessNames = r.host.Settings().ChessNames
	return scene
}

// sentence says what the search has just done.
func (r *run) sentence() view.Sentence {
	words := r.host.Words()
	switch {
	case r.opened != none && !r.scene().Solved:
		return view.Sentence{Text: words.Get("mine.falseFind"), Tone: view.Bad}
	case r.opened != none:
		return view.Sentence{Text: words.Get("watch.opened", r.solutionName(r.opened)), Tone: view.Good}
	case r.finding == seeking:
		return view.Sentence{Text: words.Get("watch.seeking")}
	case r.guessing() && !r.running() && !r.awaitsAnswer() && (r.quiz.guess != nil || !r.atEnd()):
		return r.quizSentence()
	case r.fasterThan(fastestRead):
		return view.Sentence{Text: words.Get("watch.fast")}
	case r.isReplaying():
		return r.replaySentence()
	case r.atStart() && r.problem.Queens.Len() > 0:
		return view.Sentence{Text: words.Get("watch.start.given")}
	case r.atStart():
		return view.Sentence{Text: words.Get("watch.start")}
	case r.snapshot.Act.Follows():
		return view.Sentence{Text: words.NarrateBeat(&r.snapshot.Frame, r.listing.Language)}
	case r.snapshot.Counters.Steps == r.overflow:
		return view.Sentence{Text: words.Get("overflow.here", r.snapshot.State.Depth), Tone: view.Bad}
	case r.atEnd() && r.snapshot.Algorithm == overflowing:
		return view.Sentence{Text: words.Sentences(words.Narrate(&r.snapshot.Frame), words.Get("overflow.unwound", r.snapshot.State.Depth))}
	case r.snapshot.Step.Outcome == search.Found:
		return view.Sentence{Text: words.Get("watch.solution", r.solutionName(r.lastFound())), Tone: view.Good}
	case r.snapshot.Step.Outcome == search.Reflected:
		return view.Sentence{Text: words.Get("watch.reflected", r.solutionName(r.lastFound())), Tone: view.Good}
	}
	return view.Sentence{Text: words.Narrate(&r.snapshot.Frame)}
}

// lastFound returns the index in the found list of the latest solution up to this step, or none.
func (r *run) lastFound() int {
	if r.snapshot == nil {
		return none
	}
	return int(r.snapshot.Counters.Solutions) - 1
}

func (r *run) solutionName(index int) string {
	words := r.host.Words()
	if index < r.found.length() {
		if number := r.found.entry(index).Number; number > 0 {
			return words.Get("solution.numbered", number)
		}
	}
	return words.Get("solution.unnumbered")
}

// tally says how many solutions have been found, and of how many if that is known.
func (r *run) tally() string {
	words, found := r.host.Words(), &r.found
	if found.list == nil {
		return words.Number(int64(found.reached))
	}
	return words.Get("watch.tally", found.reached, found.list.Len())
}
