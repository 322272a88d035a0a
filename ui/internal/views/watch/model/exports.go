package model

import (
	"context"
	"fmt"
	"iter"

	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/narrate"
)

// Exports makes documents of the search on show.
type Exports struct {
	model *Model
	// preparing works out a document whose note must be known before the dialog opens.
	preparing jobs.Job
}

// BoardDocument is the board with its marks and its sentence.
func (e *Exports) BoardDocument() export.Document {
	m := e.model
	caption := m.Sentence().Text
	if m.Playback.AtStart() && m.Mode() != Opened {
		caption = e.title()
	}
	return export.OfScene(fmt.Sprintf("queens-%d", m.Problem.Size), m.Scene(), caption)
}

// AnimationDocument is the search up to its first solution, as an animation.
func (e *Exports) AnimationDocument() export.Document {
	m := e.model
	document := export.OfSearch(fmt.Sprintf("queens-%d-%s", m.Problem.Size, m.Algorithm), m.Task)
	document.Note = m.app.Words().Get("export.holds.film")
	return document
}

// FoundDocument is every solution found so far.
func (e *Exports) FoundDocument() export.Document {
	m := e.model
	task, steps := m.Task, m.Trace()
	again := func() *search.Search {
		if steps != nil {
			return search.Replay(steps.Recording)
		}
		s, _ := search.Start(task) // it is running already
		return s
	}
	return export.OfBoards(m.app.Words(), "queens-found", m.Found.boards(again))
}

func (e *Exports) title() string {
	m, words := e.model, e.model.app.Words()
	return words.Get("handout.title", narrate.AlgorithmName(words, m.Algorithm), m.Problem.Size)
}

func (e *Exports) fileName(what string) string {
	return fmt.Sprintf("queens-%d-%s-%s", e.model.Problem.Size, e.model.Algorithm, what)
}

// TreeDocument is the tree of the nodes visited, or of all boards.
func (e *Exports) TreeDocument(ofAllBoards bool) export.Document {
	m := e.model
	frame, words := &m.Playback.Snapshot.Frame, m.app.Words()
	handout := picture.Handout{Title: e.title(), Width: 1000, Height: 600, Draw: func(c style.Canvas) {
		tree := diagram.LayOutTree(frame, c.Area, c.Unit)
		tree.Words = words
		tree.Draw(c)
	}}
	if frame.Algorithm.FillsRows() {
		handout.Title = words.Get("handout.tree", handout.Title, narrate.Settled(words, frame))
	}
	if ofAllBoards {
		handout.Draw = diagram.Space{Fates: search.SpaceOf(frame), Words: words}.Draw
	}
	document := export.OfDrawing(e.fileName("tree"), handout)
	if frame.Tree.Folded && !ofAllBoards {
		document.Note = words.Get("export.holds.tree")
	}
	return document
}

// PlotDocument is the plot on show, as a picture or as its figures.
func (e *Exports) PlotDocument() export.Document {
	m := e.model
	course, words := m.Local.Course(), m.app.Words()
	course.Future = nil
	variant, seed := narrate.Variant(words, m.Task), fmt.Sprint(m.Setup.Seed)
	subject := words.Get("handout.title", variant, m.Problem.Size)
	title := words.Get("handout.plot", subject, seed, PlotTitle(words, m.Algorithm))
	handout := picture.Handout{Title: title, Width: 800, Height: 480, Draw: course.Draw}
	task, lastTurn := m.Task, int64(0)
	if len(course.Past) > 0 {
		lastTurn = course.Past[len(course.Past)-1].Turn
	}
	figures := func(ctx context.Context) iter.Seq[[]string] { return course.Figures(task.Points(ctx, lastTurn)) }
	document := export.WithFigures(export.OfDrawing(e.fileName("plot"), handout), figures)
	document.Note = words.Get("export.holds.moves", lastTurn)
	return document
}
