package play

import (
	"errors"
	"math"

	"queens/engine/count"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// The heights of what the cards hold.
const (
	headingHeight = 26
	// buttonRow is the room for a row of buttons at the foot of a card.
	buttonRow = control.Height + 10

	boardCardHeight  = headingHeight + 38 + buttonRow
	solverCardHeight = headingHeight + 4 + 2*control.Height + buttonRow
	albumCardHeight  = headingHeight + 260 + buttonRow
	lastCardHeight   = headingHeight + buttonRow
)

// nextCard cuts a card that holds a height off the top of a column.
func nextCard(column *control.Area, height float64) control.Area {
	card := column.Top(control.CardHeight(height)).Card()
	column.Top(control.Gutter)
	card.Bottom(4)
	return card
}

// describeColumn sets the cards below each other. The album takes what room the others leave.
func (v *View) describeColumn(cards control.Area) {
	v.describeBoardCard(nextCard(&cards, boardCardHeight))
	v.describeSolverCard(nextCard(&cards, solverCardHeight))
	spare := cards.H - control.CardHeight(lastCardHeight) - control.Gutter - control.CardHeight(0)
	v.describeAlbumCard(nextCard(&cards, min(spare, albumCardHeight)))
	v.describeStartCard(nextCard(&cards, lastCardHeight))
}

// rowHeight is that of the cards when they stand side by side.
var rowHeight = control.CardHeight(boardCardHeight) + control.Gutter + control.CardHeight(lastCardHeight)

func (v *View) describeRow(cards control.Area) {
	columns, whole := cards.Columns(3), rowHeight-control.CardHeight(0)
	v.describeBoardCard(nextCard(&columns[0], boardCardHeight))
	v.describeStartCard(nextCard(&columns[0], lastCardHeight))
	v.describeSolverCard(nextCard(&columns[1], whole))
	v.describeAlbumCard(nextCard(&columns[2], whole))
}

func (v *View) describeBoardCard(card control.Area) {
	words, position := v.host.Words(), v.model.position()
	if label := words.Get(v.model.hint.explainLabel()); v.model.hint.canExplain() {
		title := card.Top(headingHeight)
		title.Right(control.LinkWidth(label)).Button(label, v.commands.explain, control.Link)
		title.Text(words.Get("play.board"), control.Title)
	} else {
		card.Heading(words.Get("play.board"), words.Get("play.placed", position.Queens.Len(), position.Size))
	}
	card.Top(38).Draw(queenTally{Placed: position.Queens.Len(), Size: position.Size})
	if v.model.isSolved() {
		v.describeWin(card.Bottom(control.Height))
		return
	}
	buttons := card.Bottom(control.Height).Columns(3)
	buttons[0].Button(words.Get(v.model.hint.label()), v.commands.hint, control.Ordinary)
	buttons[1].Button(words.Get("command.undo"), v.commands.undo, control.Ordinary)
	buttons[2].Button(words.Get("button.clear"), v.commands.clear, control.Ordinary)
}

func (v *View) describeWin(row control.Area) {
	words := v.host.Words()
	label := words.Get("win.another")
	if size := v.model.nextSize(); size != 0 {
		label = words.Get("win.next-size", size)
	}
	undo := row.Right((row.W - 2*control.Gap) / 3)
	row.Right(control.Gap)
	row.Button(label, v.commands.another, control.Prominent)
	undo.Button(words.Get("command.undo"), v.commands.undo, control.Ordinary)
}

func (v *View) describeSolverCard(card control.Area) {
	const labelWidth = 84
	words := v.host.Words()
	card.Heading(words.Get("play.solver"), "")
	spare := card.H + headingHeight + 4 - solverCardHeight
	card.Top(4 + spare/2)
	algorithm, speed := card.Top(control.Height), card.Top(control.Height+6)
	algorithm.Left(labelWidth).Text(words.Get("header.algorithm"), control.Label)
	algorithm.Put(v.solver.Picker())
	speed.Left(labelWidth-6).Text(words.Get("header.speed"), control.Label)
	v.solver.DescribeSpeed(speed)
	emphasis := control.Prominent
	if v.model.isSolved() {
		emphasis = control.Ordinary
	}
	card.Bottom(control.Height).Button(v.solveLabel(), v.commands.solve, emphasis)
}

// solveLabel is what Solve would do or, while it is disabled, the reason.
func (v *View) solveLabel() string {
	switch words, problem, refusal := v.host.Words(), v.model.problem(), v.model.refusal(); {
	case count.HasNoSolution(problem.Size):
		return words.Get("impasse.watch")
	case errors.Is(refusal, search.ErrClash):
		return words.Get("solve.clash")
	case errors.Is(refusal, search.ErrStartSharesRow):
		return words.Get("solve.shared-row")
	case refusal != nil:
		return words.Get("solve.asymmetric")
	case v.host.CanResume(problem):
		return words.Get("solve.resume")
	case problem.Queens.Len() > 0:
		return words.Get("command.solve-from")
	default:
		return words.Get("button.solve")
	}
}

// describeAlbumCard gives up its slots, and then its heading, in a low window.
// For a size with no solution, it says why.
func (v *View) describeAlbumCard(card control.Area) {
	const lowestSlots = 24
	words, album := v.host.Words(), &v.model.album
	if size := v.model.size(); count.HasNoSolution(size) {
		card.Heading(words.Get("impasse.title"), "")
		v.host.DescribeCases(card, size, control.Note)
		return
	}
	button := card.Bottom(control.Height)
	if card.H >= headingHeight {
		remark := words.Number(int64(len(album.found)))
		if album.total > 0 {
			remark = words.Get("play.placed", len(album.found), album.total)
		}
		card.Heading(words.Get("album.title"), remark)
	}
	if about := words.Get("album.about"); card.H >= lowestSlots+control.Note.Height(about, card.W)+6 {
		card.Paragraph(about, control.Note)
	}
	card.Bottom(6)
	if card.H >= lowestSlots {
		card.Padded(-3, 0).Put(v.slots)
	}
	button.Button(browseLabel(words, album.size), v.commands.browse, control.Ordinary)
}

func browseLabel(words text.Catalog, size int) string {
	switch total, _ := count.Published(size); {
	case size > count.MaxIndexSize:
		return words.Get("play.browse.sample")
	case total == 2:
		return words.Get("play.browse.both")
	default:
		return words.Plural("play.browse", int64(total))
	}
}

func (v *View) describeStartCard(card control.Area) {
	words := v.host.Words()
	title := card.Top(headingHeight)
	if label := words.Get("puzzle.button.resume"); v.model.puzzle.hasUnfinished() {
		title.Right(control.LinkWidth(label)).Button(label, v.commands.resume, control.Link)
	}
	title.Text(words.Get("play.puzzles"), control.Title)
	buttons := card.Bottom(control.Height).Columns(2)
	buttons[0].Button(words.Get("puzzle.command.today"), v.commands.today, control.Ordinary)
	buttons[1].Button(words.Get("dialog.puzzle"), v.commands.newPuzzle, control.Ordinary)
}

// mostInTally is the number of queens that are still large enough to count by eye.
const mostInTally = 16

// A queenTally is a picture of how many of the queens have been placed.
type queenTally struct{ Placed, Size int }

func (t queenTally) Draw(c style.Canvas) {
	if t.Size > mostInTally {
		c.Area = c.Area.Moved(0, c.Area.H/2-4*c.Unit)
		c.Area.H = 8 * c.Unit
		control.Bar{Share: float64(t.Placed) / float64(t.Size)}.Draw(c)
		return
	}
	pitch := c.Area.W / float64(max(t.Size, 8))
	side := math.Floor(min(pitch, c.Area.H))
	for i := range t.Size {
		piece := paint.Piece{Body: paint.Mix(c.Colors.Rule, c.Colors.Muted, 0.12), Outline: c.Colors.Raised}
		if i < t.Placed {
			piece.Body = c.Colors.Accent
		}
		c.Queen(paint.Box{X: float64(i) * pitch, Y: (c.Area.H - side) / 2, W: side, H: side}, piece, 1)
	}
}
