package model

import (
	"context"
	"iter"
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

// MostOnSheet is the most boards for a range of the user's. Unasked, a sheet is one page.
const MostOnSheet = 4 * sheetColumns * sheetRows

// A StepRange runs from one step to another, both included.
type StepRange struct{ First, Last int64 }

// actsOnSheet returns the acts that get a picture on the sheet.
func actsOnSheet(a search.Algorithm) search.Act {
	const always = search.ActScatter | search.ActRecord | search.ActGiveUp
	switch shows := a.Traits().Shows; {
	case shows.Has(search.ShowsDomains):
		return always | search.ActPrune | search.ActRevise | search.ActDeadEnd
	case shows.Has(search.ShowsCosts):
		return always | search.ActTry
	}
	return always | search.ActPlace | search.ActDeadEnd | search.ActReplace
}

// PrepareSteps makes a sheet of the placements and dead ends in a range, and calls ready
// with it. For the zero range those are the ones that led to the step on show or,
// at the start, the first ones. Tries appear only as crosses.
func (e *Exports) PrepareSteps(steps StepRange, ready func(export.Document, StepRange)) {
	const farthestBack = 5000 // steps, which hold a page of boards in all but a frozen search
	m := e.model
	words, name, task, now := m.app.Words(), e.fileName("steps"), m.Task, m.Playback.Snapshot.Counters.Steps
	sheet := stepSheet{title: e.title(), legend: picture.LegendOf(m.Algorithm, words)}
	most, keepsLast := sheetColumns*sheetRows, false
	switch {
	case steps != StepRange{}:
		most = MostOnSheet
	case now == 0:
		steps.Last = farthestBack
	default:
		steps, keepsLast = StepRange{now - farthestBack, now}, true
	}
	m.Pause()
	m.app.Jobs.Start(&e.preparing, func(ctx context.Context, deliver jobs.Deliver) {
		report := func(done search.Counters) {
			share := float64(done.Steps) / float64(steps.First)
			progress := jobs.Progress{Label: words.Get("handout.preparing"), Done: share}
			deliver(func() { e.preparing.Report(progress) })
		}
		for frame := range keyFrames(ctx, task, steps, report) {
			if sheet.frames = append(sheet.frames, frame); len(sheet.frames) == most && !keepsLast {
				break
			}
			sheet.frames = sheet.frames[max(0, len(sheet.frames)-most):]
		}
		if len(sheet.frames) > 0 { // or it was cancelled
			deliver(func() { ready(sheet.document(name), sheet.steps()) })
		}
	})
}

// keyFrames yields the frames of a range that get a picture or, if there are none, its last step.
func keyFrames(
	ctx context.Context, task search.Task, steps StepRange, report func(search.Counters),
) iter.Seq[search.Frame] {
	return func(yield func(search.Frame) bool) {
		s, _ := search.Start(task) // it is running already
		defer s.Close()
		acts, isEmpty := actsOnSheet(task.Algorithm), true
		for err := s.RunTo(ctx, search.Until{Steps: max(steps.First, 1)}, report); err == nil; err = ctx.Err() {
			isLast := s.Counters().Steps >= steps.Last || s.Step().Op == search.OpEnd
			for beat := range s.Beats().Len() {
				if s.Beats().At(beat)&acts == 0 && (!isLast || !isEmpty) {
					continue
				}
				if isEmpty = false; !yield(s.FrameAt(beat)) {
					return
				}
			}
			if isLast {
				return
			}
			s.Advance(search.Until{Steps: s.Counters().Steps + 1})
		}
	}
}

func (s stepSheet) steps() StepRange {
	return StepRange{s.frames[0].Counters.Steps, s.frames[len(s.frames)-1].Counters.Steps}
}

type stepSheet struct {
	title  string
	legend picture.Legend
	frames []search.Frame
}

func (s stepSheet) document(name string) export.Document {
	rows := math.Ceil(float64(len(s.frames)) / sheetColumns)
	height := rows*(sheetTile+sheetCaption) + sheetLegend
	first, last := s.steps().First, s.steps().Last
	title := s.legend.Words.Get("handout.steps", s.title, first, last)
	handout := picture.Handout{Title: title, Width: sheetColumns * sheetTile, Height: height, Draw: s.draw}
	document := export.OfDrawing(name, handout)
	document.Note = s.legend.Words.Plural("handout.holds", int64(len(s.frames)), first, last)
	return document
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
