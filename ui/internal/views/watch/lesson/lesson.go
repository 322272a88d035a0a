// Package lesson reads the lessons in assets/lessons, has the engine work out their scenes,
// figures and answers, and follows a learner through one. It has no widgets.
//
// A lesson's words are in assets/text, under "lessons.LESSON" and "lessons.LESSON.STOP".
package lesson

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"queens/assets"
	"queens/engine"
	"queens/engine/count"
	"queens/engine/search"
	"queens/ui/internal/words/text"
)

// A Lesson is a row of stops. Its scene has what they share.
type Lesson struct {
	Name string
	Scene
	// Cover names the stop whose board stands for the lesson in the list.
	Cover string
	Stops []Stop
}

// A Stop is a scene, with some words about it and perhaps a question.
type Stop struct {
	Name string
	Scene
	// PlaysFrom, if set, is an earlier moment from which the search plays up to the scene.
	PlaysFrom []Moment
	Card      Card
	// Figures are the values {1}, {2}, … of its texts.
	Figures []Figure
	Ask     Question
	Choices []Figure

	// Solutions are those on a card of forms, solutions or patterns. Prepare sets them.
	Solutions []engine.Placement `json:"-"`

	key text.Key
	// frames end with that of the scene, and answered is the one that shows the answer.
	frames   []search.Frame
	answered search.Frame
}

// A Card is the one thing that a stop shows beside its board.
type Card string

// The cards. Bars compares the stop's figures.
const (
	Tree      Card = "tree"
	AllBoards Card = "all boards"
	Code      Card = "code"
	Plot      Card = "plot"
	Bars      Card = "bars"
	Forms     Card = "forms"
	Solutions Card = "solutions"
	Patterns  Card = "patterns"
)

// All reads the lessons, in the order of their files. Prepare each before it is shown.
func All() (lessons []Lesson, err error) {
	paths, err := fs.Glob(assets.Lessons, "lessons/*.json")
	for _, path := range paths {
		data, readErr := assets.Lessons.ReadFile(path)
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		var next Lesson
		err = errors.Join(err, readErr, decoder.Decode(&next))
		lessons = append(lessons, next)
	}
	return lessons, err
}

// Prepare runs the lesson's searches. It fails if a moment or a figure does not exist, or ctx ends.
func (l *Lesson) Prepare(ctx context.Context) error {
	for i := range l.Stops {
		stop := &l.Stops[i]
		stop.key, stop.Scene = l.key()+"."+text.Key(stop.Name), stop.within(l.Scene)
		if err := stop.prepare(ctx); err != nil {
			return fmt.Errorf("%s: %w", stop.key, err)
		}
	}
	return nil
}

func (s *Stop) prepare(ctx context.Context) (err error) {
	if s.frames, err = s.reel(ctx, s.PlaysFrom); err != nil {
		return err
	}
	if s.answered, err = s.frameAt(ctx, slices.Concat(s.At, answerMoments[s.Ask])); err != nil {
		return err
	}
	s.Solutions = s.solutionsOnCard(ctx)
	for _, figures := range [][]Figure{s.Figures, s.Choices} {
		for i := range figures {
			err = cmp.Or(err, figures[i].work(ctx, s.Scene))
		}
	}
	return err
}

func (s *Stop) solutionsOnCard(ctx context.Context) (solutions []engine.Placement) {
	board := &s.Frame().Problem
	switch s.Card {
	case Forms:
		return board.Class(s.Frame().Queens)
	case Solutions, Patterns:
		for solution := range count.Solutions(ctx, *board, 0) {
			if s.Card == Solutions || board.LeadsClass(solution) {
				solutions = append(solutions, slices.Clone(solution))
			}
		}
	}
	return solutions
}

func (l *Lesson) key() text.Key { return "lessons." + text.Key(l.Name) }

// Title returns the lesson's name for people.
func (l *Lesson) Title(words text.Catalog) string { return words.Get(l.key()) }

// CoverStop returns the stop that Cover names.
func (l *Lesson) CoverStop() *Stop {
	return &l.Stops[slices.IndexFunc(l.Stops, func(s Stop) bool { return s.Name == l.Cover })]
}

// A Part is one of a stop's texts.
type Part text.Key

// The last three belong to a question. Wrong is needed only where the engine gives no reason.
const (
	Heading Part = ""
	Body    Part = ".text"
	Caption Part = ".card" // of bars or solutions
	Labels  Part = ".bars" // one line for each
	Says    Part = ".says" // above the board, where the search's own sentence will not do
	Asking  Part = ".ask"
	Right   Part = ".right"
	Wrong   Part = ".wrong"
)

// Text returns one of the stop's texts, with its figures filled in.
func (s *Stop) Text(words text.Catalog, part Part) string {
	var values []any
	for _, figure := range s.Figures {
		values = append(values, figure.Text(words))
	}
	return words.Get(s.key+text.Key(part), values...)
}

// Frame returns the search at the stop's moment.
func (s *Stop) Frame() *search.Frame { return &s.frames[len(s.frames)-1] }

// IsOfSolutions reports whether the stop is about a solution, and not the search that found it.
func (s *Stop) IsOfSolutions() bool {
	return s.Solutions != nil || s.Symmetry() != engine.Identity
}
