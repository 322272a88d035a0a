package notation

import "slices"

// dropHeaders drops "0 1 2 3" or "V1 V2 V3 V4" where it names the columns of a
// grid beside it, or of a table whose rows have an index.
func (p *Printout) dropHeaders() {
	for i := range p.drafts {
		d := &p.drafts[i]
		if !countsUp(d.numbers) || d.form == pairsForm || d.err != nil {
			continue
		}
		if i > 0 && d.isBesideGrid(&p.drafts[i-1]) || i+1 < len(p.drafts) && d.isBesideGrid(&p.drafts[i+1]) {
			d.form = noForm
		} else if i+1 < len(p.drafts) && dropIndex(p.drafts[i+1:], d.size()) {
			d.form = noForm
		}
	}
	p.drafts = slices.DeleteFunc(p.drafts, func(d draft) bool { return d.form == noForm })
}

func countsUp(numbers []int32) bool {
	for i, number := range numbers {
		if number != numbers[0]+int32(i) {
			return false
		}
	}
	return len(numbers) > 2
}

func (d *draft) isBesideGrid(other *draft) bool {
	distance := max(other.line-d.lastLine, d.line-other.lastLine)
	return other.form == gridForm && other.size() == d.size() && distance <= 2
}

// dropIndex drops the first numbers of the lists below a header, if they have one more than it and count up.
func dropIndex(below []draft, width int) bool {
	length := slices.IndexFunc(below, func(d draft) bool { return d.form != listForm || d.size() != width+1 })
	if length >= 0 {
		below = below[:length]
	}
	if len(below) == 0 || !beginWithSerials(below) {
		return false
	}
	for i := range below {
		below[i].numbers = below[i].numbers[1:]
	}
	return true
}

// dropSerials reads "1 2 4 1 3" above "2 3 1 4 2" as two numbered lists. No
// solutions look like that: without its first number, each is a permutation.
func (p *Printout) dropSerials() {
	isOther := func(d draft) bool { return d.form != listForm || d.size() < 5 || !isPermutation(d.numbers[1:]) }
	if len(p.drafts) < 2 || p.headerLine > 0 || slices.ContainsFunc(p.drafts, isOther) || !beginWithSerials(p.drafts) {
		return
	}
	for i := range p.drafts {
		d := &p.drafts[i]
		d.numbers = d.numbers[1:]
		if d.err != nil && d.err.Cause == CauseSerial {
			d.err = nil
		}
	}
	p.choose(Choice{Kind: ChoseNumbering})
}

func beginWithSerials(lists []draft) bool {
	first := lists[0].numbers[0]
	for i := range lists {
		if lists[i].numbers[0] != first+int32(i) {
			return false
		}
	}
	return first == 0 || first == 1
}
