package watch

import (
	"cmp"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// commentary fits two lines, so that its size does not jump from step to step.
var commentary = control.Font{Size: 18, Bold: true, Anchor: paint.Middle}

// legendHeight is in units of design.
const legendHeight = 24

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
	plot     *plotCard
	setup    *setupCard
	timeline *control.Slider
	// tabs choose the cards in a narrow window, and sideFirst is their choice.
	tabs      *control.Tabs
	sideFirst bool
}

func newSearchPage(host *view.Host, m *model.Model, solver *solver.Controls, commands *commands) *searchPage {
	p := &searchPage{host: host, model: m, commands: commands, solver: solver}
	p.code = newCodeCard(host, m, commands)
	p.tree = newTreeCard(host, m, commands)
	p.found = newFoundCard(host, m, commands)
	p.plot, p.setup = newPlotCard(host, m, commands), newSetupCard(host, m)
	p.timeline = control.NewSlider(m.Playback.GoToStep)
	p.board = boardview.NewBoard(p.boardTapped)
	p.board.SquareTapped = p.squareTapped
	p.board.Wheeled, p.timeline.Wheeled = m.Playback.StepBy, m.Playback.StepBy
	p.tabs = control.NewTabs(13, func(i int) {
		p.sideFirst = i == 1
		host.Redraw()
	})
	return p
}

// squareTapped takes a guess or a move, or says how many boards a cross rules out.
func (p *searchPage) squareTapped(square engine.Square) {
	switch {
	case p.model.Guesser() != nil:
		p.model.Guesser().GuessAt(square)
	case p.board.Scene.Costs != nil:
		p.model.Local.Steer(square)
	case p.board.Scene.Used.Crossed.Has(square):
		frame := &p.model.Playback.Snapshot.Frame
		p.host.Announce(core.Sentence{Text: narrate.RuledOut(p.host.Words(), frame, square.Row)})
	default:
		p.boardTapped()
	}
}

// boardTapped closes an opened solution. It never edits the board, which would lose the search.
func (p *searchPage) boardTapped() {
	if p.model.Mode() == model.Opened {
		p.model.CloseSolution()
	} else {
		p.host.Announce(p.host.Sentence(core.Neutral, "watch.not-editable"))
	}
}

// UseKey makes a guess of the arrows and Enter. Esc goes back one level.
func (p *searchPage) UseKey(key *fyne.KeyEvent) bool {
	m := p.model
	right, down, isArrow := control.Arrow(key.Name)
	switch guesser := m.Guesser(); {
	case guesser != nil && isArrow:
		guesser.MoveCursor(right, down)
	case guesser != nil && (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter):
		guesser.GuessAtCursor()
	case key.Name == fyne.KeyEscape && m.Mode() == model.Opened:
		m.CloseSolution()
	case key.Name == fyne.KeyEscape && m.Mode() == model.Guessing:
		m.ToggleGuessing()
	case key.Name == fyne.KeyEscape && p.parts().largeTree:
		p.commands.enlarge.Run()
	default:
		return false
	}
	return true
}

func (p *searchPage) Update() {
	m := p.model
	if m.Playback.IsTooFastToAnimate() {
		p.board.Jump(m.Scene())
	} else {
		p.board.MoveTo(m.Scene())
	}
	if m.Code.IsShown() {
		p.code.update()
	}
	if m.IsLocal() {
		p.plot.update()
	} else {
		p.tree.update()
		p.found.update()
	}
	m.Local.FollowRuns(p.parts().found)
	control.Set(p.timeline, &p.timeline.Alarm, m.ErrorStep())
}

func (p *searchPage) Leave() {
	p.model.Pause()
	p.model.Local.FollowRuns(false)
}

func (p *searchPage) PlayOrPause()  { p.model.Playback.PlayOrPause() }
func (p *searchPage) CanStep() bool { return !p.model.Playback.AtEnd() }
func (p *searchPage) Step()         { p.model.Playback.Step() }

// parts leaves out a card that would have nothing to show, or whose content has the stage.
func (p *searchPage) parts() parts {
	m, settings := p.model, p.host.Settings()
	hasCode, isLarge := settings.ShowsCode || m.Trace() != nil, settings.LargeCard == store.Tree
	hasSide := settings.SolutionsPanel || !hasCode
	shown := parts{code: hasCode, wideCode: !hasSide, sideFirst: p.sideFirst}
	if !hasCode {
		shown.idea = p.ideaHeight
	}
	if m.IsLocal() {
		shown.tree, shown.found, shown.largeTree = isLarge || hasSide, !isLarge && hasSide, isLarge
		shown.setup = p.setup.height()
		return shown
	}
	hasTree := m.Ending() != model.Impossible
	// At its end a folded tree is one row, and the wall can use its room.
	givesWay := m.Ending() == model.FoundAll && m.Playback.Snapshot.Tree.Folded
	shown.largeTree = hasTree && isLarge
	shown.tree = shown.largeTree || hasSide && hasTree && !givesWay
	shown.found = (shown.largeTree || hasSide) && m.Found.MayHaveAny() && m.Ending() == model.NotEnded
	return shown
}

const ideaHeading, belowIdea = 28, 14

func (p *searchPage) idea() string {
	return narrate.AlgorithmPlainly(p.host.Words(), p.model.Algorithm)
}

func (p *searchPage) ideaHeight(cardWidth float64) float64 {
	return ideaHeading + control.Label.Height(p.idea(), cardWidth-2*control.CardMargin) + belowIdea
}

// treeCard draws the card of the tree or the plot, with the idea at its top if that is on show, and returns the rest.
func (p *searchPage) treeCard(area control.Area, shown parts) control.Area {
	words, card := p.host.Words(), area.Card()
	if shown.idea == nil || shown.largeTree {
		return card
	}
	title, link := card.Top(ideaHeading), words.Get("watch.show-code")
	title.Right(control.LinkWidth(link)).Button(link, p.commands.toggleCode, control.Link)
	lessons := words.Get("lessons.open")
	title.Right(control.Gutter)
	title.Right(control.LinkWidth(lessons)).Button(lessons, p.commands.lessons, control.Link)
	title.Text(words.Get("watch.how"), control.Title)
	card.Paragraph(p.idea(), control.Label)
	card.Top(belowIdea).Rule()
	return card
}

func (p *searchPage) Describe(tools, body control.Area) {
	p.describeTools(tools)
	footer := body.Bottom(min(76, body.H*0.12))
	body = body.Padded(view.Margin, 0)
	body.Top(4)
	body.Bottom(control.Gutter)

	shown := p.parts()
	l := arrange(body, shown)
	if l.tabs.W > 0 {
		p.describeTabs(l.tabs)
	}
	if l.code.W > 0 && p.model.Trace() != nil {
		describeReplay(l.code.Card(), p.host.Words(), p.model, p.commands)
	} else if l.code.W > 0 {
		p.code.describe(l.code.Card())
	}
	p.describeStage(l.stage)
	if p.model.IsLocal() {
		p.describeWalk(l, shown)
	} else {
		p.describeTree(l, shown)
	}
	p.describeFooter(footer)
}

func (p *searchPage) describeTree(l layout, shown parts) {
	if l.tree.W > 0 {
		p.tree.describe(p.treeCard(l.tree, shown), shown.largeTree)
	}
	if l.found.W > 0 {
		p.found.describe(l.found.Card())
	}
}

func (p *searchPage) describeWalk(l layout, shown parts) {
	p.setup.describe(l.setup.Card())
	if l.tree.W > 0 {
		p.plot.describe(p.treeCard(l.tree, shown), shown.largeTree)
	}
	if l.found.W > 0 {
		describeRuns(l.found.Card(), p.host.Words(), &p.model.Local.Runs, p.commands)
	}
}

func (p *searchPage) describeTabs(row control.Area) {
	words, chosen := p.host.Words(), 0
	if p.sideFirst {
		chosen = 1
	}
	first, second := words.Get("command.code-panel"), words.Get("command.side-panel")
	if p.model.IsLocal() {
		second = words.Get("command.plot-panel")
	}
	if p.model.Trace() != nil {
		first = words.Get("mine.title")
	}
	row.Put(p.tabs.Showing(chosen, first, second))
}

// describeStage shows the board or, at the end, the result and the next thing to do.
func (p *searchPage) describeStage(stage control.Area) {
	m, ending := p.model, p.model.Ending()
	hasPopulation := m.Algorithm.Shows(search.ShowsPopulation)
	if hasPopulation && ending == model.NotEnded && m.Local.Frame().Step.Op != search.OpEnd {
		p.host.Say(&stage, m.Sentence(), commentary)
		stage.Draw(picture.Breeding{Frame: m.Local.Frame(), Words: p.host.Words()})
		return
	}
	showsBoard := ending != model.FoundAll && ending != model.Impossible
	footHeight := float64(legendHeight)
	if ending != model.NotEnded {
		footHeight = control.Height + control.Gap
	}
	if showsBoard { // the sentence stays by a board that is short of width
		stage = stage.Middle(stage.W, min(stage.H, stage.W+aroundBoard-legendHeight+footHeight))
	}
	p.host.Say(&stage, m.Sentence(), commentary)
	foot := stage.Bottom(footHeight)
	switch ending {
	case model.FoundAll:
		p.found.describeWall(stage)
	case model.Impossible:
		p.tree.describeProof(stage.Card())
	default:
		stage.ForBoard().Put(p.board)
	}
	if ending == model.NotEnded {
		legend := picture.LegendOf(m.Algorithm, p.host.Words())
		legend.Dots = m.Mode() != model.Guessing
		foot.Draw(legendOf(cmp.Or(m.Local.Frame(), &m.Playback.Snapshot.Frame), legend, p.board))
		return
	}
	label, _ := m.NextAction()
	foot = foot.Bottom(control.Height)
	width, invitation := control.ButtonWidth(label)+24, p.host.Words().Get("lessons.invitation")
	if ending == model.FoundAll && p.host.Settings().Lessons == "" {
		foot = foot.Middle(width+2*control.Gutter+control.LinkWidth(invitation), foot.H)
		foot.Right(control.LinkWidth(invitation)).Button(invitation, p.commands.invitation, control.Link)
		foot.Right(2 * control.Gutter)
	}
	foot.Middle(width, foot.H).Button(label, p.commands.nextAction, control.Prominent)
}

// legendOf returns what stands below a search's board: its legend or, in annealing, the throw.
func legendOf(frame *search.Frame, legend picture.Legend, board *boardview.Board) control.Picture {
	if frame.Algorithm.Shows(search.ShowsTemperature) {
		return diagram.ThrowOf(frame, legend.Words)
	}
	return legend.On(boardview.PainterOf(board.Canvas(), &board.Scene).Layout)
}

func (p *searchPage) describeTools(tools control.Area) {
	words := p.host.Words()
	picker, emphasis := tools.Left(min(164, tools.W*0.28)), control.Prominent
	if p.model.Trace() != nil {
		picker.Button(words.Get("command.close-mine"), p.commands.closeTrace, control.Ordinary)
	} else {
		picker.Put(p.solver.Picker())
	}
	if p.model.HasFault() || p.model.Ending() != model.NotEnded { // the next thing stands out instead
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
	case p.model.Playback.Running():
		return "button.pause"
	case p.model.Playback.AtStart() && p.model.Trace() != nil:
		return "mine.play"
	case p.model.Playback.AtStart():
		return "button.solve"
	case p.model.Playback.AtEnd():
		return "button.again"
	}
	return "button.resume"
}
