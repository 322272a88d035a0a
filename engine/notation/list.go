package notation

import (
	"cmp"
	"slices"

	"queens/engine"
)

// isPermutation reports whether the list holds each of 0…N-1, or of 1…N, once.
func isPermutation(list []int32) bool {
	if len(list) == 0 {
		return false
	}
	first := slices.Min(list)
	if first != 0 && first != 1 {
		return false
	}
	var small [1]uint64
	seen := small[:]
	if len(list) > 64 {
		seen = make([]uint64, len(list)/64+1)
	}
	for _, number := range list {
		at := int(number - first)
		if at >= len(list) || seen[at/64]>>(at%64)&1 != 0 {
			return false
		}
		seen[at/64] |= 1 << (at % 64)
	}
	return true
}

// evidentBase returns the base that a list shows by itself, if any.
func evidentBase(list []int32) Base {
	switch {
	case slices.Contains(list, -1):
		return BaseZero
	case slices.Contains(list, int32(len(list))):
		return BaseOne
	case isPermutation(list), slices.Contains(list, emptyRow) && slices.Contains(list, 0):
		return BaseZero
	}
	return BaseUnknown
}

// baseOf settles a list's base. One that shows none follows the others in the
// input: a wrong board is seldom a permutation, and it must still be judged.
func (r *reader) baseOf(list []int32) Base {
	if r.options.Base != BaseUnknown {
		return r.options.Base
	}
	lists := r.survey().lists()
	shown := lists.showing
	base, hasZero := evidentBase(list), slices.Contains(list, 0)
	isMixed := shown[BaseZero] > 0 && shown[BaseOne] > 0
	switch {
	case shown[BaseZero] > shown[BaseOne] && !lists.hasPermutationFromOne:
		base, isMixed = BaseZero, false // an N among these is a slip, not another base
	case base != BaseUnknown:
	case hasZero && (isMixed || shown[BaseZero]+shown[BaseOne] == 0):
		return BaseUnknown
	case shown[BaseZero] > shown[BaseOne]:
		base = BaseZero
	default:
		base = BaseOne
	}
	switch {
	case isMixed:
		r.choose(Choice{Kind: ChoseBothBases})
	case base == BaseZero:
		r.choose(Choice{Kind: ChoseBaseZero})
	case hasZero:
		r.choose(Choice{Kind: ChoseBaseOne})
	}
	return base
}

func (r *reader) listEntry(found *sighting) (Entry, error) {
	list := found.numbers
	// Until a list leaves something open, the survey can wait.
	isSelfEvident := r.surveyed == nil && isPermutation(list) && slices.Min(list) == 1
	if !isSelfEvident && found.certainty == certain && r.survey().isNumbered() {
		list = list[1:]
		r.choose(Choice{Kind: ChoseNumbering})
	}
	// A column that neither base has comes first: asking for the base would not help.
	for _, number := range list {
		switch {
		case number == emptyRow, number >= -1 && int(number) <= len(list):
		case len(list) == 2 && found.form == listForm:
			return Entry{}, &Error{Line: found.line, Cause: CausePairs}
		default:
			return Entry{}, &Error{Line: found.line, Cause: CauseNoSuchColumn, Got: int(number), Want: len(list)}
		}
	}
	base := cmp.Or(r.options.Base, BaseOne)
	if !isSelfEvident {
		base = r.baseOf(list)
	}
	if base == BaseUnknown {
		return Entry{}, &Error{Line: found.line, Cause: CauseWhichBase}
	}
	placement := make(engine.Placement, len(list))
	for row, number := range list {
		col := max(number, -1)
		if base == BaseOne {
			col = max(col-1, -1)
		}
		if int(col) == len(list) {
			return Entry{}, &Error{Line: found.line, Cause: CausePastLastColumn, Got: int(number), Want: len(list) - 1}
		}
		placement[row] = engine.Column(col)
	}
	return Entry{Line: found.line, placement: placement}, nil
}
