package solutions

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/judge"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// opened is the source of the boards read from a file or the clipboard.
type opened struct {
	input *intake.Input
	// lists are all the boards, and the problems.
	lists [2]*records
	shown int
}

// newOpened counts as problems the boards that are wrong or repeated, and the solutions that the input lacks.
func newOpened(input *intake.Input) *opened {
	all := &records{input: input, kept: input.Boards, count: input.Count}
	all.picks = func(*intake.Record) bool { return true }

	problems := &records{input: input, kept: input.Problems, missing: input.Summary.FirstMissing}
	problems.picks = (*intake.Record).IsProblem
	problems.count = input.Summary.Boards - input.Summary.Solutions
	if input.Summary.IsDrawnSearch {
		problems.count = len(input.Problems)
	}
	return &opened{input: input, lists: [2]*records{all, problems}}
}

func (s *opened) list() list { return s.lists[s.shown] }

func (s *opened) arrangements() (names []text.Key, shown int) {
	if s.lists[1].length() == 0 {
		return nil, 0
	}
	return []text.Key{"list.all", "list.problems"}, s.shown
}

func (s *opened) arrange(i int) {
	if s.lists[i].length() > 0 {
		s.shown = i
	}
}

func (*opened) stop() {}

func (*opened) holdsWork() bool { return true }

func (s *opened) lastNumber() int { return len(s.input.Boards) }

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

// records lists some of an input's boards, and then some solutions that it lacks.
type records struct {
	input *intake.Input
	// picks is true of count boards. Of a long input, only the first are kept.
	picks   func(*intake.Record) bool
	count   int
	kept    []intake.Record
	missing []engine.Placement
}

func (l *records) length() int { return len(l.kept) + len(l.missing) }

func (l *records) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item {
		if i < len(l.kept) {
			record := &l.kept[i]
			return item{kind: imported, board: record.Board(), number: record.Number, record: record}
		}
		i -= len(l.kept)
		return item{kind: missing, board: l.missing[i].Board(), number: l.input.MissingNumbers[i]}
	})
}

func (*records) indexOf(engine.Placement) (int, bool) { return 0, false }

func (l *records) headline(words text.Catalog) string {
	total := l.count
	if len(l.missing) > 0 {
		total += l.input.Summary.Missing
	}
	return withLimit(words, narrate.Headline(words, l.input.Summary, l.input.Last), l.length(), total)
}

// boards reads the input again, to have them all. The missing solutions are no part of it.
func (l *records) boards() export.Boards {
	each := func(ctx context.Context, visit func(int, *engine.Board) error) error {
		return l.input.Each(ctx, func(record intake.Record) error {
			if !l.picks(&record) {
				return nil
			}
			return visit(record.Number, new(record.Board()))
		})
	}
	return export.Boards{Count: l.count, Each: each}
}
