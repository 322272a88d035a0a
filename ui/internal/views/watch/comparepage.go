package watch

import (
	"slices"

	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// A comparePage is what each algorithm costs, as a table or against N, and the start of a race.
type comparePage struct {
	*View
	comparison comparison
	growth     *growth
	// charting shows the chart of growth in place of the table.
	charting bool
	rivals   [2]search.Algorithm

	goals, sheets        *control.Tabs
	algorithms, measures *control.Picker
	pickers              [2]*control.Picker
	measure, race        *command.Command
}

var goals = []search.Op{search.OpSolution, search.OpEnd}

func newComparePage(v *View) *comparePage {
	p := &comparePage{View: v, comparison: comparison{host: v.host, goal: goals[0]}, rivals: [2]search.Algorithm{search.Default, "bitmask"}}
	p.goals = control.NewTabs(13, func(i int) {
		p.comparison.goal = goals[i]
		v.host.Acted()
	})
	p.growth = newGrowth(v.host)
	p.sheets = control.NewTabs(13, func(i int) {
		p.chart(i == 1)
		v.host.Acted()
	})
	p.algorithms, p.measures = control.NewPicker(p.algorithmItems), control.NewPicker(p.measureItems)
	for i := range p.pickers {
		p.pickers[i] = solver.NewPicker(v.host, func() search.Algorithm { return p.rivals[i] }, func(a search.Algorithm) {
			p.rivals[i] = a
			v.host.Acted()
		})
	}
	p.measure = &command.Command{Label: "compare.again", Run: p.comparison.toggle, Enabled: func() bool { return v.page == p && !p.charting }}
	p.race = &command.Command{Label: "compare.race", Run: p.playOrPause}
	return p
}

// menu returns the page's controls as a submenu.
func (p *comparePage) menu() *command.Command {
	goal := func(label text.Key, goal search.Op) *command.Command {
		return &command.Command{Label: label, Checked: func() bool { return p.comparison.goal == goal }, Run: func() {
			p.comparison.goal = goal
			p.turnTo(p)
		}}
	}
	return &command.Command{Label: "menu.comparing", Choices: []*command.Command{
		{Label: "command.growth", Keys: command.Plain(fyne.KeyH), Run: p.toggleGrowth, Checked: p.showsGrowth},
		goal("compare.to-first", search.OpSolution), goal("compare.to-end", search.OpEnd), p.measure, p.race,
	}}
}

func (p *comparePage) update() {
	if p.charting {
		p.growth.follow(p.comparison.goal)
	} else {
		p.comparison.follow(p.run.problem.Size)
	}
}

func (p *comparePage) leave() {
	p.comparison.abandon()
	p.growth.abandon()
}

// chart turns to the chart or the table. Only one measures at a time, or each would slow the other.
func (p *comparePage) chart(charting bool) {
	if charting != p.charting {
		p.leave()
		p.charting = charting
	}
}

func (p *comparePage) algorithmItems() (items []*fyne.MenuItem) {
	for _, a := range solver.Algorithms() {
		items = append(items, &fyne.MenuItem{
			Label: p.host.Words().AlgorithmName(a), Checked: slices.Contains(p.growth.chosen, a), Action: func() { p.growth.toggle(a) },
		})
	}
	return items
}

func (p *comparePage) measureItems() (items []*fyne.MenuItem) {
	for _, m := range counts {
		items = append(items, &fyne.MenuItem{Label: p.host.Words().Get(m.label), Checked: m.label == p.growth.measure.label, Action: func() {
			p.growth.measure = m
			p.host.Acted()
		}})
	}
	return items
}

func (p *comparePage) playOrPause() { p.startRace(p.rivals, p.comparison.goal) }

func (p *comparePage) resize(int) {}

func (p *comparePage) describe(tools, body control.Area) {
	words, c := p.host.Words(), &p.comparison
	back := words.Get("compare.leave")
	leave := tools.Right(control.ButtonWidth(back))
	tools.Right(control.Gap)
	p.goals.Showing(slices.Index(goals, c.goal), words.Get("compare.to-first"), words.Get("compare.to-end"))
	tools.Left(p.goals.Width()).Put(p.goals)
	leave.Button(back, p.commands.compare, control.Ordinary)

	footer := body.Bottom(min(76, body.H*0.12))
	body = body.Padded(view.Margin, 0)
	body.Bottom(control.Gutter)
	top := body.Top(48)
	chosen := 0
	if p.charting {
		chosen = 1
	}
	p.sheets.Showing(chosen, words.Get("compare.table"), words.Get("compare.growth"))
	top.Right(p.sheets.Width()+24).Padded(0, 7).Put(p.sheets)
	footer.Top(1).Rule()
	row := footer.Middle(footer.W-2*view.Margin, control.Height)
	if p.charting {
		p.host.Say(&top, view.Sentence{Text: p.growth.headline(words)}, control.Headline)
		p.describeChart(body.Card(), row)
	} else {
		p.host.Say(&top, view.Sentence{Text: words.Get("compare.headline", p.run.problem.Size)}, control.Headline)
		p.describeTable(body.Card(), row)
	}
}

func (p *comparePage) describeChart(card, row control.Area) {
	words := p.host.Words()
	card.Bottom(24).Text(p.growth.note(words), control.Note)
	card.Draw(p.growth.chart(words))
	row.Left(170).Put(p.algorithms.Showing(words.Get("growth.algorithms")))
	row.Left(control.Gap)
	row.Left(170).Put(p.measures.Showing(words.Get(p.growth.measure.label)))
	row.Right(150).Button(words.Get("growth.export"), p.commands.exportChart, control.Ordinary)
}

func (p *comparePage) describeTable(card, row control.Area) {
	words, table := p.host.Words(), newCostTable(p.host.Words(), &p.comparison)
	note := words.Get("compare.note")
	if table.Calculated {
		note = words.Sentences(note, words.Get("compare.calculated-note"))
	}
	card.Bottom(36).Text(note, control.Note)
	card.Draw(table)

	against := words.Get("compare.against")
	row.Left(170).Put(p.pickers[0].Showing(words.AlgorithmName(p.rivals[0])))
	row.Left(control.Label.Width(against)+24).Text(against, control.Label.At(paint.Middle))
	row.Left(170).Put(p.pickers[1].Showing(words.AlgorithmName(p.rivals[1])))
	row.Left(control.Gutter)
	row.Left(104).Button(words.Get("compare.race"), p.race, control.Prominent)
	label := words.Get("compare.again")
	if p.comparison.measuring.Running() {
		label = words.Get("compare.stop")
	}
	row.Right(150).Button(label, p.measure, control.Ordinary)
}
