package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/picture"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// raceView takes the board's place during a race, with a board for each rival.
type raceView struct {
	w        *window
	root     *fyne.Container
	standing *playback.Standing
	lanes    [2]raceLane
}

type raceLane struct {
	name            *widget.Label
	work, solutions *control.Figure
	board           *control.Drawing
}

func newRaceView(w *window) *raceView {
	r := &raceView{w: w}
	r.root = container.New(r)
	for i := range r.lanes {
		lane := raceLane{name: control.Heading(), work: control.NewFigure(14, true), solutions: control.NewFigure(14, true)}
		lane.name.SizeName = ""
		lane.board = control.NewDrawing(func(c style.Canvas) {
			if r.standing != nil {
				scene := picture.OfSearch(&r.standing.Frames[i])
				scene.ChessNames = w.words().ChessNames
				picture.Painter{Surface: c.Surface, Layout: picture.Fit(c.Area, scene.Board.Size, c.Unit), Scene: &scene, Colors: c.Colors}.Draw()
			}
		})
		figure := func(label text.Key, f *control.Figure) fyne.CanvasObject {
			caption := control.Caption(w.words().Get(label))
			caption.Alignment = fyne.TextAlignTrailing
			return control.Stack(caption, control.Fixed(66, 18, f))
		}
		figures := container.NewHBox(figure("compare.work", lane.work), figure("counter.solutions", lane.solutions), control.Gap(4))
		r.lanes[i] = lane
		r.root.Add(container.NewBorder(container.NewBorder(nil, nil, nil, figures, lane.name), nil, nil, nil, lane.board))
	}
	return r
}

// MinSize implements fyne.Layout.
func (*raceView) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout puts the boards side by side, or one above the other if that makes them larger.
func (r *raceView) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for i, lane := range objects {
		header := lane.MinSize().Height
		if beside := min(size.Width/2, size.Height-header); beside >= size.Height/2-header {
			place(lane, float32(i)*size.Width/2, (size.Height-beside-header)/2, size.Width/2, beside+header)
		} else {
			place(lane, 0, float32(i)*size.Height/2, size.Width, size.Height/2)
		}
	}
}

func (r *raceView) render() {
	rivals, standing := r.w.session.Race()
	if standing == r.standing {
		return
	}
	r.standing = standing
	for i, lane := range r.lanes {
		name := r.w.words().AlgorithmName(rivals[i])
		var counters search.Counters
		if standing != nil {
			if counters = standing.Frames[i].Counters; standing.Done[i] {
				name = r.w.words().Get("race.done", name)
			}
		}
		control.SetText(lane.name, name)
		lane.work.SetText(text.Number(counters.Work))
		lane.solutions.SetText(text.Number(counters.Solutions))
		lane.board.Refresh()
	}
}
