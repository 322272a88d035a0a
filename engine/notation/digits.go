package notation

import (
	"regexp"
	"slices"
)

var (
	totalWords = regexp.MustCompile(`(?i)total|count|solutions|ways|共|总|解数`)
	seedWords  = regexp.MustCompile(`(?i)(seed|种子)\W*\d{4}`)
)

// certaintyOfDigits judges 15863724, read as one entry for each digit. What is
// no permutation may as well be a number, the more so if it is no list either.
func (l *line) certaintyOfDigits(list []int32, model string) certainty {
	size := len(list)
	isFull := isPermutation(list) && !slices.Equal(list, []int32{1, 0}) // 10 is a total
	areColumns := mayBeColumns(list)
	switch {
	case l.isMereNumber(list), !isFull && l.isRemark(areColumns, model):
		return never
	case isFull && size >= 6: // the longer, the less by chance
		return sure
	case isFull && size >= 4:
		return likely
	case isFull:
		return unlikely
	case !areColumns, size < 4, len(l.body) > 1, l.mayBeTotal(list):
		return alongside
	}
	return possible
}

// mayBeColumns also takes a long run of different digits, from which one may have been dropped.
func mayBeColumns(list []int32) bool {
	return int(slices.Max(list)) <= len(list) || len(list) >= 6 && len(kindsOf(list)) == len(list)
}

// isMereNumber recognises digits that are too many, or too few beside words, or too high for one slip.
func (l *line) isMereNumber(list []int32) bool {
	size := len(list)
	pastTheEdge := count(list, func(digit int32) bool { return int(digit) > size })
	if l.isInText() && (size < 4 || seedWords.MatchString(l.text)) {
		return true
	}
	return size > 10 || size < 6 && pastTheEdge > 1 || size == 1 && list[0] == 0
}

// mayBeTotal recognises a short run with a 0 and no base, or one far from a
// permutation that 4 divides, as symmetry makes it divide any large total.
func (l *line) mayBeTotal(list []int32) bool {
	size, kinds := len(list), len(kindsOf(list))
	if size < 6 {
		return slices.Contains(list, 0) && evidentBase(list) == BaseUnknown
	}
	isBare := l.kind == wholeLine && len(l.raw) == size && list[0] > 0
	ending := 10*list[size-2] + list[size-1] // 00 would be a partial board's
	return isBare && size > 7 && kinds > 2 && kinds < size-2 && ending%4 == 0 && ending > 0
}

func (l *line) isRemark(areColumns bool, model string) bool {
	if !l.isInText() {
		return false
	}
	return len(l.body) > 1 || totalWords.MatchString(l.text) || !areColumns && shapeOf(l.text) != shapeOf(model)
}
