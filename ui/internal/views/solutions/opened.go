package solutions

import (
	"slices"

	"queens/engine/judge"
	"queens/ui/internal/files/intake"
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
