package watch

import (
	"time"

	"fyne.io/fyne/v2"

	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// wholeInterval is how often the tree of all boards is redrawn during a fast
// search. At N=5 it takes most of a frame.
const wholeInterval = 250 * time.Millisecond

// A treeCard shows the search tree as it grows. A click on a node goes to its step.
type treeCard struct {
	control.Drawing
	host     *view.Host
	model    *model.Model
	commands *commands

	frame *search.Frame
	words text.Catalog
	// whole says that the tree of all boards is on show.
	whole bool
	// wantsWhole is the user's choice, where there is one.
	wantsWhole bool
	drawn      time.Time
}

func newTreeCard(host *view.Host, m *model.Model, commands *commands) *treeCard {
	t := &treeCard{host: host, model: m, commands: commands}
	t.Extend(t, t.draw)
	return t
}

func (t *treeCard) draw(c style.Canvas) {
	if t.whole {
		diagram.Space{Fates: search.SpaceOf(t.frame), Words: t.words}.Draw(c)
	} else {
		t.layOut().Draw(c)
	}
}

func (t *treeCard) layOut() diagram.Tree {
	c := t.Canvas()
	tree := diagram.LayOutTree(t.frame, c.Area, c.Unit)
	tree.Words = t.words
	return tree
}

func (t *treeCard) update() {
	m := t.model
	isWanted := t.wantsWhole || !m.Algorithm.TestsEachQueen()
	control.Set(t, &t.whole, isWanted && search.HasSpace(m.Algorithm, &m.Problem))
	control.Set(t, &t.words, t.host.Words())
	switch {
	case t.frame != nil && t.whole && m.Playback.IsTooFastToAnimate() && time.Since(t.drawn) < wholeInterval:
	case t.frame != &m.Playback.Readable.Frame:
		t.frame, t.drawn = &m.Playback.Readable.Frame, time.Now()
		t.Refresh()
	}
}

func (t *treeCard) toggleWhole() {
	t.wantsWhole = !t.wantsWhole
	t.host.Acted()
}

// Tapped implements fyne.Tappable.
func (t *treeCard) Tapped(e *fyne.PointEvent) {
	if step, ok := t.layOut().StepAt(control.Pixel(e.Position)); ok && !t.whole {
		t.model.Playback.GoToStep(step)
	}
}

func (t *treeCard) describe(card control.Area, isLarge bool) {
	title := enlargeableTitle(&card, t.host.Words(), t.commands, isLarge)
	t.describeBody(title, card, isLarge)
}

// enlargeableTitle cuts off a card's first row, and returns what its link leaves of it.
func enlargeableTitle(card *control.Area, words text.Catalog, commands *commands, isLarge bool) control.Area {
	label := words.Get("tree.enlarge")
	if isLarge {
		label = words.Get("tree.shrink")
	}
	title := card.Top(26)
	title.Right(control.LinkWidth(label)).Button(label, commands.enlarge, control.Link)
	return title
}

// describeProof is the card on the stage, where it cannot be enlarged.
func (t *treeCard) describeProof(card control.Area) {
	title := card.Top(26) // first, as it shrinks the card
	t.describeBody(title, card, true)
}

func (t *treeCard) describeBody(title, card control.Area, isLarge bool) {
	words := t.host.Words()
	card.Top(4)
	// An algorithm that prunes nothing visits all boards, so that is its only tree.
	if m := t.model; search.HasSpace(m.Algorithm, &m.Problem) && m.Algorithm.TestsEachQueen() {
		label := words.Get("tree.all")
		if t.whole {
			label = words.Get("tree.visited")
		}
		row := &title
		if title.W < control.Title.Width(words.Get("tree.title"))+control.LinkWidth(label)+control.Gutter {
			row = new(card.Top(26))
		} else {
			title.Right(control.Gap)
		}
		row.Right(control.LinkWidth(label)).Button(label, t.commands.wholeTree, control.Link)
	}
	title.Text(words.Get("tree.title"), control.Title)
	if t.model.Gain.Plain > 0 {
		describeGain(&card, t.model, words)
	}
	if t.frame.Counters.Steps == 0 && !t.whole {
		card.Paragraph(words.Get("tree.empty"), control.Note)
		card.Draw(diagram.Sketch{Size: t.model.Problem.Size, Words: words})
		return
	}
	if isLarge && t.frame.Algorithm.FillsRows() {
		// A click on a cross has a figure of its own, in the notice.
		describePruning(&card, t.frame, words, t.model.Playback.TellsSteps() && t.host.Notice().Text == "")
	}
	if isLarge && t.whole {
		describeFates(card.Bottom(26), words)
	} else if isLarge {
		describeLegend(card.Bottom(26), words)
	}
	card.Put(t)
}

// describePruning cuts off the bottom a bar of the boards settled and, if it
// can be read, what the latest cross has added to them.
func describePruning(card *control.Area, frame *search.Frame, words text.Catalog, readable bool) {
	card.Bottom(20).Text(narrate.Settled(words, frame), control.Note)
	card.Bottom(2)
	card.Bottom(6).Draw(control.Bar{Share: search.Settled(frame)})
	cross := control.Text{Font: control.Note.In(control.Danger)}
	isCross := frame.Step.Outcome == search.Attacked && !frame.Act.Follows()
	if readable && isCross && frame.Algorithm.TestsEachQueen() {
		cross.Words = narrate.RuledOut(words, frame, frame.Step.Square.Row)
	}
	card.Bottom(22).Draw(cross) // even if blank, so that the pictures after it keep their widgets
}

// describeGain cuts off the bottom a bar for this search, over one for plain backtracking.
func describeGain(card *control.Area, m *model.Model, words text.Catalog) {
	gain, block := &m.Gain, card.Bottom(60)
	title := text.Key("saving.whole")
	if gain.IsToFirst {
		title = "saving.first"
	}
	block.Top(24).Text(words.Get(title), control.Note)
	most := max(gain.Placed, gain.Plain)
	bar := func(name string, placed int64) {
		row := block.Top(18)
		row.Left(min(row.W*0.48, 130)).Text(name, control.Note.In(control.Plain))
		row.Right(control.Note.Width(words.Number(most))+4).Text(words.Number(placed), control.Note.At(paint.End))
		row.Padded(4, 6).Draw(control.Bar{Share: float64(placed) / float64(most)})
	}
	bar(narrate.AlgorithmName(words, m.Algorithm), gain.Placed)
	bar(words.Get("saving.plain"), gain.Plain)
}

// legendEntry cuts a sign and its label off the left of a row.
func legendEntry(row *control.Area, sign control.Picture, label string) {
	row.Left(20).Draw(sign)
	row.Left(control.Note.Width(label)+14).Text(label, control.Note)
}

func describeFates(row control.Area, words text.Catalog) {
	legendEntry(&row, diagram.Fate(search.NodeStanding), words.Get("tree.path"))
	legendEntry(&row, diagram.Fate(search.NodeVisited), words.Get("tree.placed"))
	legendEntry(&row, diagram.Fate(search.NodeRejected), words.Get("tree.rejected"))
	legendEntry(&row, diagram.Fate(search.NodeCut), words.Get("tree.cut"))
	legendEntry(&row, diagram.Fate(search.NodeSolved), words.Get("tree.solution"))
	legendEntry(&row, diagram.Fate(search.NodeWaiting), words.Get("tree.waiting"))
}

func describeLegend(row control.Area, words text.Catalog) {
	legendEntry(&row, diagram.OnPath, words.Get("tree.path"))
	legendEntry(&row, diagram.DeadEnd, words.Get("tree.dead-end"))
	legendEntry(&row, diagram.Solution, words.Get("tree.solution"))
	legendEntry(&row, diagram.Folded, words.Get("tree.folded"))
	if note := words.Get("tree.click"); control.Note.Width(note) < row.W {
		row.Text(note, control.Note.At(paint.End))
	}
}
