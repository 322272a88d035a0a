package notation

import (
	"slices"

	"queens/engine"
)

// AllowPastEdge makes Boards count the lists from 0, and take a queen in column
// N for one past the edge, which is otherwise an error.
func (p *Printout) AllowPastEdge() {
	p.allowsPastEdge = true
	p.options.Base = BaseZero
	p.choose(Choice{Kind: ChoseBaseZero})
}

// Boards settles base and size, and returns the boards. Its error is an *Error.
func (p *Printout) Boards() ([]Entry, error) {
	if len(p.drafts) == 0 {
		return nil, p.noBoard()
	}
	known := settled{lists: p.surveyBases(), pairsBase: p.pairsBase(), filledSize: firstFilledSize(p.drafts)}
	entries := make([]Entry, 0, len(p.drafts))
	var before *draft // the last one, unless it has been shown twice
	for i := range p.drafts {
		d := &p.drafts[i]
		entry, err := p.entryOf(d, known)
		if err != nil {
			return nil, err
		}
		if want := p.options.Size; want != 0 && entry.Size() != want {
			return nil, &Error{Line: d.line, Cause: CauseWrongSize, Got: entry.Size(), Want: want}
		}
		if before == nil || !isShownAgain(before, d, entries[len(entries)-1], entry) {
			entries = append(entries, entry)
			before = d
			continue
		}
		if d.form == gridForm { // which leaves no doubt what is a row
			entries[len(entries)-1].placement = entry.placement
		}
		p.choose(Choice{Kind: ChoseOneBoard})
		before = nil
	}
	return entries, nil
}

// settled is what was decided once for the whole input.
type settled struct {
	lists      baseSurvey
	pairsBase  int32
	filledSize int
}

func (p *Printout) entryOf(d *draft, known settled) (Entry, error) {
	switch {
	case d.err != nil:
		return Entry{}, d.err
	case d.entry != nil:
		return *d.entry, nil
	case d.form == pairsForm:
		return p.pairsEntry(d, known.pairsBase)
	case d.form == squaresForm:
		return squaresEntry(d, p.sizeForSquares(d.numbers, known.filledSize))
	}
	return p.listEntry(d, known.lists)
}

func (p *Printout) listEntry(d *draft, lists baseSurvey) (Entry, error) {
	size := d.size()
	// A column that neither base has comes first: asking for the base would not help.
	for _, number := range d.numbers {
		if number != emptyRow && (number < -1 || int(number) > size) {
			return Entry{}, &Error{Line: d.line, Cause: CauseNoSuchColumn, Got: int(number), Want: size}
		}
	}
	base := p.options.Base
	if base == BaseUnknown {
		var choice ChoiceKind
		base, choice = lists.baseOf(d.numbers)
		p.choose(Choice{Kind: choice})
	}
	if base == BaseUnknown {
		return Entry{}, &Error{Line: d.line, Cause: CauseWhichBase}
	}
	entry := Entry{Line: d.line, placement: make(engine.Placement, size)}
	for row, number := range d.numbers {
		col := max(int(number)-int(base-BaseZero), int(engine.NoQueen))
		if col == size && !p.allowsPastEdge {
			return Entry{}, &Error{Line: d.line, Cause: CausePastLastColumn, Got: col, Want: size - 1}
		}
		if col == size {
			col = int(engine.NoQueen)
			entry.rowPastEdge = row + 1
		}
		entry.placement[row] = engine.Column(col)
	}
	return entry, nil
}

// isShownAgain reports whether two drafts are one board in two forms, as a list
// and its grid are, with at most a blank line, a label and a frame between them.
func isShownAgain(first, second *draft, a, b Entry) bool {
	if first.form == second.form || a.placement == nil || a.Size() != b.Size() {
		return false
	}
	hasGrid := first.form == gridForm || second.form == gridForm
	hasPairs := first.form == pairsForm || second.form == pairsForm
	between := second.line - first.lastLine - 1
	if slices.Equal(a.placement, b.placement) {
		return (hasGrid || hasPairs) && between <= 3
	}
	hasList := first.isList() || second.isList()
	return hasGrid && hasList && between <= 2 && isTransposed(a.placement, b.placement)
}

// isTransposed reports whether one placement gives the row of each column's queen in the other.
func isTransposed(a, b engine.Placement) bool {
	for row, col := range a {
		if col == engine.NoQueen || b == nil || int(b[col]) != row {
			return false
		}
	}
	return true
}
