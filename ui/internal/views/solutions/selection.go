package solutions

import (
	"context"
	"math/rand/v2"
	"slices"

	"queens/engine"
	"queens/engine/catalog"
	"queens/engine/count"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// A family is all the solutions of one size, and their patterns.
type family struct {
	size     int
	all      *catalog.List
	patterns []catalog.Pattern
	// distinct counts all the patterns, of which a large board lists only the first.
	distinct int
	// withForms counts the listed patterns by their number of forms.
	withForms map[int]int
}

func newFamily(ctx context.Context, size int) (*family, error) {
	all, err := catalog.NewList(ctx, size)
	if err != nil {
		return nil, err
	}
	patterns, err := catalog.Patterns(ctx, size)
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

// indexOfPattern returns where a pattern stands among those listed.
func indexOfPattern(patterns []catalog.Pattern, pattern catalog.Pattern) (int, bool) {
	return slices.BinarySearchFunc(patterns, pattern, slices.Compare)
}

// nameOf returns a pattern's name, or "" for one that is not listed.
func (f *family) nameOf(pattern catalog.Pattern) string {
	if index, listed := indexOfPattern(f.patterns, pattern); listed {
		return text.PatternName(index)
	}
	return ""
}

// A selection is the solutions of a family that fit the chosen squares.
type selection struct {
	*family
	filter  engine.Board
	fitting *catalog.List
	// columns are the patterns with a form that fits.
	columns []catalog.Pattern
}

func (f *family) selectFor(ctx context.Context, filter engine.Board) (*selection, error) {
	fitting, err := f.all.Admitted(ctx, filter)
	if err != nil {
		return nil, err
	}
	s := &selection{family: f, filter: filter, fitting: fitting, columns: f.patterns}
	if !filter.IsBare() {
		s.columns = slices.DeleteFunc(slices.Clone(f.patterns), func(pattern catalog.Pattern) bool {
			return len(filter.Class(engine.Placement(pattern))) == 0
		})
	}
	return s, nil
}

func (s *selection) itemOf(entry catalog.Entry) item {
	board := entry.Solution.Board()
	if s.filter.Admits(entry.Solution) {
		board.Blocked = s.filter.Blocked
	}
	return item{kind: solution, board: board, number: entry.Number, among: s}
}

func (s *selection) numbered(queens engine.Placement) item {
	return s.itemOf(catalog.Entry{Solution: queens, Number: s.all.Number(queens)})
}

func (s *selection) anyFitting() item {
	return s.itemOf(s.fitting.Page(rand.IntN(s.fitting.Len()), 1)[0])
}

func (s *selection) headline(words text.Catalog) string {
	total := s.all.Len()
	switch {
	case total == 0:
		return words.Get("gallery.unsolvable", s.size)
	case !s.filter.IsBare():
		return words.Plural("gallery.fitting", int64(s.fitting.Len()), total)
	case !s.listsEveryPattern():
		return words.Get("gallery.totals", total, s.distinct)
	}
	var kinds []string
	for _, forms := range []int{8, 4, 2} {
		switch patterns := s.withForms[forms]; {
		case patterns == 0:
		case kinds == nil:
			kinds = append(kinds, words.Plural("gallery.forms.first", int64(patterns), forms))
		default:
			kinds = append(kinds, words.Get("gallery.forms.more", patterns, forms))
		}
	}
	if last := len(kinds) - 1; last > 0 {
		kinds = []string{words.Get("gallery.forms.and", words.List(kinds[:last]), kinds[last])}
	}
	return words.Plural("gallery.census", int64(total), words.List(kinds))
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

func (l inOrder) random() choice { return anyOf(l) }

func (inOrder) layOut(tiles rows) control.TileSource { return tiles }

func (l inOrder) boards() export.Boards { return paged(l.length(), l.page) }

// formsPerPattern is the height of a pattern's column.
const formsPerPattern = int(engine.SymmetryCount)

// byPattern lists a selection with a column for each pattern and a row for each symmetry.
type byPattern struct{ *selection }

func (l byPattern) length() int { return len(l.columns) * formsPerPattern }

func (l byPattern) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item {
		form, isNew := l.columns[i/formsPerPattern].Form(engine.Symmetry(i % formsPerPattern))
		switch {
		case !isNew:
			return item{kind: sameForm, board: form.Board()}
		case !l.filter.Admits(form):
			return item{kind: excluded}
		}
		return l.numbered(form)
	})
}

func (l byPattern) indexOf(solution engine.Placement) (int, bool) {
	pattern, sym := catalog.PatternOf(solution)
	column, listed := indexOfPattern(l.columns, pattern)
	return column*formsPerPattern + int(sym), listed && l.filter.Admits(solution)
}

func (l byPattern) random() choice { return choiceIn(l, l.anyFitting()) }

func (l byPattern) layOut(tiles rows) control.TileSource { return columns{tiles, l} }

func (l byPattern) headline(words text.Catalog) string {
	headline := l.selection.headline(words)
	if !l.listsEveryPattern() {
		return words.Sentences(headline, words.Get("gallery.first-patterns", len(l.patterns)))
	}
	return headline
}

func (l byPattern) boards() export.Boards { return inOrder(l).boards() }

// oneOfEach is the smallest fitting form of every listed pattern, for export.
func (s *selection) oneOfEach(words text.Catalog) export.Boards {
	boards := paged(len(s.columns), func(first, count int) []item {
		return itemsFrom(first, count, len(s.columns), func(i int) item {
			return s.numbered(s.filter.Class(engine.Placement(s.columns[i]))[0])
		})
	})
	boards.Title = words.Plural("handout.patterns", int64(len(s.columns)), s.size)
	if len(s.columns) < s.distinct {
		boards.Title = words.Get("handout.some-patterns", len(s.columns), s.distinct, s.size)
	}
	boards.Caption = func(board *engine.Board) string {
		queens, _ := board.Placement() // it is a solution
		pattern, _ := catalog.PatternOf(queens)
		forms := len((&engine.Board{Size: s.size}).Class(queens))
		return words.Columns(queens) + "\n" + words.Plural("handout.pattern", int64(forms), s.nameOf(pattern))
	}
	return boards
}
