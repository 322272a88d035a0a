package notation

import (
	"cmp"
	"slices"
)

// A survey is what the whole input shows of how it counts.
type survey struct {
	// lists counts those that show each base. isOneSure says that one of them is a permutation from 1.
	lists     [BaseOne + 1]int
	isOneSure bool
	// pairsBase is the number of the first row and column: 0 if a 0 appears.
	pairsBase int32
	// filledSize is that of the first board that squares fill.
	filledSize int
}

func (p *Printout) survey() survey {
	s := survey{pairsBase: 1}
	for i := range p.drafts {
		switch d := &p.drafts[i]; {
		case d.isList() && d.err == nil:
			base := evidentBase(d.numbers)
			s.lists[base]++
			s.isOneSure = s.isOneSure || base == BaseOne && isPermutation(d.numbers)
		case d.form == pairsForm && slices.Contains(d.numbers, 0):
			s.pairsBase = 0
		case s.filledSize == 0 && d.fillsBoard():
			s.filledSize = d.size()
		}
	}
	if p.options.Base != BaseUnknown {
		s.pairsBase = int32(p.options.Base - BaseZero)
	}
	return s
}

// evidentBase returns the base that a list shows by itself. "2 4 0 0" counts
// from 1, but "4 0 3 1" may as well count from 0 and have a queen past the edge.
func evidentBase(list []int32) Base {
	zeros := countOf(list, func(number int32) bool { return number == 0 })
	hasSize := slices.Contains(list, int32(len(list)))
	switch {
	case slices.Contains(list, -1):
		return BaseZero
	case hasSize && zeros == 1 && list[len(list)-1] != 0:
		return BaseUnknown
	case hasSize:
		return BaseOne
	case zeros > 0 && (slices.Contains(list, emptyRow) || isPermutation(list)):
		return BaseZero
	}
	return BaseUnknown
}

// baseOf settles a list's base. One that shows none follows the others: a wrong
// board is seldom a permutation, and it must still be judged.
func (s *survey) baseOf(list []int32) (Base, ChoiceKind) {
	fromZero, fromOne := s.lists[BaseZero], s.lists[BaseOne]
	hasZero := slices.Contains(list, 0)
	switch {
	case fromZero > fromOne && !s.isOneSure:
		return BaseZero, ChoseBaseZero // an N among these is a slip, not another base
	case fromZero > 0 && hasZero:
		return evidentBase(list), ChoseBothBases
	case fromZero > fromOne:
		return cmp.Or(evidentBase(list), BaseZero), ChoseBothBases
	case fromZero > 0:
		return cmp.Or(evidentBase(list), BaseOne), ChoseBothBases
	case !hasZero:
		return BaseOne, ""
	case fromOne > 0:
		return BaseOne, ChoseBaseOne
	}
	return BaseUnknown, ""
}
