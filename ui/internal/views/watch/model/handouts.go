package model

import (
	"fmt"

	"queens/engine/lesson"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/style"
)

// BoardDocument is the board with its marks and its sentence.
func (m *Model) BoardDocument() export.Document {
	caption := m.Sentence().Text
	if m.AtStart() && m.Mode() != Opened {
		caption = m.title()
	}
	return export.OfScene(fmt.Sprintf("queens-%d", m.Problem.Size), m.Scene(), caption)
}

// FilmDocument is the search up to its first solution, as an animation.
func (m *Model) FilmDocument() export.Document {
	return export.OfSearch(fmt.Sprintf("queens-%d-%s", m.Problem.Size, m.Algorithm), new(m.startingFrame()))
}

func (m *Model) title() string {
	words := m.host.Words()
	return words.Get("handout.title", words.AlgorithmName(m.Algorithm), m.Problem.Size)
}

func (m *Model) fileName(what string) string {
	return fmt.Sprintf("queens-%d-%s-%s", m.Problem.Size, m.Algorithm, what)
}

// TreeDocument is the tree on show.
func (m *Model) TreeDocument() export.Document {
	frame, words := &m.Snapshot.Frame, m.host.Words()
	handout := picture.Handout{Title: m.title(), Width: 1000, Height: 600, Draw: func(c style.Canvas) {
		tree := diagram.LayOutTree(frame, c.Area, c.Unit)
		tree.Words = words
		tree.Draw(c)
	}}
	if lesson.FillsRows(frame.Algorithm) {
		handout.Title = words.Get("handout.tree", handout.Title, words.Settled(frame))
	}
	if m.ShowsSpace() {
		handout.Draw = diagram.Space{Fates: lesson.SpaceOf(frame), Words: words}.Draw
	}
	return export.OfDrawing(m.fileName("tree"), handout)
}

func (m *Model) startingFrame() search.Frame {
	return search.Frame{Algorithm: m.Algorithm, Problem: m.Problem, Setup: m.Setup}
}

// PlotTitle says what a local search's plot is of.
func (m *Model) PlotTitle() string {
	if m.Shows(search.ShowsPopulation) {
		return m.host.Words().Get("plot.fitness")
	}
	return m.host.Words().Get("plot.title")
}

// PlotDocument is the plot on show, as a picture or as its figures.
func (m *Model) PlotDocument() export.Document {
	course, words := m.Course(), m.host.Words()
	course.Future = nil
	title := words.Get("handout.plot", m.title(), m.Setup.Seed, m.PlotTitle())
	handout := picture.Handout{Title: title, Width: 800, Height: 480, Draw: course.Draw}
	return export.WithFigures(export.OfDrawing(m.fileName("plot"), handout), course.Figures())
}
