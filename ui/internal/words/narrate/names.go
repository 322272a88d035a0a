// Package narrate puts the engine's values into words: squares, steps, refusals and verdicts.
package narrate

import (
	"strconv"
	"strings"

	"queens/engine"
	"queens/engine/puzzle"
	"queens/ui/internal/words/text"
)

// UsesChessNames reports whether squares of a board of this size are named a1…z26.
func UsesChessNames(words text.Catalog, size int) bool { return words.ChessNames && size <= 'z'-'a'+1 }

// RowLabel returns the label beside a row of the board.
func RowLabel(words text.Catalog, row, size int) string {
	if UsesChessNames(words, size) {
		return strconv.Itoa(size - row)
	}
	return strconv.Itoa(row + 1)
}

// ColumnLabel returns the label of a column of the board.
func ColumnLabel(words text.Catalog, col, size int) string {
	if UsesChessNames(words, size) {
		return string(rune('a' + col))
	}
	return strconv.Itoa(col + 1)
}

// Square names a square for use inside a sentence.
func Square(words text.Catalog, s engine.Square, size int) string {
	row, col := RowLabel(words, s.Row, size), ColumnLabel(words, s.Col, size)
	if UsesChessNames(words, size) {
		return col + row
	}
	return words.Get("square.numbered", row, col)
}

// Line names a row or a column for use inside a sentence.
func Line(words text.Catalog, line engine.Line, size int) string {
	if line.IsColumn {
		return words.Get("lane.column", ColumnLabel(words, line.Index, size))
	}
	return words.Get("lane.row", RowLabel(words, line.Index, size))
}

func rowName(words text.Catalog, row, size int) string {
	return Line(words, engine.Line{Index: row}, size)
}

// Level names a level of puzzle.
func Level(words text.Catalog, level puzzle.Level) string {
	return words.Get("level." + text.Key(level))
}

// Columns writes a solution as it is read off the board: the column of each row.
func Columns(words text.Catalog, solution engine.Placement) string {
	labels := make([]string, len(solution))
	for row, col := range solution {
		labels[row] = strconv.Itoa(int(col) + 1)
		if UsesChessNames(words, len(solution)) {
			labels[row] = Square(words, engine.Square{Row: row, Col: int(col)}, len(solution))
		}
	}
	return strings.Join(labels, " ")
}

// PatternName names the pattern with an index from 0 as a spreadsheet does its
// columns: A to Z, then AA. Letters cannot be mistaken for a solution's number.
func PatternName(index int) string {
	const letters = 'Z' - 'A' + 1
	last := string(rune('A' + index%letters))
	if index < letters {
		return last
	}
	return PatternName(index/letters-1) + last
}
