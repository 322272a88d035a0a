package judge

import (
	"context"
	"regexp"
	"slices"
	"sort"
	"strings"

	"queens/engine"
	"queens/engine/notation"
)

// maxShownBytes bounds the text that is kept to be compared.
const maxShownBytes = 64 << 20

// A passage is some lines between two steps, which may show a solution.
type passage struct {
	firstLine, lastLine int
	text                []byte
}

// passages holds those that follow a placement or a solution, in order.
type passages struct {
	all   []passage
	bytes int
}

// unknownStep matches "undo 4 3". Some such lines would pass for the pairs of a board.
var unknownStep = regexp.MustCompile(`^\W*\pL\D*\d+\W+\d+\W*$`)

func (p *passages) add(number int, line string) {
	if p.bytes += len(line) + 1; p.bytes > maxShownBytes || unknownStep.MatchString(line) {
		return
	}
	if len(p.all) == 0 || p.all[len(p.all)-1].lastLine != number-1 {
		p.bytes += 64
		p.all = append(p.all, passage{firstLine: number})
	}
	last := &p.all[len(p.all)-1]
	last.text = append(append(last.text, line...), '\n')
	last.lastLine = number
}

// boardsAt returns the boards of a size that are printed with the solution on a
// line: on that line or below it, or else just above. A list may count from 0 or from 1.
func (p *passages) boardsAt(ctx context.Context, line, size int) (boards []engine.Board) {
	first := sort.Search(len(p.all), func(i int) bool { return p.all[i].lastLine >= line-1 })
	near := p.all[first:min(first+2, len(p.all))]
	for _, each := range slices.Backward(near) {
		if each.firstLine <= line+1 && len(boards) == 0 {
			boards = append(each.boards(ctx, size, notation.BaseZero), each.boards(ctx, size, notation.BaseOne)...)
		}
	}
	return boards
}

// boards returns none for text that cannot be read.
func (p passage) boards(ctx context.Context, size int, base notation.Base) (boards []engine.Board) {
	opts := notation.Options{Size: size, Base: base}
	_, _ = notation.Read(ctx, strings.NewReader(string(p.text)), opts, func(entry notation.Entry) error {
		board, _ := entry.Board()
		boards = append(boards, board)
		return nil
	})
	return boards
}

// isShownRightly compares a printed solution with the one that was built. A
// program may print its boards turned or reflected, but then all of them alike.
func (r *referee) isShownRightly() bool {
	shown := r.analysis.passages.boardsAt(r.analysis.ctx, r.analysis.lines.at(r.step), r.size)
	if len(shown) == 0 {
		return true
	}
	built := r.reportedSolution()
	for symmetry := range engine.SymmetryCount {
		image := built.Transformed(symmetry).Board()
		isImage := func(board engine.Board) bool { return board.Queens == image.Queens }
		if !slices.ContainsFunc(shown, isImage) {
			r.isNotShownAs[symmetry] = true
		}
	}
	return slices.Contains(r.isNotShownAs[:], false)
}
