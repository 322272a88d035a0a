package model

import (
	"context"
	"math"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/program"
)

// A sheet of steps is about the shape of a page. Lengths are in units of design.
const (
	sheetColumns, sheetRows              = 4, 4
	sheetTile, sheetCaption, sheetLegend = 220, 70, 24
)

// actsOnSheet returns the acts that get a picture on the sheet.
func actsOnSheet(a search.Algorithm) search.Act {
	const always = search.ActScatter | search.ActRecord | search.ActGiveUp | search.ActStop
	switch shows := a.Traits().Shows; {
	case shows.Has(search.ShowsDomains):
		return always | search.ActPrune | search.ActRevise | search.ActDeadEnd
	case shows.Has(search.ShowsRestarts):
		return always | search.ActTry
	}
	return always | search.ActPlace | search.ActDeadEnd | search.ActReplace
}

// SaveSteps offers a sheet of the placements and dead ends from the step on
// show to the next solution, or as many as fit. Tries appear only as crosses.
// It is worked out first, so that the dialog can say what it will hold.
func (e *Exports) SaveSteps() {
	m := e.model
	words, name := m.app.Words(), e.fileName("steps")
	sheet := stepSheet{title: e.title(), legend: m.Legend()}
	sheet.legend.Dots = true
	from := search.Frame{Task: m.Task}
	if !m.Playback.AtEnd() { // nothing follows the end, so its sheet is of the start
		from = m.Playback.Snapshot.Frame
	}
	m.Pause()
	m.app.Jobs.Start(&e.preparing, func(ctx context.Context, deliver jobs.Deliver) {
		var err error
		sheet.frames, err = keyFrames(ctx, &from, func(done float64) {
			deliver(func() { e.preparing.Report(jobs.Progress{Label: words.Get("handout.preparing"), Done: done}) })
		})
		if err == nil {
			deliver(func() { m.app.Save(sheet.document(name)) })
		}
	})
}

type stepSheet struct {
	title  string
	legend picture.Legend
	frames []search.Frame
}

func (s stepSheet) document(name string) export.Document {
	rows := math.Ceil(float64(len(s.frames)) / sheetColumns)
	height := rows*(sheetTile+sheetCaption) + sheetLegend
	first, last := s.frames[0].Counters.Steps, s.frames[len(s.frames)-1].Counters.Steps
	title := s.legend.Words.Get("handout.steps", s.title, first, last)
	handout := picture.Handout{Title: title, Width: sheetColumns * sheetTile, Height: height, Draw: s.draw}
	document := export.OfDrawing(name, handout)
	document.Note = s.legend.Words.Plural("handout.holds", int64(len(s.frames)), first, last)
	return document
}

func keyFrames(ctx context.Context, from *search.Frame, progress func(float64)) ([]search.Frame, error) {
	s, err := search.Start(from.Task)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if goal := from.Counters.Steps; goal > 0 {
		report := func(done search.Counters) { progress(float64(done.Steps) / float64(goal)) }
		_ = s.RunTo(ctx, search.Until{Steps: goal}, report) // the error is that of ctx
	}
	return keyFramesFrom(ctx, s, actsOnSheet(from.Algorithm)), ctx.Err()
}

// keyFramesFrom returns at least one frame, unless it is cancelled.
func keyFramesFrom(ctx context.Context, s *search.Search, acts search.Act) (frames []search.Frame) {
	for ctx.Err() == nil {
		for beat := range s.Beats().Len() {
			if s.Beats().At(beat)&acts != 0 && len(frames) < sheetColumns*sheetRows {
				frames = append(frames, s.FrameAt(beat))
			}
		}
		op := s.Step().Op
		if op == search.OpEnd || op == search.OpSolution && len(frames) > 1 || len(frames) == sheetColumns*sheetRows {
			break
		}
		s.Advance(search.Until{Steps: s.Counters().Steps + 1})
	}
	return frames
}

func (s stepSheet) draw(c style.Canvas) {
	frames, words, foot := s.frames, s.legend.Words, c
	foot.Area.H = sheetLegend * c.Unit
	foot.Area.Y += c.Area.H - foot.Area.H
	s.legend.Draw(foot)

	side, below := sheetTile*c.Unit, sheetCaption*c.Unit
	for i := range frames {
		tile := paint.Box{X: c.Area.X, Y: c.Area.Y, W: side, H: side}
		tile = tile.Moved(float64(i%sheetColumns)*side, float64(i/sheetColumns)*(side+below))
		scene := picture.OfSearch(&frames[i])
		scene.ChessNames = words.ChessNames
		layout := scene.Fit(tile.Inset(4*c.Unit), c.Unit)
		picture.Painter{Surface: c, Layout: layout, Scene: &scene, Colors: c.Colors}.Draw()
		caption := words.Get("handout.step", frames[i].Counters.Steps, narrate.Beat(words, &frames[i], program.Outline))
		room := paint.Box{X: tile.X + 18*c.Unit, Y: tile.Y + side, W: side - 22*c.Unit, H: below - 16*c.Unit}
		picture.Caption(c, room, caption, paint.Type{Size: 12.5 * c.Unit})
	}
}
