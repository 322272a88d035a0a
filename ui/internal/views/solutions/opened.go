package solutions

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/judge"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// opened is the source of the boards read from a file or the clipboard.
type opened struct {
	basicSource
	input        *intake.Input
	onlyProblems bool
}

func (s *opened) list() list {
	if s.onlyProblems {
		return problems{s.input}
	}
	return allBoards{s.input}
}

func (s *opened) arrangements() []text.Key {
	if (problems{s.input}).length() == 0 {
		return nil
	}
	return []text.Key{"list.all", "list.problems"}
}

func (s *opened) arrangement() int {
	if s.onlyProblems {
		return 1
	}
	return 0
}

func (s *opened) arrange(i int) { s.onlyProblems = i == 1 && s.arrangements() != nil }

func (*opened) stop() {}

func (*opened) holdsWork() bool { return true }

func (s *opened) findings() findings { return findings{input: s.input} }

func (s *opened) lastNumber() int { return len(s.input.Boards) }

func (s *opened) locate(number int) choice {
	s.onlyProblems = false
	return choiceAt(s.list(), number-1)
}

// input returns the boards that were opened, or nil.
func (m *model) input() *intake.Input { return m.source.findings().input }

// tone colours the verdict on opened boards as check's exit status would.
func (m *model) tone() core.Tone {
	switch input := m.input(); {
	case input == nil:
		return core.Neutral
	case input.Summary.Answer.IsRight():
		return core.Good
	}
	return core.Bad
}

// cause returns the likeliest bug of the program that printed them, or nil.
func (m *model) cause() *judge.Cause {
	if input := m.input(); input != nil && len(input.Causes) > 0 {
		return &input.Causes[0]
	}
	return nil
}

// showEvidence chooses the board that shows the cause.
func (m *model) showEvidence() {
	input, number := m.input(), m.cause().Number
	if number > 0 && number <= len(input.Boards) {
		m.goTo(number)
		return
	}
	index := slices.IndexFunc(input.Problems, func(r intake.Record) bool { return r.Number == number })
	if index < 0 {
		index = len(input.Problems) // the first missing solution
	}
	m.source.arrange(1)
	m.adopt(m.source.list())
	m.moveTo(index, 0)
	m.pick()
}

// allBoards lists an input as it was read.
type allBoards struct{ *intake.Input }

func itemOfRecord(record *intake.Record) item {
	return item{kind: imported, board: record.Board(), number: record.Number, record: record}
}

func (l allBoards) length() int { return len(l.Boards) }

func (l allBoards) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item { return itemOfRecord(&l.Boards[i]) })
}

func (allBoards) indexOf(engine.Placement) (int, bool) { return 0, false }

func (l allBoards) random() choice { return anyOf(l) }

func (allBoards) layOut(tiles rows) control.TileSource { return tiles }

func (l allBoards) headline(words text.Catalog) string {
	return withLimit(words, narrate.Headline(words, l.Summary, l.Last), l.length(), l.Count)
}

func (l allBoards) boards() export.Boards {
	return boardsOf(l.Input, l.Count, func(intake.Record) bool { return true })
}

// boardsOf exports the count boards that isWanted picks. It reads the input
// again, as a long one is kept only in part.
func boardsOf(input *intake.Input, count int, isWanted func(intake.Record) bool) export.Boards {
	each := func(ctx context.Context, visit func(int, *engine.Board) error) error {
		return input.Each(ctx, func(record intake.Record) error {
			if !isWanted(record) {
				return nil
			}
			board := record.Board()
			return visit(record.Number, &board)
		})
	}
	return export.Boards{Count: count, Each: each}
}

// problems lists the boards of an input that are wrong or repeated, and then
// the solutions that it lacks.
type problems struct{ *intake.Input }

func (l problems) length() int { return len(l.Problems) + len(l.Summary.FirstMissing) }

func (l problems) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item {
		if i < len(l.Problems) {
			return itemOfRecord(&l.Problems[i])
		}
		return l.missingItem(i - len(l.Problems))
	})
}

func (l problems) missingItem(i int) item {
	return item{kind: missing, board: l.Summary.FirstMissing[i].Board(), number: l.MissingNumbers[i]}
}

func (problems) indexOf(engine.Placement) (int, bool) { return 0, false }

func (l problems) random() choice { return anyOf(l) }

func (problems) layOut(tiles rows) control.TileSource { return tiles }

func (l problems) faulty() int {
	if l.Summary.IsDrawnSearch {
		return len(l.Problems)
	}
	return l.Summary.Boards - l.Summary.Solutions
}

func (l problems) headline(words text.Catalog) string {
	all := l.faulty()
	if len(l.Summary.FirstMissing) > 0 {
		all += l.Summary.Missing
	}
	return withLimit(words, narrate.Headline(words, l.Summary, l.Last), l.length(), all)
}

// boards leaves out the missing solutions, which are no part of the input.
func (l problems) boards() export.Boards {
	return boardsOf(l.Input, l.faulty(), func(record intake.Record) bool { return record.IsProblem() })
}
