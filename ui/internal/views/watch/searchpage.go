package watch

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/text"
)

// commentary fits two lines, so that its size does not jump from step to step.
var commentary = control.Font{Size: 18, Bold: true, Anchor: paint.Middle}

// sentenceRoom is about the height of the sentence, in units of design.
const sentenceRoom = 56

// A searchPage shows the code, the board, the tree and the solutions found, all at once.
type searchPage struct {
	host     *view.Host
	model    *model.Model
	commands *commands
	solver   *solver.Controls

	board    *boardview.Board
	code     *codeCard
	tree     *treeCard
	found    *foundCard
	timeline *control.Slider
}

func newSearchPage(host *view.Host, m *model.Model, solver *solver.Controls, commands *commands) *searchPage {
	p := &searchPage{host: host, model: m, commands: commands, solver: solver}
	p.code = newCodeCard(host, m, commands)
	p.tree = newTreeCard(host, m, commands)
	p.found = newFoundCard(host, m, commands)
	p.timeline = control.NewSlider(m.GoToStep)
	p.board = boardview.NewBoard(p.boardTapped)
	p.board.SquareTapped = p.squareTapped
	return p
}

// squareTapped takes a guess, or says what a cross is worth.
func (p *searchPage) squareTapped(square engine.Square) {
	switch {
	case p.model.GuessAt(square):
	case p.board.Scene.Used.Crossed.Has(square):
		p.host.Announce(view.Sentence{Text: p.host.Words().RuledOut(&p.model.Snapshot.Frame, square.Row)})
	default:
		p.boardTapped()
	}
}

// boardTapped never loses the search.
func (p *searchPage) boardTapped() {
	if p.model.Mode() == model.Opened {
		p.model.CloseSolution()
	} else {
		p.host.Announce(view.Sentence{Text: p.host.Words().Get("watch.not-editable")})
	}
}

// UseKey makes a guess of the arrows and Enter. Esc goes back to the plain search.
func (p *searchPage) UseKey(key *fyne.KeyEvent) bool {
	m := p.model
	right, down, isArrow := control.Arrow(key.Name)
	switch {
	case isArrow:
		return m.MoveCursor(right, down)
	case key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter:
		return m.GuessAtCursor()
	case key.Name == fyne.KeyEscape && m.Mode() == model.Opened:
		m.CloseSolution()
	case key.Name == fyne.KeyEscape && m.Mode() == model.Guessing:
		m.ToggleGuessing()
	default:
		return false
	}
	return true
}

func (p *searchPage) Update() {
	m := p.model
	if m.IsBrisk() {
		p.board.Jump(m.Scene())
	} else {
		p.board.MoveTo(m.Scene())
	}
	if m.HasCode() {
		p.code.update()
	}
	p.tree.update()
	p.found.update()
	control.Set(p.timeline, &p.timeline.Alarm, m.Alarm())
}

func (p *searchPage) Leave()        { p.model.Pause() }
func (p *searchPage) PlayOrPause()  { p.model.PlayOrPause() }
func (p *searchPage) CanStep() bool { return !p.model.AtEnd() }
func (p *searchPage) Step()         { p.model.Step() }
func (*searchPage) Resize(int)      {}

func (p *searchPage) treeIsLarge() bool { return p.commands.enlarge.IsChecked() }

func (p *searchPage) Describe(tools, body control.Area) {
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
		if settings.LessonPanel || p.model.Trace() != nil {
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
	if code.W > 0 && p.model.Trace() != nil {
		describeReplay(code.Card(), p.host.Words(), p.model, p.commands)
	} else if code.W > 0 {
		p.code.describe(code.Card())
	}
	// The sentence stays by a board that is short of width.
	body = body.Middle(body.W, min(body.H, body.W+sentenceRoom))
	p.host.Say(&body, p.model.Sentence(), commentary)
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
	if p.model.Trace() != nil {
		picker.Button(words.Get("command.close-mine"), p.commands.closeTrace, control.Ordinary)
	} else {
		picker.Put(p.solver.Picker())
	}
	if p.model.HasFault() { // the way to the fault stands out instead
		emphasis = control.Ordinary
	}
	tools.Left(control.Gap)
	tools.Left(min(104, tools.W*0.24)).Button(words.Get(p.playLabel()), p.commands.play, emphasis)
	tools.Left(control.Gutter)
	label := words.Get("lesson.compare")
	compare := tools.Right(control.ButtonWidth(label))
	p.solver.DescribeLabelledSpeed(tools)
	compare.Button(label, p.commands.compare, control.Ordinary)
}

func (p *searchPage) playLabel() text.Key {
	switch {
	case p.model.Running():
		return "button.pause"
	case p.model.AtStart() && p.model.Trace() != nil:
		return "mine.play"
	case p.model.AtStart():
		return "button.solve"
	case p.model.AtEnd():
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
	if shown := p.model.Readable; shown != nil {
		counters = p.model.Snapshot.Counters
		p.timeline.Showing(shown.Counters.Steps, shown.Length, shown.Ticks...)
	}
	lifted := text.Key("counter.backtracks")
	if !p.model.Shows(search.ShowsTree) {
		lifted = "counter.lifted"
	}
	figures := row.Right(min(290, row.W*0.45))
	row.Put(p.timeline)
	cells := figures.Middle(figures.W, 44).Columns(3)
	cells[0].Figure(words.Get("counter.tried"), words.Number(counters.Tried))
	cells[1].Figure(words.Get("counter.placed"), words.Number(counters.Placed))
	cells[2].Figure(words.Get(lifted), words.Number(counters.Removed))
}
