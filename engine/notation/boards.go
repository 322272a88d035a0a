package notation

import (
	"cmp"
	"slices"

	"queens/engine"
)

// Lists yields the numbers of each list, as they were printed. An entry that is
// no number, such as "-", is below -1. The caller must not change them.
func (p *Printout) Lists(yield func([]int32) bool) {
	for i := range p.drafts {
		if d := &p.drafts[i]; d.isList() && d.err == nil && !yield(d.numbers) {
			return
		}
	}
}

// AllowPastEdge makes Boards count the lists from 0, and take a queen in column
// N for one past the edge, which is otherwise an error.
func (p *Printout) AllowPastEdge() {
	p.allowsPastEdge, p.options.Base = true, BaseZero
	p.choose(Choice{Kind: ChoseBaseZero})
}

// Boards settles base and size, and returns the boards. Its error is an *Error.
func (p *Printout) Boards() ([]Entry, error) {
	if len(p.drafts) == 0 {
		return nil, p.noBoard()
	}
	known := p.survey()
	entries := make([]Entry, 0, len(p.drafts))
	before := &draft{} // the last one, unless it has been shown twice
	for i := range p.drafts {
		d := &p.drafts[i]
		entry, err := p.entryOf(d, &known)
		if want := p.options.Size; err == nil && want != 0 && entry.Size() != want {
			err = &Error{Cause: CauseWrongSize, Got: entry.Size(), Want: want}
		}
		if err != nil {
			err.Line = cmp.Or(err.Line, d.line)
			return nil, err
		}
		entry.Line = d.line
		if before.form == noForm || !isShownAgain(before, d, entries[len(entries)-1].placement, entry.placement) {
			entries, before = append(entries, entry), d
			continue
		}
		if d.form == gridForm { // which leaves no doubt what is a row
			entries[len(entries)-1].placement = entry.placement
		}
		p.choose(Choice{Kind: ChoseOneBoard})
		before = &draft{}
	}
	return entries, nil
}

func (p *Printout) entryOf(d *draft, known *survey) (Entry, *Error) {
	switch {
	case d.err != nil:
		return Entry{}, d.err
	case d.entry != nil:
		return *d.entry, nil
	case d.form == pairsForm:
		return p.pairsEntry(d, known.pairsBase)
	case d.form == squaresForm:
		return p.squaresEntry(d, known.filledSize)
	}
	return p.listEntry(d.numbers, known)
}

func (p *Printout) listEntry(list []int32, known *survey) (Entry, *Error) {
	size := len(list)
	// A column that neither base has comes first: asking for the base would not help.
	if at := slices.IndexFunc(list, func(n int32) bool { return int(n) > size || n < -1 && n != emptyRow }); at >= 0 {
		return Entry{}, &Error{Cause: CauseNoSuchColumn, Got: size, Want: int(list[at])}
	}
	base, choice := p.options.Base, ChoiceKind("")
	if base == BaseUnknown {
		base, choice = known.baseOf(list)
	}
	if base == BaseUnknown {
		return Entry{}, &Error{Cause: CauseWhichBase}
	}
	p.choose(Choice{Kind: choice})
	entry := Entry{placement: make(engine.Placement, size)}
	for row, number := range list {
		col := max(int(number)-int(base-BaseZero), int(engine.NoQueen))
		if col == size && !p.allowsPastEdge {
			return Entry{}, &Error{Cause: CausePastLastColumn, Got: col, Want: size - 1}
		}
		if col == size {
			col, entry.rowPastEdge = int(engine.NoQueen), row+1
		}
		entry.placement[row] = engine.Column(col)
	}
	return entry, nil
}

// isShownAgain reports whether two drafts are one board in two forms, as a list and its grid are, with
// at most a blank line, a label and a frame between them. Such a list may also go by columns.
func isShownAgain(first, second *draft, a, b engine.Placement) bool {
	between := second.line - first.lastLine - 1
	if first.form == second.form || a == nil || len(a) != len(b) || between > 3 {
		return false
	}
	has := func(f form) bool { return first.form == f || second.form == f }
	if slices.Equal(a, b) {
		return has(gridForm) || has(pairsForm)
	}
	for row, col := range a {
		if col == engine.NoQueen || int(b[col]) != row {
			return false
		}
	}
	return has(gridForm) && (first.isList() || second.isList()) && between <= 2
}
