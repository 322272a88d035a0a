package play

import (
	"time"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
)

// View is Play: a large board under one sentence, and a column of cards.
type View struct {
	host     *view.Host
	model    *model
	board    *board
	slots    *slotGrid
	week     *weekStrip
	solver   *solver.Controls
	commands commands
}

// New returns the view, with the board that was saved.
func New(host *view.Host) view.View {
	m := newModel(host.App, time.Now)
	v := &View{host: host, model: m, board: newBoard(m), solver: solver.NewControls(host)}
	v.slots = newSlotGrid(func(find engine.Placement) { host.Browser().Show(find) })
	v.week = newWeekStrip(func(day progress.Day) { m.puzzle.open(day.Puzzle()) })
	v.commands = newCommands(v)
	return v
}

// Menus implements view.View.
func (v *View) Menus() command.Menus { return v.commands.menus }

// Update implements view.View.
func (v *View) Update() {
	v.model.update()
	v.board.follow()
	if v.model.puzzle.isOpen() {
		control.Set(v.week, &v.week.days, v.model.puzzle.week())
	} else {
		v.slots.follow(v.model.album.slots(v.Board()))
	}
}

// Leave implements view.View.
func (v *View) Leave() { v.model.leave() }

// Close implements view.Closer. It saves the clock.
func (v *View) Close() { v.model.leave() }

// Board implements view.View.
func (v *View) Board() engine.Board { return v.model.position().Board }

// Resize implements view.View.
func (v *View) Resize(size int) { v.model.resize(size) }

// HasOwnSize implements view.SizeKeeper.
func (v *View) HasOwnSize() bool { return v.model.puzzle.isOpen() }

// DropOwnSize implements view.SizeKeeper.
func (v *View) DropOwnSize() { v.model.puzzle.leave() }

// Play implements core.Player.
func (v *View) Play(board engine.Board) { v.model.adopt(board) }

// UseKey implements view.KeyUser. An arrow gives the board the focus, and with it Space and Enter.
func (v *View) UseKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape {
		return v.model.hint.close()
	}
	if _, _, isArrow := control.Arrow(key.Name); !isArrow {
		return false
	}
	v.board.TypedKey(key)
	return true
}

// Describe implements view.View. The cards stand wherever they leave the board larger.
func (v *View) Describe(_, body control.Area) {
	describeColumn, describeRow := v.describeColumn, v.describeRow
	if v.model.puzzle.isOpen() {
		describeColumn, describeRow = v.describePuzzleColumn, v.describePuzzleRow
	}
	body = body.Padded(view.Margin, 0)
	body.Bottom(view.Margin)
	width, boardAboveCards := min(360, body.W*0.35), body.H-rowHeight-control.Gutter-view.SentenceHeight
	if body.W-width-view.Margin >= boardAboveCards {
		cards := body.Right(width)
		cards.Top(4)
		body.Right(view.Margin)
		v.describeBoard(&body)
		describeColumn(cards)
		return
	}
	above := body
	above.Bottom(rowHeight + control.Gutter)
	v.describeBoard(&above)
	body.Top(above.Y - body.Y + control.Gutter)
	describeRow(body.Top(rowHeight))
}

// describeBoard cuts the sentence and the board off the top of an area.
func (v *View) describeBoard(area *control.Area) {
	v.host.Say(area, v.model.sentence(), control.Headline.At(paint.Middle))
	area.Top(area.W).ForBoard().Put(v.board)
}

func (v *View) askGiveUp() {
	words := v.host.Words()
	answer := ask.Answer{Label: words.Get("puzzle.give-up.answer"), Act: v.model.puzzle.giveUp}
	v.host.Dialogs.Confirm(words.Get("puzzle.button.give-up"), words.Get("puzzle.give-up.question"), answer)
}

func (v *View) copyResult() {
	result := v.model.puzzle.result()
	v.host.CopyText(result)
	v.host.Announce(v.host.Sentence(core.Good, "win.copied", result))
}
