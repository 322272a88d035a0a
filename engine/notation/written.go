package notation

import (
	"cmp"
	"slices"
	"strings"

	"queens/engine"
)

// readWritten reads input that is nothing but a Writer's boards. Those come by the million, and they
// leave no doubt about the smallest: "1 2" is a list here, and a pair anywhere else.
func (p *Printout) readWritten() bool {
	text := strings.TrimRight(p.text, "\n")
	betweenBoards, betweenRows := "\n", "/"
	if strings.HasPrefix(text, `[["`) && strings.HasSuffix(text[3:], `"]]`) {
		text, betweenBoards, betweenRows = text[3:len(text)-3], "\"],\n [\"", `","`
	} else if !strings.ContainsAny(p.head(), "/- 0123456789") {
		betweenBoards, betweenRows = "\n\n", "\n"
	}
	line := 1
	for printed := range strings.SplitSeq(text, betweenBoards) {
		var d draft
		if betweenRows == "/" && !strings.ContainsAny(printed, "/Q") {
			d = writtenList(printed)
		} else if p.queen == noMark {
			d = p.writtenRows(printed, betweenRows)
		}
		if d.form == noForm || len(p.drafts) > maxBoards {
			return d.form != noForm
		}
		d.certainty, d.line, d.lastLine = sure, line, line+strings.Count(printed, "\n")
		line = d.lastLine + strings.Count(betweenBoards, "\n")
		p.add(d)
	}
	return !p.hasFalseLists()
}

// hasFalseLists looks at those with only 1 and -. N of them are a grid, and beside a list
// of another length "1" is a title and "- - - - -" a rule. But a first "1" is a solution.
func (p *Printout) hasFalseLists() bool {
	low, size := 0, cmp.Or(p.options.Size, p.drafts[len(p.drafts)-1].size())
	for i := range p.drafts {
		d := &p.drafts[i]
		if d.form != listForm || slices.Max(d.numbers) > 1 || i == 0 && d.size() == 1 && p.options.Size == 0 {
			continue
		}
		if low++; d.size() != size || d.size() != p.drafts[max(i-1, 0)].size() {
			return true
		}
	}
	return size > 3 && low >= size && low == len(p.drafts)
}

// writtenList reads "2 4 - 3" and "a2 b4 c1 d3".
func writtenList(line string) draft {
	size := strings.Count(line, " ") + 1
	if size > MaxListSize || size == 1 && line != "1" && line != "-" {
		return draft{}
	}
	d, squares := draft{form: listForm, numbers: make([]int32, 0, size)}, 0
	for text := range strings.SplitSeq(line, " ") {
		t := newToken(text)
		if t.isSquare() {
			squares++
		} else if text != "-" && (!isDigits(text) || t.value < 1 || int(t.value) > size) {
			return draft{}
		}
		d.numbers = append(d.numbers, t.value)
	}
	if squares == size {
		d.form = squaresForm
	} else if squares > 0 {
		return draft{}
	}
	return d
}

// writtenRows reads rows such as ".Q.#", or the ranks of FEN.
func (p *Printout) writtenRows(text, between string) (d draft) {
	var board engine.Board
	for row, hasMore := 0, true; hasMore; row++ {
		width, rest := readRank(&board, row, text, between == "/")
		board.Size = cmp.Or(board.Size, width)
		text, hasMore = strings.CutPrefix(rest, between)
		isLast := row+1 == width && rest == ""
		if width != board.Size || width > engine.MaxSize || !isLast && (!hasMore || row+1 >= width) {
			return d
		}
	}
	if board.Size > 3 && board.Queens == (engine.Squares{}) && board.Blocked.Len() == board.Size {
		p.choose(Choice{Kind: ChoseBlocked, Mark: "#"})
	}
	d.form = gridForm
	d.setBoard(&board)
	return d
}
