package solutions

import (
	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// formNames are in the order of engine.Symmetry.
var formNames = [engine.SymmetryCount]text.Key{
	"form.same", "form.quarter", "form.half", "form.three-quarters",
	"form.mirror", "form.mirror-quarter", "form.mirror-half", "form.mirror-three-quarters",
}

// sentence says what the list holds or, for a symmetric pattern, why it has fewer forms.
func (m *model) sentence() core.Sentence {
	words := m.host.Words()
	counter, isUnlisted := m.source.(*unlisted)
	switch {
	case m.list == nil:
		return m.host.Sentence(core.Neutral, "solutions.listing")
	case isUnlisted && counter.totals != nil:
		return core.Sentence{Text: totalsSentence(words, &m.filter, counter.totals), Tone: core.Good}
	case m.picked && m.ownTurn() == engine.QuarterTurn:
		return m.host.Sentence(core.Good, "solutions.own-quarter")
	case m.picked && m.ownTurn() != engine.Identity:
		return m.host.Sentence(core.Good, "solutions.own-half")
	}
	return core.Sentence{Text: m.list.headline(words), Tone: m.tone()}
}

func totalsSentence(words text.Catalog, filter *engine.Board, totals *count.Totals) string {
	if !filter.IsBare() {
		patterns := words.Plural("count.patterns", int64(totals.Distinct))
		return words.Plural("count.position", int64(totals.Solutions), patterns)
	}
	sentence := words.Get("solutions.totals", totals.Solutions, totals.Distinct)
	if published, ok := count.Published(filter.Size); ok && published == totals.Solutions {
		return words.Sentences(sentence, words.Get("count.published"))
	}
	return sentence
}

// ownTurn returns the least turn that leaves the chosen solution as it is, or else Identity.
func (m *model) ownTurn() engine.Symmetry {
	if m.chosen.kind != solution {
		return engine.Identity
	}
	queens, _ := m.chosen.solution()
	byForms := map[int]engine.Symmetry{2: engine.QuarterTurn, 4: 2 * engine.QuarterTurn}
	return byForms[count.Pattern(queens).Forms()]
}

// scene returns the chosen board. In a symmetric solution, each queen is joined
// to the one whose place she takes.
func (m *model) scene() picture.Scene {
	if m.chosen.kind == absent {
		return picture.Scene{Board: engine.Board{Size: m.filter.Size}}
	}
	scene := picture.Plain(m.chosen.board)
	scene.ChessNames = m.host.Settings().ChessNames
	// On a larger board the lines would hide the queens.
	if turn := m.ownTurn(); turn != engine.Identity && m.filter.Size <= count.MaxIndexSize {
		for queen := range scene.Board.Queens.All() {
			scene.Links = append(scene.Links, [2]engine.Square{queen, turn.Apply(queen, scene.Board.Size)})
		}
	}
	return scene
}

// title names the chosen item, with a remark.
func (m *model) title() (title, remark string) {
	words, it := m.host.Words(), &m.chosen
	switch {
	case it.kind == absent:
		return "", ""
	case it.kind == imported:
		return words.Get("solutions.board", it.number), words.Get("solutions.line", it.record.Entry.Line)
	case it.number == 0:
		return words.Get("solution.unnumbered"), ""
	case it.kind == missing:
		return words.Get("solution.numbered", it.number), ""
	}
	queens, _ := it.solution()
	pattern, sym := count.PatternOf(queens)
	if name := m.selection().nameOf(pattern); name != "" {
		remark = words.Get("solutions.pattern", name, words.Get(formNames[sym]))
	}
	return words.Get("solution.numbered", it.number), remark
}

// verdict judges the chosen item of an input.
func (m *model) verdict() (verdict string, isWrong bool) {
	words, record := m.host.Words(), m.chosen.record
	switch {
	case m.chosen.kind == missing:
		return words.Get("solutions.missing"), true
	case record.IsOnTheWay:
		return words.Get("local.onTheWay"), false
	}
	return narrate.Verdict(words, record.Verdict), !record.Verdict.IsSolution()
}
