package notation

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"queens/engine"
)

// A draft is something in the input that may be a board.
type draft struct {
	// numbers are the entries of a list, the numbers of pairs, or squares, as printed.
	numbers []int32
	// entry is set in their place where the form leaves nothing open.
	entry *Entry
	// label is the word before it, such as "Solution".
	label string
	// err is what is wrong with it, if it is a board.
	err            *Error
	line, lastLine int
	form           form
	certainty      certainty
	// followsWord says that only a space parts it from its label, as in "answer 2 4 1 3".
	followsWord bool
}

type form uint8

const (
	noForm      form = iota
	listForm         // 2 4 1 3
	digitsForm       // 2413
	wordsForm        // a,b,c,d
	pairsForm        // (1,2) (2,4) (3,1) (4,3)
	squaresForm      // a2 b4 c1 d3
	gridForm
	exactForm // FEN and parameters
)

// A certainty says how surely a draft is a board.
type certainty uint8

const (
	unlikely certainty = iota // 92
	likely                    // 2413
	sure                      // 2 4 1 3
)

func (d *draft) isList() bool { return d.form == listForm || d.form == digitsForm }

// size is the number of rows, pairs or squares.
func (d *draft) size() int {
	switch {
	case d.entry != nil:
		return d.entry.Size()
	case d.form == pairsForm:
		return len(d.numbers) / 2
	}
	return len(d.numbers)
}

// certaintyWithLabel is the most that a draft after a word can have: "Tries: 1211" and "Exercise B2" are prose.
func (d *draft) certaintyWithLabel() certainty {
	isNumber := d.form == digitsForm && !isPermutation(d.numbers)
	if isNumber || d.form == squaresForm && d.size() == 1 {
		return unlikely
	}
	return sure
}

func (d *draft) setBoard(board *engine.Board) {
	entry := newEntry(d.line, board)
	d.entry = &entry
}

func (p *Printout) add(d draft) {
	if d.form != noForm {
		p.drafts = append(p.drafts, d)
	}
}

// A shape is what the boards of one program have in common.
type shape struct {
	form  form
	label string
	size  int
}

// keepBoards keeps the surest drafts of the input, and the others that are like
// them: "314" below "2413" has lost a digit, but "92" has not.
func (p *Printout) keepBoards() {
	p.markWordsForEntries()
	if !p.isAllUsed {
		p.dropHeaders()
	}
	best := unlikely
	for i := range p.drafts {
		best = max(best, p.drafts[i].certainty)
	}
	if slices.ContainsFunc(p.drafts, func(d draft) bool { return d.certainty < max(best, likely) }) {
		p.markCutShort(best)
		p.dropDoubtful(best)
	}
	p.dropSerials()
}

func (p *Printout) dropDoubtful(best certainty) {
	enough := max(best, likely)
	shapes, firstLine := map[shape]bool{}, 0
	for i := range p.drafts {
		d := &p.drafts[i]
		if best == unlikely && d.hasGivenSize(p.options.Size) {
			d.certainty = likely
		}
		if d.certainty >= enough {
			shapes[shape{d.form, d.label, d.size()}] = true
			shapes[shape{d.form, "", d.size()}] = true
			shapes[shape{form: d.form}] = true
			firstLine = cmp.Or(firstLine, d.line)
		}
	}
	p.drafts = slices.DeleteFunc(p.drafts, func(d draft) bool {
		if d.line < firstLine && d.form == wordsForm { // a header
			return true
		}
		// The label of the first board may be a prompt, as in "Enter n: 2411".
		isFirst := d.line < firstLine && d.line >= firstLine-3
		if isFirst && shapes[shape{form: d.form}] && (d.certainty == likely || d.form == digitsForm) {
			d.label = ""
		}
		return d.certainty < enough && !d.isLikeAny(shapes)
	})
}

// hasGivenSize recognises "0003" with a size of 4, but not the "N = 3" or "Total: 100" of a size of 3.
func (d *draft) hasGivenSize(size int) bool {
	return d.form != pairsForm && d.size() == size && (size > 3 || d.label == "")
}

func (d *draft) isLikeAny(shapes map[shape]bool) bool {
	size := d.size()
	switch d.form {
	case wordsForm:
		return shapes[shape{listForm, d.label, size}]
	case squaresForm:
		return d.certainty == likely && shapes[shape{form: squaresForm}]
	case gridForm: // up to size 3. "Q" is also FEN.
		return shapes[shape{form: gridForm}] || shapes[shape{form: exactForm}]
	}
	for _, near := range []int{size - 1, size, size + 1} {
		if shapes[shape{d.form, d.label, near}] {
			return size > 2
		}
	}
	// "2413" among lists or grids of that size.
	isSameSize := shapes[shape{listForm, d.label, size}] || shapes[shape{gridForm, "", size}]
	return d.isList() && d.label == "" && isSameSize && isPermutation(d.numbers)
}

// markWordsForEntries refuses "oops 4 1 3" beside "3 1 4 2": its label stands where the other has an entry.
func (p *Printout) markWordsForEntries() {
	for i := range p.drafts {
		d := &p.drafts[i]
		if !d.followsWord || d.form != listForm {
			continue
		}
		isOneLonger := func(other draft) bool {
			return other.form == listForm && other.size() == d.size()+1 && other.label != d.label
		}
		if slices.ContainsFunc(p.drafts[max(i-2, 0):min(i+3, len(p.drafts))], isOneLonger) {
			d.err = unexpected(d.line, d.label)
		}
	}
}

// markCutShort refuses input that breaks off in the middle of a list, as "2 4 6 1 3 5\n4 1" does.
func (p *Printout) markCutShort(best certainty) {
	count := len(p.drafts)
	if count < 2 || strings.HasSuffix(p.text, "\n") || !digits[p.text[len(p.text)-1]] {
		return
	}
	before, last := &p.drafts[count-2], &p.drafts[count-1]
	isStart := len(last.numbers) < len(before.numbers) && last.form != digitsForm && last.label == before.label
	isLastLine := last.line == 1+strings.Count(p.text, "\n")
	if before.form == listForm && isStart && isLastLine && last.certainty < best {
		last.certainty = best
		last.err = &Error{Line: last.line, Cause: CauseCutShort}
	}
}

// Lists yields the line and the numbers of each list, as they were printed. An
// entry that is no number, such as "-", is below -1. The caller must not change them.
func (p *Printout) Lists() iter.Seq2[int, []int32] {
	return func(yield func(int, []int32) bool) {
		for i := range p.drafts {
			if d := &p.drafts[i]; d.isList() && d.err == nil && !yield(d.line, d.numbers) {
				return
			}
		}
	}
}
