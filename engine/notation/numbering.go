package notation

import "slices"

// dropHeaders drops "0 1 2 3" or "V1 V2 V3 V4" where it names the columns of a
// grid beside it, or of a table whose rows have an index.
func (p *Printout) dropHeaders() {
	for i := range p.drafts {
		d := &p.drafts[i]
		if d.size() < 3 || d.form == pairsForm || d.entry != nil || d.err != nil || !d.namesColumns() {
			continue
		}
		isItsGrid := func(other draft) bool {
			distance := max(other.line-d.lastLine, d.line-other.lastLine)
			return other.form == gridForm && other.size() == len(d.names()) && distance <= 2
		}
		below := p.drafts[i+1:]
		if end := slices.IndexFunc(below, func(l draft) bool { return l.size() != d.size()+1 }); end >= 0 {
			below = below[:end]
		}
		if slices.ContainsFunc(p.drafts[max(i-1, 0):min(i+2, len(p.drafts))], isItsGrid) || dropFirstNumbers(below) {
			d.form = noForm
		}
	}
	p.drafts = slices.DeleteFunc(p.drafts, func(d draft) bool { return d.form == noForm })
}

// names leaves out the empty corner of "|   | 1 | 2 | 3 | 4 |".
func (d *draft) names() []int32 {
	if d.numbers[0] == emptyRow {
		return d.numbers[1:]
	}
	return d.numbers
}

func (d *draft) namesColumns() bool {
	return countsUp(d.names()) || d.form == squaresForm && slices.Max(d.numbers)-d.numbers[0] == int32(d.size()-1)
}

// dropSerials reads "1 2 4 1 3" above "2 3 1 4 2" as two numbered lists. No
// solutions look like that: without its first number, each is a permutation.
func (p *Printout) dropSerials() {
	isOther := func(d draft) bool { return len(d.numbers) < 5 || !isPermutation(d.numbers[1:]) }
	if len(p.drafts) > 1 && p.headerLine == 0 && !slices.ContainsFunc(p.drafts, isOther) && dropFirstNumbers(p.drafts) {
		p.choose(Choice{Kind: ChoseNumbering})
	}
}

// dropFirstNumbers fails unless the drafts are lists whose first numbers count up.
func dropFirstNumbers(lists []draft) bool {
	for i, d := range lists {
		if d.form != listForm || d.numbers[0] != int32(i)+min(lists[0].numbers[0], 1) {
			return false
		}
	}
	for i := range lists {
		d := &lists[i]
		d.numbers = d.numbers[1:]
		if d.err != nil && d.err.Cause == CauseSerial {
			d.err = nil
		}
	}
	return len(lists) > 0
}
