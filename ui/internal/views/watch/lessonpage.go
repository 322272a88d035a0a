package watch

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/lesson"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

var (
	lessonHeading = control.Font{Size: 20, Bold: true}
	lessonBody    = control.Font{Size: 16}
	lessonAside   = control.Font{Size: 15}
)

// A lessonPage shows one stop of a lesson: its board, its words and its one card.
type lessonPage struct {
	host  *view.Host
	list  *lessonList
	visit *lesson.Visit
	board *boardview.Board
	code  *codeView

	back, next, showMe, replay, explore, save *command.Command
	choices                                   []*command.Command
}

func newLessonPage(list *lessonList, visit *lesson.Visit) *lessonPage {
	p := &lessonPage{host: list.view.host, list: list, visit: visit, board: boardview.NewBoard(nil)}
	p.code = newCodeView(func(int) {}, p.host.Redraw, func() { p.host.CopyText(p.code.selected()) })
	p.board.SquareTapped = func(square engine.Square) {
		if visit.AsksForSquare() {
			p.act(func() { visit.AnswerSquare(square) })
		}
	}
	action := func(change func()) *command.Command { return &command.Command{Run: func() { p.act(change) }} }
	p.back = action(func() { visit.GoTo(visit.Index - 1) })
	p.back.Enabled = func() bool { return visit.Index > 0 }
	p.showMe = action(func() { visit.IsAnswered = true })
	p.replay = action(func() { visit.Play(0) })
	for i := range 4 {
		p.choices = append(p.choices, action(func() { visit.Choose(i) }))
	}
	p.next, p.explore = &command.Command{Run: p.goOn}, &command.Command{Run: p.handOver}
	p.save = &command.Command{Run: func() { p.host.Save(handoutOf(visit.Lesson, p.host.Words())) }}
	return p
}

// act makes a change, and turns or flips the board if that was the question.
func (p *lessonPage) act(change func()) {
	wasAnswered := p.visit.IsAnswered
	change()
	p.host.Acted()
	if symmetry := p.visit.Stop().Symmetry(); !wasAnswered && p.visit.IsAnswered && symmetry != engine.Identity {
		p.board.Spin(symmetry)
	}
}

func (p *lessonPage) goOn() {
	if !p.visit.IsAtEnd() {
		p.act(func() { p.visit.GoTo(p.visit.Index + 1) })
		return
	}
	p.list.chosen = (p.list.chosen + 1) % len(p.list.lessons)
	p.list.view.turnTo(p.list)
}

// handOver gives the scene to the ordinary view.
func (p *lessonPage) handOver() {
	v, stop := p.list.view, p.visit.Stop()
	if stop.IsOfSolutions() {
		solution, _ := p.board.Scene.Board.Placement()
		p.host.Browser().Show(solution) // the lesson waits in Watch
		return
	}
	p.host.Remember(func(s *store.State) { s.Settings.ShowsCode = stop.Card == lesson.Code })
	v.model.Explore(p.visit.Frame())
	v.turnTo(v.search)
	notice := core.Notice{Sentence: p.host.Sentence(core.Neutral, "lessons.exploring")}
	notice.Link, notice.Follow = p.host.Words().Get("lessons.resume"), func() { v.turnTo(p) }
	p.host.Notify(notice)
}

// Step shows the answer before it goes on, so that a presenter's clicker gives the whole lesson.
func (p *lessonPage) Step() {
	if p.visit.IsAsking() {
		p.showMe.Run()
	} else {
		p.goOn()
	}
}

func (p *lessonPage) CanStep() bool { return true }
func (p *lessonPage) PlayOrPause()  {}
func (p *lessonPage) Leave()        { p.visit.Settle() }

// UseKey gives the arrows and Enter to a question on the board.
func (p *lessonPage) UseKey(key *fyne.KeyEvent) bool {
	right, down, isArrow := control.Arrow(key.Name)
	switch v := p.visit; {
	case v.AsksForSquare() && isArrow:
		p.act(func() { v.Cursor = model.MovedCursor(v.Cursor, right, down, v.Stop().Size) })
	case v.AsksForSquare() && v.Cursor != nil && control.IsPress(key):
		p.board.SquareTapped(*v.Cursor)
	case key.Name == fyne.KeyPageUp, key.Name == fyne.KeyLeft, key.Name == fyne.KeyComma:
		p.back.Invoke()
	case key.Name == fyne.KeyEscape:
		p.list.back()
	default:
		return false
	}
	return true
}

func (p *lessonPage) Update() {
	scene := p.visit.Board()
	scene.ChessNames = p.host.Settings().ChessNames
	if p.visit.IsPlaying() || p.visit.Stop().IsOfSolutions() {
		p.board.Jump(scene)
	} else {
		p.board.MoveTo(scene)
	}
	if frame := p.visit.Frame(); p.visit.Stop().Card == lesson.Code {
		p.code.show(narrate.Outline(p.host.Words(), frame.Algorithm), codeFace{Lit: frame.Act}, true)
	}
}

func (p *lessonPage) Describe(tools, body control.Area) {
	words, stop, frame := p.host.Words(), p.visit.Stop(), p.visit.Frame()
	leave, number := words.Get("lessons.leave"), words.Get("lessons.number", p.list.chosen+1, len(p.list.lessons))
	tools.Right(control.ButtonWidth(leave)).Button(leave, p.list.leave, control.Ordinary)
	tools.Left(control.Label.Width(number)+control.Gutter).Text(number, control.Label)
	tools.Text(p.visit.Title(words), control.Title)

	body = body.Padded(view.Margin, 0)
	body.Bottom(view.Margin)
	sideWidth := max(436, body.W*0.39) // a narrower tree would leave out its counts
	if stop.Card == lesson.Code {
		sideWidth = max(290, body.W*0.29)
		p.describeCode(body.Left(max(364, body.W*0.35)).Card())
		body.Left(control.Gutter)
	}
	side := body.Right(sideWidth)
	body.Right(control.Gutter)
	p.describeButtons(side.Bottom(control.Height))
	side.Bottom(control.Gutter)
	title, drawing := cardOf(stop, frame, !p.visit.IsAsking(), words)
	if drawing == nil || stop.Card == lesson.Code {
		p.describeWords(side.Card())
	} else {
		p.describeWords(side.Top(control.CardHeight(p.wordsHeight(sideWidth - 2*control.CardMargin))).Card())
		side.Top(control.Gutter)
		card := side.Card()
		card.Heading(title, "")
		card.Draw(drawing)
	}
	p.describeStage(body)
}

func (p *lessonPage) describeStage(body control.Area) {
	words, stop, frame := p.host.Words(), p.visit.Stop(), p.visit.Frame()
	if frame.State.Generation != nil && frame.Step.Outcome != search.Found {
		p.host.Say(&body, core.Sentence{Text: p.visit.Sentence()}, commentary)
		body.Draw(picture.Breeding{Frame: frame, Words: words})
		return
	}
	body = body.Middle(body.W, min(body.H, body.W+aroundBoard))
	p.host.Say(&body, core.Sentence{Text: p.visit.Sentence()}, commentary)
	foot := body.Bottom(legendHeight)
	if !stop.IsOfSolutions() && !frame.Algorithm.Shows(search.ShowsCosts) { // whose legend offers to steer
		foot.Draw(legendOf(frame, picture.LegendOf(frame.Algorithm, words), p.board))
	}
	body.ForBoard().Put(p.board)
}

func (p *lessonPage) describeCode(card control.Area) {
	words, frame := p.host.Words(), p.visit.Frame()
	card.Heading(narrate.AlgorithmName(words, frame.Algorithm), "")
	if !p.visit.IsAsking() { // the data would give the answer away
		describeData(card.Bottom(170), words, *frame, program.Outline, func(*control.Area) {})
	}
	card.Padded(1-control.CardMargin, 0).Put(p.code)
}

// aside returns the lines of the question's box: its title, the question or the answer, and any objection.
func (p *lessonPage) aside() (title, question, objection string) {
	words, stop := p.host.Words(), p.visit.Stop()
	if p.visit.IsRight {
		return words.Get("lessons.correct"), stop.Text(words, lesson.Right), ""
	}
	if p.visit.IsAnswered {
		return words.Get("lessons.answer"), stop.Text(words, lesson.Right), ""
	}
	return words.Get("lessons.your-turn"), stop.Text(words, lesson.Asking), p.visit.Objection
}

// asideHeight is 0 for a stop without a question.
func (p *lessonPage) asideHeight(width float64) float64 {
	_, question, objection := p.aside()
	height := 46 + lessonAside.Height(question, width-2*control.Gutter)
	switch stop := p.visit.Stop(); {
	case stop.Ask == "":
		return 0
	case p.visit.IsAsking() && stop.Choices != nil:
		height += control.Height + control.Gap
	}
	if objection != "" {
		height += lessonAside.Height(objection, width-2*control.Gutter)
	}
	return height
}

func (p *lessonPage) wordsHeight(width float64) float64 {
	body := lessonBody.Height(p.visit.Stop().Text(p.host.Words(), lesson.Body), width)
	return 22 + 36 + body + control.Gap + p.asideHeight(width)
}

func (p *lessonPage) describeWords(card control.Area) {
	words, v := p.host.Words(), p.visit
	top, explore := card.Top(22), words.Get("lessons.explore")
	top.Right(control.LinkWidth(explore)).Button(explore, p.explore, control.Link)
	top.Text(words.Get("lessons.stop", v.Index+1, len(v.Stops)), control.Note)
	card.Top(36).Text(v.Stop().Text(words, lesson.Heading), lessonHeading)
	card.Paragraph(v.Stop().Text(words, lesson.Body), lessonBody)
	card.Top(control.Gap)
	if height := p.asideHeight(card.W); height > 0 {
		p.describeAside(card.Top(height))
	}
}

// describeButtons keeps them in one place, so that Next stays under the pointer.
func (p *lessonPage) describeButtons(row control.Area) {
	words, v := p.host.Words(), p.visit
	next := words.Get("lessons.next")
	if v.IsAtEnd() {
		next = words.Get("lessons.all")
	}
	row.Left(76).Button(words.Get("lessons.back"), p.back, control.Ordinary)
	if v.IsAsking() { // so that no answer is skipped
		row.Right(110).Button(words.Get("lessons.show-me"), p.showMe, control.Ordinary)
		return
	}
	row.Right(110).Button(next, p.next, control.Prominent)
	row.Right(control.Gutter)
	link := func(key text.Key, c *command.Command) {
		row.Right(control.LinkWidth(words.Get(key))).Button(words.Get(key), c, control.Link)
	}
	switch {
	case v.IsAtEnd():
		link("lessons.save", p.save)
	case v.Stop().PlaysFrom != nil:
		link("lessons.replay", p.replay)
	}
}

func (p *lessonPage) describeAside(box control.Area) {
	colors, stop := style.Current().Colors, p.visit.Stop()
	title, question, objection := p.aside()
	box.Fill(paint.Mix(colors.Raised, colors.Accent, 0.1))
	box = box.Padded(control.Gutter, 10)
	box.Top(24).Text(title, control.Font{Size: 14, Bold: true, Ink: control.Accent})
	box.Paragraph(question, lessonAside)
	if p.visit.IsAsking() && stop.Choices != nil {
		box.Top(control.Gap)
		for i, place := range box.Top(control.Height).Columns(len(stop.Choices)) {
			place.Button(stop.ChoiceLabel(p.host.Words(), i), p.choices[i], control.Ordinary)
		}
	}
	if objection != "" {
		box.Paragraph(objection, lessonAside.In(control.Danger))
	}
}
