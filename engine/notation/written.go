package notation

import (
	"slices"
	"strings"

	"queens/engine"
)

// readWritten reads input that is nothing but a Writer's lists, grids or JSON.
// That comes by the million boards, and it leaves no doubt about the smallest
// ones: "1 2" is a list here, and a pair anywhere else.
func (p *Printout) readWritten() bool {
	text := strings.TrimRight(p.text, "\n")
	if text == "" || p.options.Queen != "" {
		return false
	}
	if boards, isJSON := strings.CutPrefix(text, `[["`); isJSON {
		boards, isClosed := strings.CutSuffix(boards, `"]]`)
		p.isAllUsed = isClosed && p.readWrittenGrids(boards, "\"],\n [\"", `","`)
	} else {
		p.isAllUsed = p.readWrittenLists(text) || p.readWrittenGrids(text, "\n\n", "\n")
	}
	if !p.isAllUsed {
		p.drafts, p.choices = p.drafts[:0], nil
	}
	return p.isAllUsed
}

// readWrittenLists reads lines such as "2 4 - 3". N lines of only 1 and - may be a grid, and are left.
func (p *Printout) readWrittenLists(text string) bool {
	highest, size := int32(0), 0
	for line := range strings.SplitSeq(text, "\n") {
		size = strings.Count(line, " ") + 1
		if size > MaxListSize || len(p.drafts) > maxBoards {
			return size <= MaxListSize
		}
		numbers, ok := writtenList(line, size)
		if !ok {
			return false
		}
		if p.isBesideTitle(numbers) {
			return false
		}
		highest = max(highest, slices.Max(numbers))
		number := len(p.drafts) + 1
		p.add(draft{form: listForm, certainty: sure, numbers: numbers, line: number, lastLine: number})
	}
	return highest > 1 || size < 4 || len(p.drafts) < size
}

// isBesideTitle recognises "1" or "- - - - - -" beside a list of another length.
// A "1" on the first line is the solution of size 1, unless a size is given.
func (p *Printout) isBesideTitle(list []int32) bool {
	if len(p.drafts) == 0 {
		return false
	}
	before := p.drafts[len(p.drafts)-1].numbers
	if len(before) == len(list) || len(p.drafts) == 1 && len(before) == 1 && p.options.Size == 0 {
		return false
	}
	return min(slices.Max(before), slices.Max(list)) <= 1
}

func writtenList(line string, size int) ([]int32, bool) {
	numbers := make([]int32, size)
	for row := range numbers {
		length := digits.span(line)
		numbers[row] = valueOf(line[:length])
		if length == 0 && strings.HasPrefix(line, "-") {
			numbers[row], length = emptyRow, 1
		}
		if numbers[row] == 0 || int(numbers[row]) > size || byteAt(line, length) != ' ' {
			return nil, false
		}
		line = line[min(length+1, len(line)):]
	}
	return numbers, true
}

// readWrittenGrids reads rows such as ".Q.#", with the given texts between boards and between rows.
func (p *Printout) readWrittenGrids(text, betweenBoards, betweenRows string) bool {
	line := 1
	var board engine.Board
	for rows := range strings.SplitSeq(text, betweenBoards) {
		if !readWrittenGrid(&board, rows, betweenRows) {
			return false
		}
		d := draft{form: gridForm, certainty: sure, line: line}
		d.lastLine = line + (board.Size-1)*strings.Count(betweenRows, "\n")
		d.setBoard(&board)
		p.add(d)
		if board.Size > 3 && d.entry.board != nil && board.Queens.Len() == 0 && board.Blocked.Len() == board.Size {
			p.choose(Choice{Kind: ChoseBlocked, Mark: "#"})
		}
		if line = d.lastLine + strings.Count(betweenBoards, "\n"); len(p.drafts) > maxBoards {
			break
		}
	}
	return true
}

var writtenMarks = setOf(".Q#")

func readWrittenGrid(board *engine.Board, rows, between string) bool {
	size := writtenMarks.span(rows)
	pitch := size + len(between)
	if size == 0 || size > engine.MaxSize || len(rows) != size*pitch-len(between) {
		return false
	}
	*board = engine.Board{Size: size}
	for row := range size {
		cells, rest := rows[row*pitch:][:size], rows[row*pitch+size:]
		if rest != "" && !strings.HasPrefix(rest, between) {
			return false
		}
		for col := range len(cells) {
			switch cells[col] {
			case '.':
			case 'Q':
				board.Queens[row] |= 1 << col
			case '#':
				board.Blocked[row] |= 1 << col
			default:
				return false
			}
		}
	}
	return true
}
