package notation

import (
	"strings"

	"queens/engine"
)

// Grids as a Writer writes them come by the million, and are read as they are
// cut, in a third of the time. The rule of grids would give the same boards.

// cutWritten takes a grid that stands between blank lines, below another.
func (c *cutter) cutWritten(size int) (piece, bool) {
	end := c.at + size*(size+1)
	isBelowGrid := c.at > 2 && c.text[c.at-2] == '\n' && writtenMarks[c.text[c.at-3]]
	if !isBelowGrid || end >= len(c.text) || c.text[end-1:end+1] != "\n\n" {
		return piece{}, false
	}
	found := c.readWritten(c.text[c.at:end-1], "\n", c.line+size-1)
	if found != nil {
		c.at, c.line = end+1, c.line+size+1
	}
	return piece{found: found}, found != nil
}

// readWritten returns nil unless text is just the rows of a grid, each with one queen.
func (c *cutter) readWritten(text, between string, lastLine int) *sighting {
	board := engine.Board{Size: writtenMarks.span(text)}
	step := board.Size + len(between)
	isSquare := board.Size > 3 && board.Size <= engine.MaxSize && len(text) == board.Size*step-len(between)
	if !isSquare || c.queen != unknown {
		return nil
	}
	for row := range board.Size {
		cells, rest := text[row*step:][:board.Size], text[row*step+board.Size:]
		col := strings.IndexByte(cells, 'Q')
		if col < 0 || strings.Count(cells, ".") != board.Size-1 || rest != "" && !strings.HasPrefix(rest, between) {
			return nil
		}
		board.Queens[row] = 1 << col
	}
	entry := newEntry(c.line, &board)
	return &sighting{form: gridForm, line: c.line, lastLine: lastLine, entry: entry, background: marks + '.'}
}
