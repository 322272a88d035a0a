package play

import (
	"cmp"
	"strconv"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// The heights of what a puzzle's cards hold.
const (
	puzzleCardHeight = headingHeight + 24 + buttonRow
	resultCardHeight = headingHeight + 66 + 2*buttonRow
	weekCardHeight   = headingHeight + 74 + buttonRow
	// storyLine is that of one step, and a story has at most seven.
	storyLine      = 27
	hintCardHeight = headingHeight + 4 + 7*storyLine + buttonRow
	linksHeight    = 30
)

// describePuzzleColumn gives the hint what room the others leave.
func (v *View) describePuzzleColumn(cards control.Area) {
	if v.model.puzzle.isUnsolved() {
		v.describePuzzleCard(nextCard(&cards, puzzleCardHeight))
		spare := cards.H - control.CardHeight(weekCardHeight) - linksHeight - 2*control.Gutter - control.CardHeight(0)
		v.describeHintCard(nextCard(&cards, min(spare, hintCardHeight)))
	} else {
		v.describeResultCard(nextCard(&cards, resultCardHeight))
	}
	v.describeWeekCard(nextCard(&cards, weekCardHeight))
	v.describeLinks(cards.Top(linksHeight))
}

func (v *View) describePuzzleRow(cards control.Area) {
	columns, whole := cards.Columns(3), rowHeight-control.CardHeight(0)
	if v.model.puzzle.isUnsolved() {
		v.describePuzzleCard(nextCard(&columns[0], puzzleCardHeight))
		v.describeHintCard(nextCard(&columns[1], whole))
	} else {
		v.describeResultCard(nextCard(&columns[1], whole))
	}
	v.describeLinks(columns[0].Top(linksHeight))
	v.describeWeekCard(nextCard(&columns[2], whole))
}

func (v *View) describeLinks(row control.Area) {
	words := v.host.Words()
	row = row.Padded(control.Gap, 0)
	back, giveUp := words.Get("puzzle.button.leave"), words.Get("puzzle.link.give-up")
	row.Left(control.LinkWidth(back)).Button(back, v.commands.leave, control.Link)
	if v.model.puzzle.isUnsolved() {
		row.Right(control.LinkWidth(giveUp)).Button(giveUp, v.commands.giveUp, control.Link)
	}
}

func (v *View) describePuzzleCard(card control.Area) {
	words := v.host.Words()
	card.Heading(v.model.puzzle.title(false), v.model.puzzle.time())
	card.Top(24).Text(words.Get("puzzle.marking"), control.Note)
	buttons := card.Bottom(control.Height).Columns(3)
	buttons[0].Button(words.Get("command.undo"), v.commands.undo, control.Ordinary)
	buttons[1].Button(words.Get("puzzle.button.check"), v.commands.check, control.Ordinary)
	buttons[2].Button(words.Get("puzzle.button.restart"), v.commands.clear, control.Ordinary)
}

// describeHintCard has the story so far or, until there is one, the rule that the puzzle needs.
func (v *View) describeHintCard(card control.Area) {
	words, m := v.host.Words(), v.model
	buttons := card.Bottom(control.Height)
	card.Bottom(6)
	explain := buttons.Left((buttons.W - 2*control.Gap) / 3)
	explain.Button(words.Get(m.hint.explainLabel()), v.commands.explain, control.Ordinary)
	buttons.Left(control.Gap)
	if !m.hint.isTelling() {
		buttons.Button(words.Get(m.hint.label()), v.commands.hint, control.Ordinary)
		card.Heading(words.Get("command.hint"), "")
		card.Top(4)
		rule := cmp.Or(levelRules[m.puzzle.spec().Level], "puzzle.rule.nauck")
		card.Paragraph(words.Get(rule), control.Body)
		card.Top(control.Gap)
		card.Draw(control.Text{Words: words.Get("hint.about"), Font: control.Note, FromTop: true})
		return
	}
	buttons.Button(words.Get(m.hint.label()), v.commands.hint, control.Prominent)
	story := m.hint.story()
	card.Heading(words.Get("command.hint"), words.Get("play.placed", m.hint.asked.at+1, len(story)))
	card.Top(4)
	card.Draw(storyLines{Lines: story[:m.hint.asked.at+1], Count: len(story)})
}

// storyLines is a picture of the steps told, each a badge and a line, and of a dot for each to come.
type storyLines struct {
	Lines []storyStep
	Count int
}

// Draw drops the first lines if the card is too low for all.
func (s storyLines) Draw(c style.Canvas) {
	pitch := min(max(c.Area.H/float64(s.Count), 21*c.Unit), storyLine*c.Unit)
	room, radius := max(1, int(c.Area.H/pitch+0.01)), 9*c.Unit
	first := max(0, len(s.Lines)-room)
	for i := first; i < min(s.Count, first+room); i++ {
		at := paint.Point{X: radius + c.Unit, Y: (float64(i-first) + 0.5) * pitch}
		if i >= len(s.Lines) {
			c.Fill(paint.Around(at, 2.5*c.Unit), radius, c.Colors.Rule)
			continue
		}
		badge, line := s.Lines[i].badge, s.Lines[i].brief
		font, fill := control.Font{Size: 13.5, Ink: control.Muted}, c.Colors.Muted
		if i == len(s.Lines)-1 {
			font, fill = control.Font{Size: 13.5, Bold: true}, c.Colors.Accent
		}
		if badge == "" {
			c.Fill(paint.Around(at, 3.5*c.Unit), radius, fill)
		} else {
			c.Fill(paint.Around(at, radius), radius, fill)
			digit := paint.Type{Size: 12 * c.Unit, Color: c.Colors.Raised, Bold: true}
			c.Centered(paint.Around(at, radius), badge, digit)
		}
		at.X += radius + 8*c.Unit
		c.Text(at, line, font.On(c).Fitted(line, c.Area.W-at.X))
	}
}

func (v *View) describeResultCard(card control.Area) {
	words, record := v.host.Words(), v.model.puzzle.record()
	card.Heading(v.model.puzzle.title(false), "")
	card.Bottom(control.Height).Button(words.Get("puzzle.command.next"), v.commands.next, control.Prominent)
	card.Bottom(control.Gap)
	buttons := card.Bottom(control.Height).Columns(2)
	card.Bottom(control.Gap)
	buttons[1].Button(words.Get("puzzle.button.again"), v.commands.again, control.Ordinary)
	if record.Outcome != progress.Solved {
		card.Text(words.Get("puzzle.uncounted"), control.Label)
		buttons[0].Button(words.Get("puzzle.button.watch"), v.commands.solve, control.Ordinary)
		return
	}
	best, _ := v.host.State().Records.Best(record.Puzzle.Size, record.Puzzle.Level)
	figures := card.Middle(card.W, 54).Columns(3)
	describeFigure(figures[0], text.Clock(record.Seconds), words.Get("win.figure.time"))
	describeFigure(figures[1], strconv.Itoa(record.Hints), words.Get("win.figure.hints"))
	describeFigure(figures[2], text.Clock(best.Seconds), words.Get("win.figure.best", hintCount(words, best.Hints)))
	buttons[0].Button(words.Get("puzzle.command.copy"), v.commands.copyResult, control.Ordinary)
}

func describeFigure(a control.Area, figure, label string) {
	a.Bottom(20).Text(label, control.Note.At(paint.Middle))
	a.Text(figure, control.Font{Size: 24, Bold: true, Anchor: paint.Middle})
}

func (v *View) describeWeekCard(card control.Area) {
	words, m := v.host.Words(), v.model
	title, remark := words.Get("week.title"), ""
	if m.puzzle.showsEarlierWeek() {
		title = words.Month(v.week.days[daysInAWeek-1].Day.Time())
	}
	if run := v.host.State().Records.Run(m.puzzle.today()); run > 0 && !m.puzzle.showsEarlierWeek() {
		remark = words.Plural("week.run", int64(run))
	}
	card.Heading(title, remark)
	buttons := card.Bottom(control.Height).Columns(3)
	card.Middle(card.W+4, 74).Put(v.week)
	buttons[0].Button(words.Get("week.earlier"), v.commands.earlier, control.Ordinary)
	buttons[1].Button(words.Get("week.later"), v.commands.later, control.Ordinary)
	buttons[2].Button(words.Get("dialog.puzzle"), v.commands.newPuzzle, control.Ordinary)
}
