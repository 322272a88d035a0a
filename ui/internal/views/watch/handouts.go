package watch

import (
	"context"
	"fmt"
	"io"
	"math"

	"queens/engine/lesson"
	"queens/engine/notation"
	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// Document implements view.Documenter: the board with its marks and its sentence.
func (v *View) Document() export.Document {
	caption := v.run.sentence().Text
	if v.run.atStart() && v.run.opened == none {
		caption = v.run.title()
	}
	return export.OfScene(fmt.Sprintf("queens-%d", v.run.problem.Size), v.run.scene(), caption)
}

func (r *run) title() string {
	words := r.host.Words()
	return words.Get("handout.title", words.AlgorithmName(r.algorithm), r.problem.Size)
}

func (r *run) fileName(what string) string {
	return fmt.Sprintf("queens-%d-%s-%s", r.problem.Size, r.algorithm, what)
}

func (r *run) treeDocument() export.Document {
	frame, words := &r.snapshot.Frame, r.host.Words()
	handout := picture.Handout{Title: r.title(), Width: 1000, Height: 600, Draw: func(c style.Canvas) {
		diagram.LayOutTree(frame, c.Area, c.Unit).Draw(c)
	}}
	if lesson.FillsRows(frame.Algorithm) {
		handout.Title = words.Get("handout.tree", handout.Title, words.Settled(frame))
	}
	if r.showsSpace() {
		handout.Draw = diagram.Space(lesson.SpaceOf(frame)).Draw
	}
	return export.OfDrawing(r.fileName("tree"), handout)
}

func (g *growth) document() export.Document {
	words, writeCSV := g.host.Words(), g.csv()
	document := export.OfDrawing("queens-growth", picture.Handout{Title: g.headline(words), Width: 1000, Height: 600, Draw: g.chart(words).Draw})
	writePicture := document.Write
	document.Formats = append(document.Formats, export.Format(notation.CSV))
	document.Write = func(ctx context.Context, w io.Writer, format export.Format, opts picture.Options) error {
		if format == export.Format(notation.CSV) {
			return writeCSV(w)
		}
		return writePicture(ctx, w, format, opts)
	}
	return document
}

// A sheet of steps is about the shape of a page. Lengths are in units of design.
const (
	sheetColumns, sheetRows = 4, 4
	sheetTile, sheetCaption = 220, 70
	stepsBetweenLooks       = 1 << 18
	actsOnSheet             = search.ActPlace | search.ActScatter | search.ActDeadEnd | search.ActRecord | search.ActGiveUp
)

// stepsDocument is a sheet of the placements and dead ends from the step on
// show to the next solution, or as many as fit. The crosses tell of the tries.
func (r *run) stepsDocument() export.Document {
	title, words := r.title(), r.host.Words()
	from := search.Frame{Algorithm: r.algorithm, Problem: r.problem}
	if r.snapshot != nil {
		from = r.snapshot.Frame
	}
	return export.OfHandout(r.fileName("steps"), func(ctx context.Context) (picture.Handout, error) {
		frames, err := keyFrames(ctx, &from)
		rows := math.Ceil(float64(len(frames)) / sheetColumns)
		draw := func(c style.Canvas) { drawSteps(c, frames, words) }
		return picture.Handout{Title: title, Width: sheetColumns * sheetTile, Height: rows * (sheetTile + sheetCaption), Draw: draw}, err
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
		tile := paint.Box{X: c.Area.X + float64(i%sheetColumns)*side, Y: c.Area.Y + float64(i/sheetColumns)*(side+below), W: side, H: side}
		scene := picture.OfSearch(&frames[i])
		scene.ChessNames = words.ChessNames
		picture.Painter{Surface: c, Layout: picture.Fit(tile.Inset(4*c.Unit), scene.Board.Size, c.Unit), Scene: &scene, Colors: c.Colors}.Draw()
		caption := words.Get("handout.step", frames[i].Counters.Steps, words.NarrateBeat(&frames[i], program.Outline))
		picture.Caption(c, paint.Box{X: tile.X + 18*c.Unit, Y: tile.Y + side, W: side - 22*c.Unit, H: below - 16*c.Unit}, caption, paint.Type{Size: 12.5 * c.Unit})
	}
}
