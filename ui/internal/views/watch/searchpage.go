package watch

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// commentary fits two lines, so that its size does not jump from step to step.
var commentary = control.Font{Size: 18, Bold: true, Anchor: paint.Middle}

// sentenceRoom is about the height of the sentence, in units of design.
const sentenceRoom = 56

// A searchPage shows the code, the board, the tree and the solutions found, all at once.
type searchPage struct {
	*View
	board    *boardview.Board
	code     *codeCard
	tree     *treeCard
	found    *foundCard
	timeline *control.Slider
}

func newSearchPage(v *View) *searchPage {
	p := &searchPage{View: v, code: newCodeCard(v), tree: newTreeCard(v), found: newFoundCard(v), timeline: control.NewSlider(v.run.goToStep)}
	p.board = boardview.NewBoard(p.boardTapped)
	p.board.SquareTapped = p.squareTapped
	return p
}

// squareTapped takes a guess, or says what a cross is worth.
func (p *searchPage) squareTapped(square engine.Square) {
	switch r := p.run; {
	case r.guessing():
		r.quiz.byKeys = false
		r.guessAt(square)
	case p.board.Scene.Used.Crossed.Has(square):
		p.host.Announce(view.Sentence{Text: p.host.Words().RuledOut(&r.snapshot.Frame, square.Row)})
	default:
		p.boardTapped()
	}
}

// boardTapped never loses the search.
func (p *searchPage) boardTapped() {
	if p.run.opened != none {
		p.run.closeSolution()
	} else {
		p.host.Announce(view.Sentence{Text: p.host.Words().Get("watch.not-editable")})
	}
}

func (p *searchPage) update() {
	if p.run.fasterThan(fastestMotion) {
		p.board.Jump(p.run.scene())
	} else {
		p.board.MoveTo(p.run.scene())
	}
	if !p.run.isReplaying() {
		p.code.update()
	}
	p.tree.update()
	p.found.update()
	control.Set(p.timeline, &p.timeline.Alarm, p.run.alarm())
}

func (p *searchPage) leave() { p.run.pause() }

func (p *searchPage) playOrPause() { p.run.playOrPause() }

func (p *searchPage) resize(int) {}

func (p *searchPage) treeIsLarge() bool { return p.host.Settings().Lesson == store.Tree }

func (p *searchPage) toggleTree() {
	lesson := store.Tree
	if p.treeIsLarge() {
		lesson = store.Code
	}
	p.host.Adjust(func(s *store.Settings) { s.Lesson = lesson })
}

func (p *searchPage) describe(tools, body control.Area) {
	p.describeTools(tools)
	footer := body.Bottom(min(76, body.H*0.12))
	body = body.Padded(view.Margin, 0)
	body.Top(4)
	body.Bottom(control.Gutter)

	var code, tree, found control.Area
	settings, width := p.host.Settings(), body.W
	switch {
	case p.treeIsLarge():
		tree = body.Right(width * 0.64)
		body.Right(control.Gutter)
		found = body.Bottom(max(body.H-body.W-60, 146))
		body.Bottom(control.Gutter)
	default:
		if settings.LessonPanel || p.run.isReplaying() {
			code = body.Left(codeWidth(width, settings.SolutionsPanel))
			body.Left(control.Gutter)
		}
		if settings.SolutionsPanel {
			tree = body.Right(max(width*0.225, body.W-body.H))
			body.Right(control.Gutter)
			found = tree.Bottom(tree.H * 0.38)
			tree.Bottom(control.Gutter)
		}
	}
	if code.W > 0 && p.run.isReplaying() {
		p.describeReplay(code.Card())
	} else if code.W > 0 {
		p.code.describe(code.Card())
	}
	body = body.Middle(body.W, min(body.H, body.W+sentenceRoom)) // the sentence stays by a board that is short of width
	p.host.Say(&body, p.run.sentence(), commentary)
	body.ForBoard().Put(p.board)
	if tree.W > 0 {
		p.tree.describe(tree.Card(), p.treeIsLarge())
		p.found.describe(found.Card())
	}
	p.describeFooter(footer)
}

// codeWidth keeps the code readable in a narrow window, and gives it the tree's room when that is hidden.
func codeWidth(whole float64, besideTree bool) float64 {
	if besideTree {
		return min(max(whole*0.31, 344), 420)
	}
	return min(whole*0.48, 540)
}

func (p *searchPage) describeTools(tools control.Area) {
	words := p.host.Words()
	picker, emphasis := tools.Left(min(164, tools.W*0.28)), control.Prominent
	if p.run.isReplaying() {
		picker.Button(words.Get("command.close-mine"), p.commands.replay.close, control.Ordinary)
	} else {
		picker.Put(p.solver.Picker())
	}
	if p.run.hasFault() { // the way to the fault stands out instead
		emphasis = control.Ordinary
	}
	tools.Left(control.Gap)
	tools.Left(min(104, tools.W*0.24)).Button(words.Get(p.playLabel()), p.commands.play, emphasis)
	tools.Left(control.Gutter)
	label := words.Get("lesson.compare")
	compare := tools.Right(control.ButtonWidth(label))
	p.describeSpeed(tools)
	compare.Button(label, p.commands.compare, control.Ordinary)
}

func (p *searchPage) playLabel() text.Key {
	switch {
	case p.run.running():
		return "button.pause"
	case p.run.atStart() && p.run.isReplaying():
		return "mine.play"
	case p.run.atStart():
		return "button.solve"
	case p.run.atEnd():
		return "button.again"
	}
	return "button.resume"
}

func (p *searchPage) describeFooter(footer control.Area) {
	words := p.host.Words()
	footer.Top(1).Rule()
	footer = footer.Padded(view.Margin, 0)
	row := footer.Middle(footer.W, control.Height)
	button := func(key text.Key, c *command.Command) {
		label := words.Get(key)
		row.Left(control.ButtonWidth(label)).Button(label, c, control.Ordinary)
		row.Left(control.Gap)
	}
	button("button.reset", p.commands.restart)
	button("button.back", p.commands.back)
	button("button.step", p.commands.step)
	p.commands.stepping.describe(&row)

	var counters search.Counters
	if glance := p.run.glance; glance != nil {
		counters = p.run.snapshot.Counters
		p.timeline.Showing(glance.Counters.Steps, glance.Length, glance.Ticks...)
	}
	lifted := text.Key("counter.backtracks")
	if !p.run.algorithm.Exhaustive() {
		lifted = "counter.lifted"
	}
	figures := row.Right(min(290, row.W*0.45))
	row.Put(p.timeline)
	cells := figures.Middle(figures.W, 44).Columns(3)
	describeFigure(cells[0], words, "counter.tried", counters.Tried)
	describeFigure(cells[1], words, "counter.placed", counters.Placed)
	describeFigure(cells[2], words, lifted, counters.Removed)
}

func describeFigure(cell control.Area, words text.Catalog, label text.Key, value int64) {
	cell.Top(19).Text(words.Get(label), control.Note.At(paint.End))
	cell.Draw(figure{words.Number(value)})
}

// A figure is a picture of a large number, which shrinks but never wraps.
type figure struct{ Digits string }

func (f figure) Draw(c style.Canvas) {
	t := control.Font{Size: 18, Bold: true, Anchor: paint.End}.On(c)
	c.Text(paint.Point{X: c.Area.W, Y: c.Area.H / 2}, f.Digits, t.Fitted(f.Digits, c.Area.W))
}
