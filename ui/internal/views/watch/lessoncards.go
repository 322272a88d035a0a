package watch

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/watch/lesson"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// cardOf returns the title and the picture of a stop's card, or nil. Until the question is answered,
// it has only a card that gives nothing away.
func cardOf(stop *lesson.Stop, frame *search.Frame, isAnswered bool, words text.Catalog) (string, control.Picture) {
	switch card := stop.Card; {
	case card == lesson.Tree:
		return words.Get("tree.title"), treePicture{frame, words}
	case card == lesson.AllBoards:
		return words.Get("lessons.all-boards"), diagram.Space{Fates: search.SpaceOf(frame), Words: words}
	case card == lesson.Plot:
		return model.PlotTitle(words, frame.Algorithm), diagram.CourseOf(frame, frame, words)
	case card == lesson.Code:
		return "", printedCode{narrate.Outline(words, frame.Algorithm), frame.Act}
	case card == "" || !isAnswered:
		return "", nil
	case card == lesson.Bars:
		return stop.Text(words, lesson.Caption), barsPicture{stop, words}
	}
	return stop.Text(words, lesson.Caption), boardsPicture{stop}
}

type treePicture struct {
	Frame *search.Frame
	Words text.Catalog
}

func (t treePicture) Draw(c style.Canvas) {
	tree := diagram.LayOutTree(t.Frame, c.Area, c.Unit)
	tree.Words = t.Words
	tree.Draw(c)
}

// within returns the canvas for a part of another.
func within(c style.Canvas, part paint.Box) style.Canvas {
	c.Area = part
	return c
}

// printedCode stands for the code card on paper. Its running lines are bold.
type printedCode struct {
	program.Listing
	Lit search.Act
}

func (p printedCode) Draw(c style.Canvas) {
	for i, line := range p.Lines {
		font := control.Font{Size: 9.5, Mono: true, Ink: control.Muted}
		if line.Acts&p.Lit != 0 {
			font.Bold, font.Ink = true, control.Accent
		}
		c.Text(paint.Point{X: c.Area.X, Y: c.Area.Y + float64(i-2)*11*c.Unit}, line.Text, font.On(c))
	}
}

// A barsPicture compares a stop's figures.
type barsPicture struct {
	Stop  *lesson.Stop
	Words text.Catalog
}

func (b barsPicture) Draw(c style.Canvas) {
	figures := b.Stop.Figures
	most := slices.MaxFunc(figures, func(a, b lesson.Figure) int { return cmp.Compare(a.Value, b.Value) }).Value
	most = max(most, 1) // a share fills its bar only at 100%
	row, labels := c.Area, strings.Split(b.Stop.Text(b.Words, lesson.Labels), "\n")
	row.H = min(c.Area.H/float64(len(figures)), 52*c.Unit)
	for i, figure := range figures {
		line := within(c, paint.Box{X: row.X, Y: row.Y, W: row.W, H: row.H * 0.7})
		control.Text{Words: labels[i], Font: control.Body}.Draw(line)
		control.Text{Words: figure.Text(b.Words), Font: control.Title.At(paint.End)}.Draw(line)
		bar := paint.Box{X: row.X, Y: row.Y + row.H*0.7, W: row.W, H: row.H * 0.18}
		control.Bar{Share: figure.Value / most}.Draw(within(c, bar))
		row.Y += row.H
	}
}

// A boardsPicture shows the solutions of a stop's card.
type boardsPicture struct{ Stop *lesson.Stop }

func (b boardsPicture) Draw(c style.Canvas) {
	grid := control.Filling(within(c, paint.Box{W: c.Area.W, H: c.Area.H}), len(b.Stop.Solutions), 0)
	for i, solution := range b.Stop.Solutions {
		room := grid.Box(i).Moved(c.Area.X, c.Area.Y)
		picture.Thumbnail(c, room.Inset(math.Round(room.W*0.08)), &picture.Scene{Board: solution.Board()})
	}
}

// handoutOf sets a lesson's stops one below the other. A question is printed without its answer.
func handoutOf(l *lesson.Lesson, words text.Catalog) export.Document {
	const height, wordsWidth, cardWidth = 270, 400, 340
	draw := func(c style.Canvas) {
		for i := range l.Stops {
			stop := &l.Stops[i]
			part := func(x, y, w, h float64) style.Canvas {
				box := paint.Box{X: x * c.Unit, Y: (y + float64(i*height)) * c.Unit, W: w * c.Unit, H: h * c.Unit}
				return within(c, box.Moved(c.Area.X, c.Area.Y))
			}
			frame, board := stop.Frame(), part(0, 0, height-20, height-20)
			if scene := stop.Board(frame, false); frame.State.Generation == nil {
				scene.ChessNames = words.ChessNames
				boardview.PainterOf(board, &scene).Draw()
			} else {
				picture.Breeding{Frame: frame, Words: words}.Draw(board)
			}
			heading := words.Get("lessons.numbered", i+1, stop.Text(words, lesson.Heading))
			control.Text{Words: heading, Font: lessonHeading}.Draw(part(height, 0, wordsWidth, 36))
			body := control.Text{Words: stop.Text(words, lesson.Body), Font: lessonBody, FromTop: true}
			body.Draw(part(height, 40, wordsWidth, 140))
			if stop.Ask != "" {
				question := control.Text{Words: stop.Text(words, lesson.Asking), Font: lessonAside.In(control.Accent)}
				for choice := range stop.Choices {
					question.Words += "  [" + stop.ChoiceLabel(words, choice) + "]"
				}
				question.Draw(part(height, 180, wordsWidth, 66))
			}
			if title, card := cardOf(stop, frame, stop.Ask == "", words); card != nil {
				control.Text{Words: title, Font: control.Title}.Draw(part(height+wordsWidth+20, 0, cardWidth, 30))
				card.Draw(part(height+wordsWidth+20, 30, cardWidth, height-50))
			}
		}
	}
	return export.OfDrawing("queens-lesson-"+l.Name, picture.Handout{
		Title: l.Title(words), Width: height + wordsWidth + 20 + cardWidth, Height: float64(height * len(l.Stops)),
		Draw: draw,
	})
}
