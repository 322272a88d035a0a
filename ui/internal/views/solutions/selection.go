package solutions

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/export"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A family is all the solutions of one size, and their patterns.
type family struct {
	size     int
	all      *count.List
	patterns []count.Pattern
	// distinct counts all the patterns, of which a large board lists only the first.
	distinct int
	// withForms counts the listed patterns by their number of forms.
	withForms map[int]int
}

func newFamily(ctx context.Context, size int) (*family, error) {
	all, err := count.NewList(ctx, size)
	if err != nil {
		return nil, err
	}
	patterns, err := count.Patterns(ctx, size)
	if err != nil {
		return nil, err
	}
	distinct, err := count.Classes(ctx, size, uint64(all.Len()))
	f := &family{size: size, all: all, patterns: patterns, distinct: int(distinct), withForms: map[int]int{}}
	for _, pattern := range patterns {
		f.withForms[pattern.Forms()]++
	}
	return f, err
}

func (f *family) listsEveryPattern() bool { return len(f.patterns) == f.distinct }

// nameOf returns a pattern's name, or "" for one that is not listed.
func (f *family) nameOf(pattern count.Pattern) string {
	if index, listed := slices.BinarySearchFunc(f.patterns, pattern, slices.Compare); listed {
		return narrate.PatternName(index)
	}
	return ""
}

// A selection is the solutions of a family that fit the chosen squares.
type selection struct {
	*family
	filter  engine.Board
	fitting *count.List
	// forms are the fitting solutions by pattern, or nil where the patterns have columns.
	forms []form
	// fittingPatterns are the listed ones with a form that fits.
	fittingPatterns []count.Pattern
}

// newSelection first works out the family, if that is nil.
func newSelection(ctx context.Context, f *family, filter engine.Board) (s *selection, err error) {
	if f == nil {
		if f, err = newFamily(ctx, filter.Size); err != nil {
			return nil, err
		}
	}
	fitting, err := f.all.Admitted(ctx, filter)
	if err != nil {
		return nil, err
	}
	s = &selection{family: f, filter: filter, fitting: fitting, fittingPatterns: f.patterns}
	if !filter.IsBare() || f.distinct < fewestInColumns {
		s.forms = formsFitting(ctx, filter, fitting.Len())
	}
	if !filter.IsBare() {
		s.fittingPatterns = slices.DeleteFunc(slices.Clone(f.patterns), func(pattern count.Pattern) bool {
			return len(filter.Class(engine.Placement(pattern))) == 0
		})
	}
	return s, ctx.Err()
}

func (s *selection) itemOf(entry count.Entry) item {
	board := entry.Solution.Board()
	if s.filter.Admits(entry.Solution) {
		board.Blocked = s.filter.Blocked
	}
	return item{kind: solution, board: board, number: entry.Number}
}

func (s *selection) numbered(queens engine.Placement) item {
	return s.itemOf(count.Entry{Solution: queens, Number: s.all.Number(queens)})
}

func (s *selection) headline(words text.Catalog) string {
	total := s.all.Len()
	switch {
	case total == 0:
		return words.Get("impasse.sentence", s.size)
	case s.fitting.Len() == 0:
		return words.Get("solutions.none-fit")
	case !s.filter.IsBare() && total > 1:
		return words.Plural("solutions.fitting", int64(s.fitting.Len()), total)
	case !s.listsEveryPattern():
		return words.Get("solutions.totals", total, s.distinct)
	}
	return s.formCounts(words)
}

// formCounts says how the patterns add up to the solutions, as in 11 × 8 + 4 = 92.
func (f *family) formCounts(words text.Catalog) string {
	var terms []string
	for _, forms := range []int{8, 4, 2} {
		if patterns := f.withForms[forms]; patterns > 1 {
			terms = append(terms, words.Get("solutions.times", patterns, forms))
		} else if patterns == 1 {
			terms = append(terms, strconv.Itoa(forms))
		}
	}
	total, patterns := int64(f.all.Len()), words.Plural("count.patterns", int64(f.distinct))
	if f.distinct == 1 {
		return words.Plural("solutions.one-pattern", total)
	}
	return words.Get("solutions.census", total, patterns, strings.Join(terms, " + "))
}

// inOrder lists a selection by number.
type inOrder struct{ *selection }

func (l inOrder) length() int { return l.fitting.Len() }

func (l inOrder) page(first, count int) (items []item) {
	for _, entry := range l.fitting.Page(first, count) {
		items = append(items, l.itemOf(entry))
	}
	return items
}

func (l inOrder) indexOf(solution engine.Placement) (int, bool) { return l.fitting.Index(solution) }

// boards are in order, however the selection is listed.
func (s *selection) boards() export.Boards { return paged(s.fitting.Len(), inOrder{s}.page) }

// oneOfEach is the smallest fitting form of every listed pattern, for export.
func (s *selection) oneOfEach(words text.Catalog) export.Boards {
	patterns := s.fittingPatterns
	boards := paged(len(patterns), func(first, count int) []item {
		return itemsFrom(first, count, len(patterns), func(i int) item {
			return s.numbered(s.filter.Class(engine.Placement(patterns[i]))[0])
		})
	})
	boards.Title = words.Plural("handout.patterns", int64(len(patterns)), s.size)
	if len(patterns) < s.distinct {
		boards.Title = words.Get("handout.some-patterns", len(patterns), s.distinct, s.size)
	}
	boards.Caption = func(board *engine.Board) string {
		queens, _ := board.Placement() // it is a solution
		pattern, _ := count.PatternOf(queens)
		forms := int64(pattern.Forms())
		return narrate.Columns(words, queens) + "\n" + words.Plural("handout.pattern", forms, s.nameOf(pattern))
	}
	return boards
}
