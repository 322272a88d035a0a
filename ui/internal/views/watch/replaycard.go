package watch

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"queens/engine/judge"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// printStatements are the lines to add: for a placement, a lift and a solution.
var printStatements = map[program.Language][3]string{
	program.Cpp: {
		`std::cout << "place " << row << " " << col << "\n";`,
		`std::cout << "remove " << row << " " << col << "\n";`,
		`std::cout << "solution\n";`,
	},
	program.Python: {`print("place", row, col)`, `print("remove", row, col)`, `print("solution")`},
	program.Java: {
		`System.out.println("place " + row + " " + col);`,
		`System.out.println("remove " + row + " " + col);`,
		`System.out.println("solution");`,
	},
	program.Go: {`fmt.Println("place", row, col)`, `fmt.Println("remove", row, col)`, `fmt.Println("solution")`},
}

var (
	codeFont    = control.Font{Size: 13.5, Mono: true}
	verdictFont = control.Font{Size: 14, Bold: true}
)

// explainTracing shows the three lines in the language that the code is shown in.
func explainTracing(host *view.Host, choose func(program.Language)) {
	words, languages := host.Words(), program.Languages()
	chosen := func() int { return max(0, slices.Index(languages, host.Settings().CodeLanguage)) }
	tabs := control.NewTabs(13, func(i int) { choose(languages[i]) })
	var titles []string
	for _, language := range languages {
		titles = append(titles, language.Title())
	}
	body := func(area control.Area) {
		area.Top(50).Draw(control.Text{Words: words.Get("mine.add"), Font: control.Body, FromTop: true})
		area.Top(34).Put(tabs.Showing(chosen(), titles...))
		area.Top(control.Gap)
		for i, where := range []text.Key{"mine.place", "mine.remove", "mine.solution"} {
			area.Top(24).Text(words.Get(where), control.Note)
			area.Top(22).Text(printStatements[languages[chosen()]][i], codeFont)
			area.Top(6)
		}
		area.Top(control.Gap)
		area.Top(44).Draw(control.Text{Words: words.Get("mine.then"), Font: control.Body, FromTop: true})
		area.Text("./mine | queens -", codeFont.In(control.Muted))
	}
	copyLines := func() {
		lines := printStatements[languages[chosen()]]
		host.CopyText(strings.Join(lines[:], "\n") + "\n")
		host.Announce(core.Sentence{Text: words.Get("code.copied")})
	}
	host.Dialogs.Show(ask.Question{
		Title: words.Get("mine.title"), Width: 520, Height: 322, Body: body,
		Answers: []ask.Answer{{Label: words.Get("mine.copy"), Act: copyLines}},
	})
}

// describeReplay stands in place of the code: the verdict, and the printed lines around this step.
func describeReplay(card control.Area, words text.Catalog, m *model.Model, commands *commands) {
	steps := m.Trace()
	card.Heading(words.Get("mine.title"), words.Plural("mine.steps", int64(steps.Steps)))
	card.Top(4)
	if fault := steps.WrongStep(); fault != nil {
		card.Paragraph(words.Get("mine.atLine", strconv.Itoa(fault.Line)), verdictFont.In(control.Danger))
		card.Top(4)
		card.Paragraph(narrate.Fault(words, fault), control.Body)
		for _, advice := range narrate.Advice(words, steps) {
			card.Top(4)
			card.Paragraph(advice, control.Label)
		}
		card.Top(control.Gap)
		card.Top(control.Height).Button(words.Get("command.fault"), commands.fault, control.Prominent)
	} else if steps.NeedsSize {
		card.Paragraph(narrate.TraceVerdict(words, steps), control.Body)
	} else {
		card.Paragraph(narrate.TraceVerdict(words, steps), verdictFont.In(control.Accent))
	}
	card.Top(21).Rule()

	label, notes := words.Get("mine.lines"), ""
	links := card.Bottom(26)
	links.Left(control.LinkWidth(label)).Button(label, commands.explain, control.Link)
	for _, note := range narrate.TraceNotes(words, steps, false) {
		notes = words.Sentences(notes, note)
	}
	card.Bottom(control.Note.Height(notes, card.W)).Draw(control.Text{Words: notes, Font: control.Note})
	card.Bottom(control.Gap)

	lines := printedLines{Trace: steps}
	if !m.Playback.IsTooFastToFollow() {
		lines.Step = m.Playback.Snapshot.Counters.Steps
	}
	card.Draw(lines)
}

// printedLines is a picture of the program's lines around a step, which is lit.
type printedLines struct {
	Trace *judge.Trace
	Step  int64
}

func (p printedLines) Draw(c style.Canvas) {
	lineOf, moves, pitch := p.Trace.LineOf, len(p.Trace.Recording.Moves), 21*c.Unit
	room := int(c.Area.H / pitch)
	// A lift that the program left unsaid has the line of the step that implies it.
	isPrinted := func(i int) bool { return i+1 == moves || lineOf(i+1) != lineOf(i) }
	current := min(int(p.Step), moves) - 1
	first := max(current, 0)
	for above := 0; first > 0 && above < room/2; first-- {
		if isPrinted(first - 1) {
			above++
		}
	}
	numbers := codeFont.Width(strconv.Itoa(p.Trace.LastLine)+"0") * c.Unit
	row := paint.Box{W: c.Area.W, H: pitch}
	for i := first; i < moves && row.Y+pitch <= c.Area.H; i++ {
		if !isPrinted(i) {
			continue
		}
		font, printed := codeFont, p.textOf(i)
		if fault := p.Trace.WrongStep(); fault != nil && fault.Line == lineOf(i) {
			font.Ink, font.Bold, printed = control.Danger, true, fault.Printed
		}
		if current >= 0 && lineOf(i) == lineOf(current) {
			c.Fill(row, 4*c.Unit, c.Colors.Rule)
		}
		numberFont := codeFont.In(control.Muted).At(paint.End)
		c.Text(paint.Point{X: numbers, Y: row.Center().Y}, strconv.Itoa(lineOf(i)), numberFont.On(c))
		c.Text(paint.Point{X: numbers + 14*c.Unit, Y: row.Center().Y}, printed, font.On(c))
		row.Y += pitch
	}
}

// textOf writes a move with the program's own numbers.
func (p printedLines) textOf(i int) string {
	move, origin := p.Trace.Recording.Moves[i], p.Trace.Origin
	switch move.Op {
	case 0:
		return "…"
	case search.OpSolution:
		return move.Op.String()
	}
	return fmt.Sprint(move.Op, " ", int(move.Row)+origin.Row, " ", int(move.Col)+origin.Col)
}
