package notation

import (
	"cmp"
	"slices"

	"queens/engine"
)

// A draft is something in the input that may be a board.
type draft struct {
	// numbers are the entries of a list, the numbers of pairs, or squares, as printed.
	numbers []int32
	// entry is set in their place where the form leaves nothing open.
	entry *Entry
	// label is the word before it. followsWord says that only a space parts the two, as in "answer 2 4 1 3".
	label       string
	followsWord bool
	form        form
	certainty   certainty
	// err is what is wrong with it, if it is a board. Without a Line, it is on the draft's.
	err            *Error
	line, lastLine int
}

type form uint8

const (
	noForm      form = iota
	listForm         // 2 4 1 3
	digitsForm       // 2413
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

func (d *draft) setBoard(board *engine.Board) { d.entry = new(newEntry(board)) }

func (p *Printout) add(d draft) {
	if d.form != noForm {
		p.drafts = append(p.drafts, d)
	}
}

// dropDoubtful keeps the surest drafts of the input, and the others that are like the nearest above or the first.
func (p *Printout) dropDoubtful() {
	if len(p.drafts) == 0 {
		return
	}
	model := slices.MaxFunc(p.drafts, func(a, b draft) int { return cmp.Compare(a.certainty, b.certainty) })
	enough := max(model.certainty, likely)
	p.drafts = slices.DeleteFunc(p.drafts, func(d draft) bool {
		switch {
		case d.certainty >= enough:
			model = d
			return false
		case model.certainty < enough: // With a size of 4 "0003" is a board, but with 3 "Total: 100" is none.
			return d.form == pairsForm || d.size() != p.options.Size || d.size() <= 3 && d.label != ""
		}
		return !d.isLike(&model)
	})
}

// isLike takes "314" below "2413" for a board that has lost a digit, but not "92" or "Tries: 1211".
// Above the first board, "a,b,c,d" is a header, and the label of "Enter n: 2411" is a prompt.
func (d *draft) isLike(model *draft) bool {
	isAbove, isAsLarge := d.line < model.line, d.size() == model.size()
	switch {
	case d.form != model.form:
		return d.certainty == likely && d.label == "" && (isAsLarge && isPermutation(d.numbers) || d.entry != nil)
	case d.form == gridForm, d.form == squaresForm:
		return d.certainty == likely
	case d.size() < 3, !d.mayBeOfSize(model.size()), isAbove && slices.Max(d.numbers) <= 0 && d.err != nil:
		return false
	}
	mayFollowPrompt := isAbove && d.line >= model.line-3 && (d.certainty == likely || d.form == digitsForm)
	return d.label == "" || d.label == model.label || mayFollowPrompt
}

// mayBeOfSize allows an entry more or less, and a list that is cut short, such as "1 6 8" for 8.
func (d *draft) mayBeOfSize(size int) bool {
	isCutShort := d.form == listForm && d.size() < size && int(slices.Max(d.numbers)) <= size
	return isCutShort || max(d.size()-size, size-d.size()) <= 1
}

// refuseWordsForEntries refuses "oops 4 1 3" beside "3 1 4 2": its label stands where the other has an entry.
func (p *Printout) refuseWordsForEntries() {
	for i := range p.drafts {
		d := &p.drafts[i]
		isOneLonger := func(other draft) bool {
			return other.form == listForm && other.size() == d.size()+1 && other.label != d.label
		}
		near := p.drafts[max(i-2, 0):min(i+3, len(p.drafts))]
		if d.followsWord && slices.ContainsFunc(near, isOneLonger) {
			d.err = unexpected(d.label)
		}
	}
}
