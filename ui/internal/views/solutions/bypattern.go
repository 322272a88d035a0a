package solutions

import (
	"cmp"
	"context"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/words/text"
)

// formsPerPattern is the height of a pattern's column.
const formsPerPattern = int(engine.SymmetryCount)

// byPattern lists all solutions, with a column for each pattern and a row for each symmetry.
type byPattern struct{ *selection }

func (l byPattern) length() int { return len(l.patterns) * formsPerPattern }

func (l byPattern) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item {
		image, isNew := l.patterns[i/formsPerPattern].Form(engine.Symmetry(i % formsPerPattern))
		if !isNew {
			return item{kind: sameForm, board: image.Board()}
		}
		return l.numbered(image)
	})
}

func (l byPattern) indexOf(solution engine.Placement) (int, bool) {
	pattern, sym := count.PatternOf(solution)
	column, listed := slices.BinarySearchFunc(l.patterns, pattern, slices.Compare)
	return column*formsPerPattern + int(sym), listed
}

func (l byPattern) headline(words text.Catalog) string {
	headline := l.selection.headline(words)
	if !l.listsEveryPattern() {
		return words.Sentences(headline, words.Get("solutions.first-patterns", len(l.patterns)))
	}
	return headline
}

const (
	// fewestInColumns is the number of patterns from which their columns fill the room.
	fewestInColumns = 12
	// mostGrouped takes in every filter up to N=14, in 5 MB.
	mostGrouped = 50_000
)

// A form is a solution, as an image of its pattern.
type form struct {
	pattern count.Pattern
	sym     engine.Symmetry
}

func formOf(solution engine.Placement) form {
	pattern, sym := count.PatternOf(solution)
	return form{pattern, sym}
}

func (f form) solution() engine.Placement { return engine.Placement(f.pattern).Transformed(f.sym) }

func compareForms(a, b form) int {
	return cmp.Or(slices.Compare(a.pattern, b.pattern), cmp.Compare(a.sym, b.sym))
}

// formsFitting returns the first solutions that fit a filter, sorted by pattern.
func formsFitting(ctx context.Context, filter engine.Board, fitting int) []form {
	forms := make([]form, 0, min(fitting, mostGrouped))
	if fitting == 0 {
		return forms
	}
	for solution := range count.Solutions(ctx, filter, 0) {
		if forms = append(forms, formOf(solution)); len(forms) == cap(forms) {
			break
		}
	}
	slices.SortFunc(forms, compareForms)
	return forms
}

// grouped lists by pattern too, but leaves no gaps. It is for few patterns and
// for a filter, where columns would be mostly empty.
type grouped struct{ *selection }

func (l grouped) length() int { return len(l.forms) }

func (l grouped) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item { return l.numbered(l.forms[i].solution()) })
}

func (l grouped) indexOf(solution engine.Placement) (int, bool) {
	return slices.BinarySearchFunc(l.forms, formOf(solution), compareForms)
}

func (l grouped) headline(words text.Catalog) string {
	return withLimit(words, l.selection.headline(words), l.length(), l.fitting.Len())
}
