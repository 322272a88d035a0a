package watch

import (
	"cmp"
	"slices"
	"strings"

	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// A codeCard shows the code with its running line and, below it, the
// algorithm's data or, until there are any, its idea.
type codeCard struct {
	host     *view.Host
	model    *model.Model
	commands *commands

	languages *control.Tabs
	code      *codeView
	copy      *command.Command
}

func newCodeCard(host *view.Host, m *model.Model, commands *commands) *codeCard {
	choose := func(i int) { m.Code.ChooseLanguage(m.Code.Languages()[i]) }
	c := &codeCard{host: host, model: m, commands: commands, languages: control.NewTabs(12, choose)}
	c.copy = &command.Command{Run: c.copyCode}
	c.code = newCodeView(m.Code.ToggleBreakpoint, host.Redraw, c.copyCode)
	return c
}

// copyCode copies the lines that are selected or, if none are, the whole program.
func (c *codeCard) copyCode() {
	words, source := c.host.Words(), c.code.selected()
	done := words.Plural("code.copied-lines", int64(strings.Count(source, "\n")))
	if source == "" {
		source, done = c.model.Code.Listing.Source(), words.Get("code.copied")
	}
	c.host.CopyText(source)
	c.host.Announce(core.Sentence{Text: done})
}

func (c *codeCard) update() {
	m := c.model
	face := codeFace{Breakpoints: m.Code.Breakpoints, Spotlight: m.Code.Spotlight}
	if !m.Playback.IsTooFastToFollow() {
		now := m.Playback.Snapshot
		face.Lit = now.Act
		// At the overflow, a red line would be taken for its cause.
		outcome, isOverflow := now.Step.Outcome, now.Counters.Steps == m.Overflow
		if (outcome == search.Attacked || outcome == search.Blocked) && !isOverflow {
			// The comparison inside safe, or the test itself where the code has no such line.
			face.Failing = cmp.Or(face.Lit&m.Code.Listing.Acts()&search.ActClash, search.ActTry)
		}
	}
	c.code.show(m.Code.Listing, face, !m.Playback.IsTooFastToAnimate())

	languages := m.Code.Languages()
	labels := make([]string, len(languages))
	for i, language := range languages {
		labels[i] = cmp.Or(language.Title(), c.host.Words().Get("code.outline"))
	}
	c.languages.Showing(slices.Index(languages, m.Code.Listing.Language), labels...)
}

func (c *codeCard) describe(card control.Area) {
	words := c.host.Words()
	top, hide := card.Top(32), words.Get("watch.hide-code")
	top.Right(control.LinkWidth(hide)).Button(hide, c.commands.toggleCode, control.Link)
	top.Right(control.Gap)
	top.Put(c.languages)
	card.Top(control.Gap)
	below := card.Bottom(c.heightBelow(card))
	links := card.Bottom(26)
	// The lit line runs from edge to edge of the card.
	card.Padded(1-control.CardMargin, 0).Put(c.code)

	saving, copying := words.Get("code.save"), words.Get("code.copy")
	if c.code.selected() != "" {
		copying = words.Get("code.copy-lines")
	}
	save, copied := links.Right(control.LinkWidth(saving)), links.Right(control.LinkWidth(copying)+control.Gap)
	if mine := words.Get("command.mine"); !c.model.IsLocal() { // only backtracking can be replayed
		links.Left(control.LinkWidth(mine)).Button(mine, c.commands.explain, control.Link)
	}
	links.Padded(control.Gap, 0).Rule()
	copied.Button(copying, c.copy, control.Link)
	save.Button(saving, c.commands.saveCode, control.Link)

	if c.showsData() {
		describeData(below, words, c.model.Playback.Readable.Frame, c.model.Code.Listing.Language, c.describeTwin)
		return
	}
	if c.model.HasTwin() {
		label, row := c.twinLabel("overflow.twin"), below.Bottom(24)
		row.Left(control.LinkWidth(label)).Button(label, c.commands.twin, control.Link)
	}
	below.Top(4)
	below.Draw(control.Text{Words: c.idea(), Font: control.Label, FromTop: true})
}

func (c *codeCard) idea() string {
	words := c.host.Words()
	idea := narrate.AlgorithmIdea(words, c.model.Playback.Snapshot.Algorithm)
	if c.model.Problem.Queens.Len() > 0 {
		return words.Sentences(idea, words.Get("code.given"))
	}
	return idea
}

// heightBelow is less in a local search, whose settings have taken some of the column, and for two strips.
func (c *codeCard) heightBelow(card control.Area) float64 {
	if c.model.IsLocal() {
		return min(max(control.Label.Height(c.idea(), card.W)+4, 100), card.H*0.34)
	}
	if c.showsData() && c.model.Algorithm.Shows(search.ShowsArcs) {
		return 116 + diagram.QueueHeight
	}
	if c.showsData() && c.model.Algorithm.Shows(search.ShowsDomains) {
		return 116
	}
	return min(max(card.H*0.28, 150), 200)
}

// showsData is false where there are none, and for masks that would answer a guess.
func (c *codeCard) showsData() bool {
	m := c.model
	if m.Playback.AtStart() {
		return false
	}
	state := &m.Playback.Readable.State
	hasMasks := len(state.Strips) > 0 && state.Strips[0].IsMask
	hasReturned := m.Playback.AtEnd() && state.Depth == 0
	isBare := state.Walk != nil && state.Strips == nil
	return !isBare && !hasReturned && (!hasMasks || m.Mode() != model.Guessing)
}

func (c *codeCard) twinLabel(toCalls text.Key) string {
	if c.model.Overflows() {
		return c.host.Words().Get("overflow.cure")
	}
	return c.host.Words().Get(toCalls)
}

// describeData shows the algorithm's data, numbered as the code on show numbers them.
// Below the gauge of a call stack, offer may cut a button off a row.
func describeData(
	area control.Area, words text.Catalog, frame search.Frame, language program.Language, offer func(*control.Area),
) {
	frame.State = language.Renumber(frame.State)
	state := &frame.State

	heading := area.Top(24)
	depth := words.Get("state.depth", state.Depth)
	heading.Right(control.Note.Width(depth)).Text(depth, control.Note.At(paint.End))
	caption := words.Get(stateCaption(state))
	if language.First() == 0 {
		caption = words.Get("state.from-zero", caption)
	}
	heading.Text(caption, control.Note)
	if state.Stack != nil {
		limit := words.Get("overflow.limit")
		area.Top(36).Draw(diagram.Gauge{Depth: state.Depth, Capacity: search.StackCapacity, Limit: limit})
		note := area.Top(36)
		offer(&note)
		note.Text(words.Get("overflow.assumed", search.StackCapacity, search.FrameBytes), control.Note)
		area.Top(4)
	}
	if state.Calls == nil {
		area.Top(24).Draw(diagram.Variables(state.Variables))
		area.Top(6)
	}
	area.Draw(diagram.State{Frame: &frame, First: language.First()})
}

func (c *codeCard) describeTwin(row *control.Area) {
	label := c.twinLabel("overflow.calls")
	row.Right(control.ButtonWidth(label)).Padded(0, 3).Button(label, c.commands.twin, control.Ordinary)
	row.Right(control.Gap)
}

func stateCaption(state *search.State) text.Key {
	switch {
	case state.Calls != nil || len(state.Strips) == 0:
		return "state.calls"
	case state.Strips[0].IsMask:
		return "state.masks"
	case state.Domains != nil:
		return "state.domains"
	case state.KnowsAttacks && state.Table != nil:
		return "state.table"
	case state.KnowsAttacks:
		return "state.free"
	}
	return "state.arrays"
}
