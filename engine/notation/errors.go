package notation

import (
	"fmt"

	"queens/engine"
)

// The limits of reading. Grids, FEN and squares end at engine.MaxSize.
const (
	MaxListSize   = 10_000_000
	MaxInputBytes = 256 << 20
	maxBoards     = 10_000_000
)

// A Cause says why a board could not be read or written.
type Cause string

// The causes of reading errors, each with the fields of Error that it sets.
const (
	CauseNoBoard        Cause = "no board"
	CauseNotText        Cause = "not text"
	CauseInputTooLong   Cause = "input too long"       // Want: the limit in bytes
	CauseTooMany        Cause = "too many boards"      // Want: the limit
	CauseListTooLong    Cause = "list too long"        // Want: the limit
	CauseTooLarge       Cause = "board too large"      // Want: the limit
	CauseWrongSize      Cause = "wrong size"           // Got, and Want from Options.Size
	CauseWhichBase      Cause = "ambiguous base"       // read again with Options.Base
	CauseWhichMark      Cause = "ambiguous mark"       // no mark of a grid stands out as the queen
	CauseNoMark         Cause = "not a mark"           // Text: Options.Queen
	CauseMarksLost      Cause = "marks lost"           // every cell of a grid is a ?
	CauseNoSuchColumn   Cause = "no such column"       // Got: the column, Want: the entries
	CausePastLastColumn Cause = "past the last column" // counted from 0; Got, and Want: the last
	CausePairs          Cause = "coordinate pairs"     // which do not show the board's size
	CauseNoSuchSquare   Cause = "no such square"       // Text: the square, Want: the size
	CauseSquareTwice    Cause = "square used twice"    // Text: the square
	CauseRaggedRow      Cause = "ragged row"           // Got and Want: squares; Text: a queen in column Got
	CauseRaggedRank     Cause = "ragged FEN rank"      // Text: the rank, Got and Want: squares
	CauseNotSquare      Cause = "grid not square"      // Got: rows, Want: columns
	CauseOtherPiece     Cause = "other piece"          // Text: its letter
	CauseUnexpected     Cause = "unexpected text"      // Text
	CauseUnclosed       Cause = "not closed"           // Text: the bracket or quote
	CauseSerial         Cause = "serial number"        // Text: a number that may count the lists
	CauseCellPerLine    Cause = "one cell to a line"
	CauseCutShort       Cause = "cut short"
	CauseShortened      Cause = "shortened" // Text: what stands for the rest
	CauseNoSize         Cause = "no letting n"
)

// The causes of writing errors. They set Format and Instead.
const (
	CauseCannotHoldRow     Cause = "two queens in a row"
	CauseCannotHoldBlocked Cause = "blocked squares"
	CauseCannotHoldEmpty   Cause = "no queens"
	CauseCannotHoldSize    Cause = "too large for the format" // Want: the limit
	CauseCannotMixSizes    Cause = "boards of different sizes"
)

// A Content is something that input seems to be.
type Content int

// What is often given in place of boards, and Parameters for CSPLib's files.
const (
	Count Content = iota + 1
	SourceCode
	Picture
	Trace     // the steps of a search
	Sentences // pairs among words
	NumberPerLine
	Parameters
)

// An Error is input that cannot be read, or a board that a format cannot hold.
type Error struct {
	Line  int // from 1, or 0 if no one line is at fault
	Cause Cause

	// The details that the Cause lists.
	Got, Want       int
	Text            string
	Format, Instead Format // the one that refused, and one that holds the board
	// Seems may add to CauseNoBoard, CauseNotText and CauseUnexpected.
	Seems Content
}

func (e *Error) Error() string {
	switch {
	case e.Format != "":
		return fmt.Sprintf("%s: %s; use %s", e.Format, e.Cause, e.Instead)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return string(e.Cause)
}

// excerpt shortens input for Error.Text.
func excerpt(text string) string {
	const most = 24
	runes := []rune(text[:min(len(text), 4*most+1)])
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}

func unexpected(line int, entry string) *Error {
	return &Error{Line: line, Cause: CauseUnexpected, Text: excerpt(entry)}
}

func tooLarge(line int) *Error { return &Error{Line: line, Cause: CauseTooLarge, Want: engine.MaxSize} }
