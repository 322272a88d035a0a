package watch

import (
	"queens/engine"
	"queens/engine/lesson"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/view"
)

// A quiz is the part of the model that asks where the next queen goes.
type quiz struct {
	on bool
	// cursor is the square chosen with the keys, if byKeys.
	cursor engine.Square
	byKeys bool
	// guess is the latest, until the user steers the search elsewhere.
	guess *guess
}

type guess struct {
	square engine.Square
	before *search.Frame
	// verdict is nil while the search plays to the answer.
	verdict *lesson.Verdict
}

func (r *run) canGuess() bool { return lesson.Prunes(r.algorithm) }

func (r *run) guessing() bool { return r.quiz.on && r.canGuess() && r.opened == none }

func (r *run) toggleGuessing() {
	r.steer(func() {
		r.pause()
		r.quiz = quiz{on: !r.quiz.on}
	})
}

// guessAt takes the user's answer, and plays to the search's own.
func (r *run) guessAt(square engine.Square) {
	if r.snapshot == nil || r.snapshot.Running || r.awaitsAnswer() || r.atEnd() {
		return
	}
	before := &r.snapshot.Frame
	r.steer(func() {
		r.quiz.guess = &guess{square: square, before: before}
		r.setPace()
		r.player.PlayTo(search.ActPlace)
	})
}

func (r *run) awaitsAnswer() bool { return r.quiz.guess != nil && r.quiz.guess.verdict == nil }

// judgeGuess gives the verdict once the search has reached the answer.
func (r *run) judgeGuess() {
	if !r.awaitsAnswer() {
		return
	}
	if g := r.quiz.guess; r.snapshot.Counters.Placed > g.before.Counters.Placed || r.atEnd() {
		g.verdict = new(lesson.Judge(g.square, g.before, &r.snapshot.Frame))
	}
}

func (r *run) moveCursor(right, down int) {
	q, last := &r.quiz, r.problem.Size-1
	if q.byKeys {
		q.cursor = engine.Square{Row: q.cursor.Row + down, Col: q.cursor.Col + right}
	}
	q.cursor = engine.Square{Row: min(max(q.cursor.Row, 0), last), Col: min(max(q.cursor.Col, 0), last)}
	q.byKeys = true
	r.host.Acted()
}

// markQuiz rings the guess, and hides the attacks, which would give the answer away.
func (r *run) markQuiz(scene *picture.Scene) {
	scene.Attacked, scene.Numbers = engine.Squares{}, nil
	switch q := &r.quiz; {
	case q.byKeys:
		scene.Ringed.Set(q.cursor, true)
	case q.guess != nil:
		scene.Ringed.Set(q.guess.square, true)
	}
}

func (r *run) quizSentence() view.Sentence {
	words, g := r.host.Words(), r.quiz.guess
	if g == nil {
		return view.Sentence{Text: words.Get("guess.ask")}
	}
	sentence := view.Sentence{Text: words.Guess(*g.verdict, &r.snapshot.Frame), Tone: view.Bad}
	if g.verdict.IsRight() {
		sentence.Tone = view.Good
	}
	return sentence
}
