package solutions

import (
	"queens/engine"
	"queens/engine/count"
	"queens/engine/judge"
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
	if m.list == nil {
		return core.Sentence{Text: words.Get("solutions.listing")}
	}
	if totals := m.source.findings().totals; totals != nil {
		return core.Sentence{Text: totalsSentence(words, &m.filter, totals), Tone: core.Good}
	}
	if turn, isSymmetric := m.ownTurn(); isSymmetric && m.picked {
		if turn == engine.QuarterTurn {
			return core.Sentence{Text: words.Get("solutions.own-quarter"), Tone: core.Good}
		}
		return core.Sentence{Text: words.Get("solutions.own-half"), Tone: core.Good}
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

// ownTurn returns the least turn that leaves the chosen solution as it is.
func (m *model) ownTurn() (engine.Symmetry, bool) {
	if m.chosen.kind != solution {
		return engine.Identity, false
	}
	queens, _ := m.chosen.solution()
	switch count.Pattern(queens).Forms() {
	case 2:
		return engine.QuarterTurn, true
	case 4:
		return 2 * engine.QuarterTurn, true
	}
	return engine.Identity, false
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
	if turn, isSymmetric := m.ownTurn(); isSymmetric && m.filter.Size <= count.MaxIndexSize {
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
	if name := it.among.nameOf(pattern); name != "" {
		remark = words.Get("solutions.pattern", name, words.Get(formNames[sym]))
	}
	return words.Get("solution.numbered", it.number), remark
}

// verdict judges the chosen item of an input.
func (m *model) verdict() (verdict string, isWrong bool) {
	switch words, it := m.host.Words(), &m.chosen; it.kind {
	case imported:
		if it.record.IsOnTheWay {
			return words.Get("local.onTheWay"), false
		}
		return narrate.Verdict(words, it.record.Verdict), !it.record.Verdict.IsSolution()
	case missing:
		return words.Get("solutions.missing"), true
	}
	return "", false
}

// caption stands below an item's tile.
func caption(words text.Catalog, it *item) (caption string, isWrong bool) {
	switch {
	case it.kind == sameForm:
		return words.Get("tile.same"), false
	case it.kind == missing:
		return words.Get("tile.missing"), true
	case it.number == 0:
		return "", false
	case it.kind != imported:
		return words.Number(int64(it.number)), false
	}
	// An imported board's number is its place in the input, and must not pass for a solution's.
	if !it.record.IsProblem() {
		return words.Get("tile.right", it.number), false
	}
	switch it.record.Verdict.Kind {
	case judge.Repeat:
		return words.Get("tile.repeat", it.number), true
	case judge.Clash:
		return words.Get("tile.clash", it.number), true
	case judge.OffBoard:
		return words.Get("tile.offBoard", it.number), true
	}
	return words.Get("tile.incomplete", it.number), true
}
