package notation

import (
	"context"
	"slices"
)

// A survey is what the whole input tells about each of its lines.
type survey struct {
	failure error // what ended the scan early

	best certainty // of any sighting
	// sizes counts by form and size the certain sightings.
	sizes            map[formSize]int
	usualSquaresSize int  // the commonest that squares fill, or 0
	hasPairs         bool // that fill a board
	hasOthers        bool // certain, and too large to be a pair
	hasSolution      bool // or what may be one, unlike a program's empty array

	byCertainty [certain + 1]listTally
	numbered    listTally // of the certain lists, without their first numbers
	// The certain lists begin 1, 2, 3, … or 0, 1, 2, … unless outOfSequence.
	firstSerial             int32
	outOfSequence, isSetOff bool
}

type formSize struct {
	form form
	size int
}

// A listTally counts lists.
type listTally struct {
	count, permutations   int
	showing               [BaseOne + 1]int // by evidentBase
	hasPermutationFromOne bool
}

func (t *listTally) add(list []int32) {
	t.count++
	base := evidentBase(list)
	t.showing[base]++
	if isPermutation(list) {
		t.permutations++
		t.hasPermutationFromOne = t.hasPermutationFromOne || base == BaseOne
	}
}

// takeSurvey goes as far as the input can be read. The error that stops it
// will stop the reading proper as well.
func takeSurvey(ctx context.Context, text string) *survey {
	s := &survey{best: unlikely, sizes: map[formSize]int{}}
	s.failure = scan(ctx, text, func(found *sighting) error {
		s.add(found)
		return nil
	})
	return s
}

func (s *survey) add(found *sighting) {
	size := found.size()
	s.best = max(s.best, found.certainty)
	s.hasPairs = s.hasPairs || found.form == pairsForm && found.certainty == possible
	if found.form <= digitsForm {
		s.addList(found)
	}
	if found.certainty != certain {
		return
	}
	if found.form != squaresForm || fillsBoard(found.squares) {
		s.sizes[formSize{found.form, size}]++
	}
	if s.sizes[formSize{squaresForm, size}] > s.sizes[formSize{squaresForm, s.usualSquaresSize}] {
		s.usualSquaresSize = size
	}
	s.hasOthers = s.hasOthers || size > 2
	if !s.hasSolution && size > 3 {
		s.hasSolution = isPermutation(found.numbers) || fillsBoard(found.squares) || found.entry.placement != nil && slices.Min(found.entry.placement) == 0
	}
}

// has reports whether one of the forms has a certain sighting of the size.
func (s *survey) has(size int, forms ...form) bool {
	return slices.ContainsFunc(forms, func(f form) bool { return s.sizes[formSize{f, size}] > 0 })
}

func (s *survey) addList(found *sighting) {
	list, serial := found.numbers, s.byCertainty[certain].count
	s.byCertainty[found.certainty].add(list)
	if found.certainty != certain {
		return
	}
	if serial == 0 {
		s.firstSerial, s.isSetOff = list[0], found.mayBeNumbered
	}
	inSequence := len(list) > 4 && found.form == listForm && !found.hasHeader && int(list[0]) == int(s.firstSerial)+serial
	if s.outOfSequence = s.outOfSequence || !inSequence; !s.outOfSequence {
		s.numbered.add(list[1:])
	}
}

// isNumbered reports whether each list begins with its serial number: they
// count up, and it is without them that most lists are permutations.
func (s *survey) isNumbered() bool {
	whole := s.byCertainty[certain]
	return !s.outOfSequence && (s.isSetOff || whole.count > 1 && s.firstSerial>>1 == 0) &&
		2*s.numbered.permutations >= whole.count && s.numbered.permutations > whole.permutations
}

// lists returns the tally of the lists that are surest to be boards.
func (s *survey) lists() listTally {
	if s.isNumbered() {
		return s.numbered
	}
	return s.byCertainty[s.best]
}

// isBoard decides on a sighting that is not certain. It is a board if the
// input has nothing better, or if it is like the better ones.
func (s *survey) isBoard(found *sighting) bool {
	size := found.size()
	isUsualSize := s.has(size, listForm, digitsForm, squaresForm, gridForm, strictForm)
	switch {
	case found.certainty == s.best:
		return true
	case found.form == pairsForm: // beside other boards they are most often a log of moves
		return !s.hasOthers && (s.hasPairs || s.best != possible) || found.certainty == possible && isUsualSize && found.line == found.lastLine
	case found.certainty == total:
		return s.has(size, digitsForm)
	case found.certainty == unlikely:
		return found.numbers != nil && s.has(size, listForm, digitsForm)
	}
	// A run that has lost or gained a digit must be reported, not passed over.
	return isUsualSize && (size >= 6 || isPermutation(found.numbers)) || s.has(size-1, digitsForm) || s.has(size+1, digitsForm)
}
