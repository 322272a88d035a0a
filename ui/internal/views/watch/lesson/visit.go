package lesson

import (
	"context"
	"slices"
	"strings"
	"time"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// A stop that plays waits first, so that its words can be begun, and then takes about playingTime.
const waitingTime, playingTime, longestFrame = 2 * time.Second, 8 * time.Second, 700 * time.Millisecond

// A Visit is a learner's way through a lesson. It changes nothing of the user's but the lesson's tick.
type Visit struct {
	*Lesson
	// Index is that of the stop on show.
	Index int
	// IsRight says that the learner gave the answer, and was not just shown it.
	IsAnswered, IsRight bool
	// Objection says why the latest answer was wrong.
	Objection string
	// Cursor is the square last chosen, or nil.
	Cursor *engine.Square

	app     *core.App
	playing jobs.Job
	frame   int // the index of the stop's frame on show
}

// Begin opens a prepared lesson at its first stop.
func Begin(app *core.App, lesson *Lesson) *Visit {
	v := &Visit{Lesson: lesson, app: app}
	v.GoTo(0)
	return v
}

// IsFinished reports whether the user has been to the lesson's last stop.
func (l *Lesson) IsFinished(settings store.Settings) bool {
	return slices.Contains(strings.Fields(settings.Lessons), l.Name)
}

// Stop returns the one on show.
func (v *Visit) Stop() *Stop { return &v.Stops[v.Index] }

// IsAtEnd reports whether that is the last.
func (v *Visit) IsAtEnd() bool { return v.Index == len(v.Stops)-1 }

// GoTo shows a stop afresh. It plays, unless the learner has come back to it.
func (v *Visit) GoTo(index int) {
	isBack := index < v.Index
	v.Index, v.Objection, v.Cursor = index, "", nil
	v.IsAnswered, v.IsRight = false, false
	if v.IsAtEnd() && !v.IsFinished(v.app.Settings()) {
		finished := strings.TrimSpace(v.app.Settings().Lessons + " " + v.Name)
		v.app.Remember(func(s *store.State) { s.Settings.Lessons = finished })
	}
	v.Settle()
	if !isBack {
		v.Play(waitingTime)
	}
}

// Play plays the stop up to its moment, after a wait. Most stops have nothing to play.
func (v *Visit) Play(wait time.Duration) {
	length := len(v.Stop().frames)
	v.frame = 0
	v.app.Jobs.Start(&v.playing, func(ctx context.Context, deliver jobs.Deliver) {
		for frame := 1; frame < length; frame++ {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait + min(playingTime/time.Duration(length), longestFrame)):
				deliver(func() { v.frame = frame })
			}
			wait = 0
		}
	})
}

// Settle ends the playing at the stop's moment.
func (v *Visit) Settle() {
	v.playing.Stop()
	v.frame = len(v.Stop().frames) - 1
}

// IsPlaying reports whether the stop has yet to reach its moment.
func (v *Visit) IsPlaying() bool { return v.frame < len(v.Stop().frames)-1 }

// IsAsking reports whether a question waits for its answer.
func (v *Visit) IsAsking() bool { return v.Stop().Ask != "" && !v.IsAnswered }

// AsksForSquare reports whether that answer is given on the board.
func (v *Visit) AsksForSquare() bool { return v.IsAsking() && v.Stop().Choices == nil }

// AnswerSquare takes a square for the answer.
func (v *Visit) AnswerSquare(square engine.Square) {
	v.Cursor, v.Objection = &square, v.Stop().objection(v.app.Words(), square)
	v.IsRight = v.Objection == ""
	v.IsAnswered = v.IsRight
}

// Choose takes one of the choices for the answer.
func (v *Visit) Choose(index int) {
	stop := v.Stop()
	v.IsRight, v.Objection = stop.Choices[index].Value == stop.Figures[0].Value, stop.Text(v.app.Words(), Wrong)
	v.IsAnswered = v.IsRight
}

// Frame returns the one on show.
func (v *Visit) Frame() *search.Frame {
	if v.IsAnswered {
		return &v.Stop().answered
	}
	return &v.Stop().frames[v.frame]
}

// Board returns what to draw on the board.
func (v *Visit) Board() picture.Scene {
	scene := v.Stop().Board(v.Frame(), v.IsAnswered)
	if v.AsksForSquare() && v.Cursor != nil {
		scene.Trial.Ghosts = []picture.Ghost{{Square: *v.Cursor, Badge: "?"}}
	}
	return scene
}

// Sentence says what the board shows.
func (v *Visit) Sentence() string {
	words, frame := v.app.Words(), v.Frame()
	switch {
	case v.IsPlaying():
		return words.Get("lessons.playing")
	case text.Has(v.Stop().key + text.Key(Says)):
		return v.Stop().Text(words, Says)
	case v.Stop().IsOfSolutions():
		board := v.Board().Board
		solution, _ := board.Placement()
		return words.Get("lessons.solution", narrate.Columns(words, solution))
	case frame.Act == 0:
		return words.Get("lessons.empty")
	case frame.Step.Outcome == search.Placed && !frame.Act.Follows(): // "Place a queen" would be taken for a request
		return words.Get("lessons.placed", narrate.Square(words, frame.Step.Square, v.Stop().Size))
	}
	return narrate.Beat(words, frame, program.Outline)
}
