package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/control"
	"queens/ui/internal/session"
)

// stage is the middle of the window: the board, under a heading that says what
// it shows and the buttons that belong to that.
type stage struct {
	w    *window
	root *fyne.Container

	header  *fyne.Container
	heading *widget.Label
	clock   *control.Figure
	board   *control.Board
	race    *raceView

	clockBox, playing, browsing *fyne.Container
	hint, ownBoard              *control.Button
}

func newStage(w *window) *stage {
	s, c, words := w.session, w.commands, w.words()
	st := &stage{
		w: w, heading: control.Heading(), clock: control.NewFigure(14, false), race: newRaceView(w),
		board:    control.NewBoard(control.BoardActions{ToggleQueen: s.ToggleQueen, ToggleMark: s.ToggleMark, ToggleBlock: s.ToggleBlock, MoveQueen: s.MoveQueen}),
		hint:     w.button(words.Get("command.hint"), nil, c.hint),
		ownBoard: w.button(words.Get("heading.own"), nil, c.ownBoard),
	}
	flat := func(label string, icon fyne.Resource, c *command) *control.Button {
		b := w.button(label, icon, c)
		b.Importance = widget.LowImportance
		return b
	}
	st.clockBox = control.Fixed(44, 0, st.clock)
	st.playing = container.NewHBox(flat("", theme.ContentUndoIcon(), c.undo), flat("", theme.ContentRedoIcon(), c.redo),
		flat(words.Get("button.clear"), nil, c.clear), st.hint)
	st.browsing = container.NewHBox(flat(words.Get("button.rotate"), nil, c.rotate), flat(words.Get("button.mirror"), nil, c.mirror))
	buttons := container.NewCenter(container.NewHBox(st.clockBox, st.playing, st.browsing, st.ownBoard))
	st.header = container.NewBorder(nil, nil, nil, buttons, st.heading)
	st.root = control.Pad(5, 8, container.NewBorder(st.header, nil, nil, nil, control.Square(st.board), st.race.root))
	return st
}

func (st *stage) render() {
	s := st.w.session
	view := s.View()
	control.SetText(st.heading, s.Heading())
	st.clock.SetText(s.Clock())
	st.board.Present(s.Scene(), view == session.OwnBoard, s.Previews())
	st.race.render()

	rearranged := false
	for o, shown := range map[fyne.CanvasObject]bool{
		st.clockBox: s.Clock() != "", st.playing: view == session.OwnBoard, st.browsing: s.ShowsSolution(), st.ownBoard: view != session.OwnBoard,
		st.board: view != session.Racing, st.race.root: view == session.Racing,
	} {
		rearranged = control.SetShown(o, shown) || rearranged
	}
	if rearranged {
		st.root.Refresh()
	}
}
