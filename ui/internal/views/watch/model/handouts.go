package model

import (
	"context"
	"fmt"
	"math"

	"queens/engine/lesson"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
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
	return export.OfSearch(fmt.Sprintf("queens-%d-%s", m.Problem.Size, m.Algorithm), m.Algorithm, m.Problem)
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
		diagram.LayOutTree(frame, c.Area, c.Unit).Draw(c)
	}}
	if lesson.FillsRows(frame.Algorithm) {
		handout.Title = words.Get("handout.tree", handout.Title, words.Settled(frame))
	}
	if m.ShowsSpace() {
		handout.Draw = diagram.Space(lesson.SpaceOf(frame)).Draw
	}
	return export.OfDrawing(m.fileName("tree"), handout)
}

// A sheet of steps is about the shape of a page. Lengths are in units of design.
const (
	sheetColumns, sheetRows = 4, 4
	sheetTile, sheetCaption = 220, 70
	stepsBetweenLooks       = 1 << 18

	actsOnSheet = search.ActPlace | search.ActScatter | search.ActDeadEnd | search.ActRecord | search.ActGiveUp
)

// StepsDocument is a sheet of the placements and dead ends from the step on
// show to the next solution, or as many as fit. The crosses tell of the tries.
func (m *Model) StepsDocument() export.Document {
	title, words := m.title(), m.host.Words()
	from := search.Frame{Algorithm: m.Algorithm, Problem: m.Problem}
	if m.Snapshot != nil {
		from = m.Snapshot.Frame
	}
	return export.OfHandout(m.fileName("steps"), func(ctx context.Context) (picture.Handout, error) {
		frames, err := keyFrames(ctx, &from)
		rows := math.Ceil(float64(len(frames)) / sheetColumns)
		draw := func(c style.Canvas) { drawSteps(c, frames, words) }
		height := rows * (sheetTile + sheetCaption)
		return picture.Handout{Title: title, Width: sheetColumns * sheetTile, Height: height, Draw: draw}, err
	})
}

func keyFrames(ctx context.Context, from *search.Frame) ([]search.Frame, error) {
	s, err := search.Start(from.Algorithm, from.Problem)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	for s.Counters().Steps < from.Counters.Steps && ctx.Err() == nil {
		s.Advance(search.Until{Steps: min(from.Counters.Steps, s.Counters().Steps+stepsBetweenLooks)})
	}
	var frames []search.Frame
	for ctx.Err() == nil {
		for beat := range s.Beats().Len() {
			if s.Beats().At(beat)&(actsOnSheet|search.ActStop) != 0 && len(frames) < sheetColumns*sheetRows {
				frames = append(frames, s.FrameAt(beat))
			}
		}
		op := s.Step().Op
		if op == search.OpEnd || op == search.OpSolution && len(frames) > 1 || len(frames) == sheetColumns*sheetRows {
			break
		}
		s.Advance(search.Until{Steps: s.Counters().Steps + 1})
	}
	return frames, ctx.Err()
}

func drawSteps(c style.Canvas, frames []search.Frame, words text.Catalog) {
	side, below := sheetTile*c.Unit, sheetCaption*c.Unit
	for i := range frames {
		tile := paint.Box{X: c.Area.X, Y: c.Area.Y, W: side, H: side}
		tile = tile.Moved(float64(i%sheetColumns)*side, float64(i/sheetColumns)*(side+below))
		scene := picture.OfSearch(&frames[i])
		scene.ChessNames = words.ChessNames
		layout := picture.Fit(tile.Inset(4*c.Unit), scene.Board.Size, c.Unit)
		picture.Painter{Surface: c, Layout: layout, Scene: &scene, Colors: c.Colors}.Draw()
		caption := words.Get("handout.step", frames[i].Counters.Steps, words.NarrateBeat(&frames[i], program.Outline))
		room := paint.Box{X: tile.X + 18*c.Unit, Y: tile.Y + side, W: side - 22*c.Unit, H: below - 16*c.Unit}
		picture.Caption(c, room, caption, paint.Type{Size: 12.5 * c.Unit})
	}
}
