package notation

import "slices"

// A baseSurvey is what all the lists of an input show of how they count.
type baseSurvey struct {
	fromZero, fromOne     int
	hasPermutationFromOne bool
}

func (p *Printout) surveyBases() (s baseSurvey) {
	for _, list := range p.Lists() {
		switch evidentBase(list) {
		case BaseZero:
			s.fromZero++
		case BaseOne:
			s.fromOne++
			s.hasPermutationFromOne = s.hasPermutationFromOne || isPermutation(list)
		}
	}
	return s
}

// evidentBase returns the base that a list shows by itself. "2 4 0 0" counts
// from 1, but "4 0 3 1" may as well count from 0 and have a queen past the edge.
func evidentBase(list []int32) Base {
	zeros, hasSize, hasDash := 0, false, false
	for _, number := range list {
		switch int(number) {
		case -1:
			return BaseZero
		case 0:
			zeros++
		case len(list):
			hasSize = true
		case emptyRow:
			hasDash = true
		}
	}
	switch {
	case hasSize && zeros == 1 && list[len(list)-1] != 0:
		return BaseUnknown
	case hasSize:
		return BaseOne
	case zeros > 0 && (hasDash || isPermutation(list)):
		return BaseZero
	}
	return BaseUnknown
}

// baseOf settles a list's base. One that shows none follows the others: a wrong
// board is seldom a permutation, and it must still be judged.
func (s baseSurvey) baseOf(list []int32) (Base, ChoiceKind) {
	hasZero := slices.Contains(list, 0)
	switch {
	case s.fromZero > s.fromOne && !s.hasPermutationFromOne:
		return BaseZero, ChoseBaseZero // an N among these is a slip, not another base
	case s.fromZero > 0:
		return s.baseAmongBoth(list, hasZero), ChoseBothBases
	case !hasZero:
		return BaseOne, 0
	case s.fromOne > 0:
		return BaseOne, ChoseBaseOne
	}
	return BaseUnknown, 0
}

func (s baseSurvey) baseAmongBoth(list []int32, hasZero bool) Base {
	base := evidentBase(list)
	switch {
	case base != BaseUnknown, hasZero:
		return base
	case s.fromZero > s.fromOne:
		return BaseZero
	}
	return BaseOne
}

// pairsBase returns the number of the first row and column, in all the pairs of the input.
func (p *Printout) pairsBase() int32 {
	if p.options.Base != BaseUnknown {
		return int32(p.options.Base - BaseZero)
	}
	base := int32(1)
	for i := range p.drafts {
		if d := &p.drafts[i]; d.form == pairsForm {
			base = min(base, baseOfPairs(d.numbers))
		}
	}
	return base
}
