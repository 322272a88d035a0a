package notation

import "context"

// A survey is what the whole input tells about each of its lines.
type survey struct {
	cancelled error

	best certainty // of any sighting
	// The sizes of the certain boards, of the lists among them, and of the
	// digit runs among those.
	sizes, listSizes, digitRunSizes map[int]bool

	byCertainty [certain + 1]listTally
	numbered    listTally // of the certain lists, without their first numbers
	// The certain lists begin 1, 2, 3, … or 0, 1, 2, … unless outOfSequence.
	firstSerial             int32
	outOfSequence, isSetOff bool

	usualSquaresSize int // of the boards that squares fill, or 0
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
func takeSurvey(ctx context.Context, text []byte) *survey {
	s := &survey{sizes: map[int]bool{}, listSizes: map[int]bool{}, digitRunSizes: map[int]bool{}}
	filled := map[int]int{}
	_ = scan(ctx, text, func(found *sighting) error {
		s.best = max(s.best, found.certainty)
		if found.list != nil {
			s.addList(found)
		}
		if found.certainty == certain {
			s.sizes[found.size()] = true
		}
		if size := len(found.squares); fillsBoard(found.squares) {
			if filled[size]++; filled[size] > filled[s.usualSquaresSize] {
				s.usualSquaresSize = size
			}
		}
		return nil
	})
	s.cancelled = ctx.Err()
	return s
}

func (found *sighting) size() int { return len(found.list) + len(found.squares) + found.entry.Size() }

func (s *survey) addList(found *sighting) {
	list, serial := found.list, s.byCertainty[certain].count
	s.byCertainty[found.certainty].add(list)
	if found.certainty != certain {
		return
	}
	s.listSizes[len(list)] = true
	if found.isDigitRun {
		s.digitRunSizes[len(list)] = true
	}
	if serial == 0 {
		s.firstSerial, s.isSetOff = list[0], found.mayBeNumbered
	}
	inSequence := len(list) > 4 && !found.isDigitRun && int(list[0]) == int(s.firstSerial)+serial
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
// input has nothing better, or if it is like the certain ones.
func (s *survey) isBoard(found *sighting) bool {
	size := found.size()
	switch found.certainty {
	case s.best:
		return true
	case unlikely:
		return found.list != nil && s.listSizes[size]
	}
	// A run that has lost or gained a digit must be reported, not passed over.
	return s.sizes[size] && (size >= 6 || isPermutation(found.list)) || s.digitRunSizes[size-1] || s.digitRunSizes[size+1]
}
