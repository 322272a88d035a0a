package play

import (
	"errors"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/search"
	"queens/ui/internal/command"
	"queens/ui/internal/control"
	"queens/ui/internal/paint"
	"queens/ui/internal/solver"
	"queens/ui/internal/view"
)

// View is Play: a large board under one sentence, and a column of cards.
type View struct {
	host     *view.Host
	model    *model
	board    *board
	solver   *solver.Controls
	commands commands
}

// New returns the view, with the board that was saved.
func New(host *view.Host) view.View {
	m := newModel(host)
	v := &View{host: host, model: m, board: newBoard(m), solver: solver.NewControls(host, m.size)}
	v.commands = newCommands(v)
	return v
}

// Menus implements view.View.
func (v *View) Menus() command.Menus { return v.commands.menus }

// Update implements view.View.
func (v *View) Update() {
	v.model.update()
	v.board.follow()
}

// Leave implements view.View.
func (v *View) Leave() { v.model.leave() }

// Board implements view.View.
func (v *View) Board() engine.Board { return v.model.position().Board }

// Resize implements view.View.
func (v *View) Resize(size int) { v.model.resize(size) }

// Offer implements view.View.
func (v *View) Offer(size int) { v.model.offer(size) }

// Play implements view.Player.
func (v *View) Play(board engine.Board) { v.model.adopt(board) }

// UseKey implements view.KeyUser.
func (v *View) UseKey(key *fyne.KeyEvent) bool {
	if !usesKey(key.Name) {
		return false
	}
	v.board.TypedKey(key)
	return true
}

// Describe implements view.View.
func (v *View) Describe(_, body control.Area) {
	body = body.Padded(view.Margin, 0)
	body.Bottom(view.Margin)
	cards := body.Right(min(360, body.W*0.35))
	body.Right(view.Margin)
	v.host.Say(&body, v.model.sentence(), control.Headline.At(paint.Middle))
	body.Put(v.board)

	// The notes are the first to go from a low window.
	withNotes := cards.H >= 660
	cards.Top(4)
	v.describeBoardCard(&cards, withNotes)
	v.describeSolverCard(&cards)
	v.describeSolutionsCard(&cards, withNotes)
	v.describePuzzleCard(&cards)
}

func nextCard(cards *control.Area, height float64) control.Area {
	card := cards.Top(control.CardHeight(height)).Card()
	cards.Top(control.Gutter)
	card.Bottom(4)
	return card
}

// buttonRow is the room for a row of buttons at the foot of a card.
const buttonRow = control.Height + 10

func (v *View) describeBoardCard(cards *control.Area, withNote bool) {
	words, position := v.host.Words(), v.model.position()
	height := 26.0 + 38 + buttonRow
	if withNote {
		height += 48
	}
	card := nextCard(cards, height)
	remark := words.Get("play.placed", position.Queens.Len(), position.Size)
	if time := v.model.time(); time != "" {
		remark = time
	}
	card.Heading(v.model.title(), remark)
	card.Top(38).Draw(tray{Placed: position.Queens.Len(), Size: position.Size})
	buttons := card.Bottom(control.Height).Columns(3)
	if withNote {
		card.Text(words.Get("play.gestures"), control.Note)
	}
	buttons[0].Button(words.Get("command.hint"), v.commands.hint, control.Ordinary)
	buttons[1].Button(words.Get("command.undo"), v.commands.undo, control.Ordinary)
	buttons[2].Button(words.Get("button.clear"), v.commands.clear, control.Ordinary)
}

func (v *View) describeSolverCard(cards *control.Area) {
	const labelWidth = 84
	words := v.host.Words()
	card := nextCard(cards, 26+4+2*control.Height+buttonRow)
	card.Heading(words.Get("play.solver"), "")
	card.Top(4)
	algorithm, speed := card.Top(control.Height), card.Top(control.Height+6)
	algorithm.Left(labelWidth).Text(words.Get("header.algorithm"), control.Label)
	algorithm.Put(v.solver.Picker())
	speed.Left(labelWidth-6).Text(words.Get("header.speed"), control.Label)
	v.solver.DescribeSpeed(speed)
	card.Bottom(control.Height).Button(v.solveLabel(), v.commands.solve, control.Prominent)
}

// solveLabel is what Solve would do or, while it is disabled, the reason.
func (v *View) solveLabel() string {
	switch words, problem, refusal := v.host.Words(), v.model.problem(), v.model.refusal(); {
	case errors.Is(refusal, search.ErrClash):
		return words.Get("solve.clash")
	case refusal != nil:
		return words.Get("solve.asymmetric")
	case problem.Queens.Len() > 0:
		return words.Get("command.solve-from")
	default:
		return words.Get("button.solve")
	}
}

func (v *View) describeSolutionsCard(cards *control.Area, withNote bool) {
	words := v.host.Words()
	label := words.Get("command.browse")
	if total, known := count.Published(v.model.size()); known && total > 1 && v.model.size() <= count.MaxIndexSize {
		label = words.Get("play.browse", total)
	}
	if !withNote {
		nextCard(cards, control.Height+4).Button(label, v.commands.browse, control.Ordinary)
		return
	}
	card := nextCard(cards, 26+26+buttonRow)
	card.Heading(words.Get("view.solutions"), "")
	card.Top(24).Text(words.Get("play.browse.note"), control.Note)
	card.Bottom(control.Height).Button(label, v.commands.browse, control.Ordinary)
}

func (v *View) describePuzzleCard(cards *control.Area) {
	words := v.host.Words()
	card := nextCard(cards, 26+buttonRow)
	card.Heading(words.Get("play.puzzles"), "")
	buttons := card.Bottom(control.Height).Columns(2)
	buttons[0].Button(words.Get("dialog.puzzle"), v.commands.newPuzzle, control.Ordinary)
	buttons[1].Button(words.Get("play.nauck"), v.commands.nauck, control.Ordinary)
}
