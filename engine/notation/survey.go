package notation

import (
	"cmp"
	"slices"
)

// A survey is what the surest sightings of the whole input tell about the others.
type survey struct {
	failure error // what ended the scan early
	best    certainty

	sizes                 map[int]form     // the forms that have each size
	squaresSize           int              // the first that squares fill, or 0
	hasFull               bool             // unlike a program's empty array
	showing               [BaseOne + 1]int // the lists, by evidentBase
	hasPermutationFromOne bool
}

// survey costs a second scan, so it waits for the first sighting that needs
// it. An error that stops it will stop the reading proper as well.
func (r *reader) survey() *survey {
	if r.surveyed == nil {
		r.surveyed = &survey{best: unlikely, sizes: map[int]form{}}
		r.surveyed.failure = scan(r.ctx, r.text, r.queen, r.surveyed.add)
	}
	return r.surveyed
}

func (s *survey) add(found *sighting) error {
	if found.certainty > s.best {
		return nil
	} else if found.certainty < s.best {
		*s = survey{best: found.certainty, sizes: map[int]form{}}
	}
	size, isFull := found.size(), found.isFull()
	s.sizes[size] |= found.form
	s.hasFull = s.hasFull || isFull && size > 3
	if found.form&anyList != 0 {
		base := evidentBase(found.numbers)
		s.showing[base]++
		s.hasPermutationFromOne = s.hasPermutationFromOne || isFull && base == BaseOne
	} else if found.form == squaresForm && isFull {
		s.squaresSize = cmp.Or(s.squaresSize, size)
	}
	return nil
}

func (s *survey) hasSolution() bool { return s.failure == nil && s.best == sure && s.hasFull }

// isFull reports whether the sighting reaches across its board, as a solution does.
func (found *sighting) isFull() bool {
	switch size := found.size(); found.form {
	case squaresForm:
		return size >= 4 && extent(found.numbers) <= size
	case pairsForm:
		return size >= 3 && int(slices.Max(found.numbers)+1-baseOfPairs(found.numbers)) == size
	}
	return isPermutation(found.numbers) || found.entry.placement != nil && slices.Min(found.entry.placement) == 0
}

// admits decides on a sighting that is not sure. It is a board if the input
// has nothing better, or if it is like the better ones.
func (s *survey) admits(found *sighting) bool {
	size := found.size()
	// A run that has lost or gained a digit must be reported, not passed over.
	isNearMiss := found.form&(s.sizes[size-1]|s.sizes[size+1]) == digitsForm
	switch {
	case found.certainty == s.best:
		return size > 1 || s.sizes[2] == 0 // or else 1 is their title
	case found.form == pairsForm && s.best == sure: // on lines of their own they are then a log of moves
		return found.certainty == likely && s.sizes[size] != 0 && found.line == found.lastLine
	case found.form == pairsForm:
		return s.showing == [BaseOne + 1]int{}
	case found.certainty >= unlikely:
		return found.form&(anyList|gridForm)&s.sizes[size] != 0 || isNearMiss && size > 3
	}
	isLikeOthers := s.sizes[size]&found.form != 0
	return isNearMiss || isLikeOthers || s.sizes[size] != 0 && (size >= 6 || found.isFull())
}
