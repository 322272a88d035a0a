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

// A Cause says why a board could not be read or written. Its value names the text that explains it.
type Cause string

// The causes, each with the fields of Error that it sets. All those of writing set Format and Instead.
const (
	CauseNoBoard        Cause = "noBoard"
	CauseNotText        Cause = "notText"
	CauseCount          Cause = "isCount"
	CauseSourceCode     Cause = "isSourceCode"
	CausePicture        Cause = "isPicture"
	CauseTrace          Cause = "isTrace"
	CauseSentences      Cause = "isSentences" // pairs among words
	CauseNumberPerLine  Cause = "isNumberPerLine"
	CauseCellPerLine    Cause = "cellPerLine"
	CauseInputTooLong   Cause = "inputTooLong"   // Want: the limit in MB
	CauseTooMany        Cause = "tooMany"        // Want: the limit
	CauseListTooLong    Cause = "listTooLong"    // Want: the limit
	CauseTooLarge       Cause = "tooLarge"       // Want: the limit
	CauseWrongSize      Cause = "wrongSize"      // Got, and Want from Options.Size
	CauseWhichBase      Cause = "whichBase"      // read again with Options.Base
	CauseWhichMark      Cause = "whichMark"      // no mark of a grid stands out as the queen
	CauseNoMark         Cause = "noMark"         // Text: Options.Queen
	CauseMarksLost      Cause = "marksLost"      // every cell of a grid is a ?
	CauseNoSuchColumn   Cause = "noSuchColumn"   // Got: the entries, Want: the column
	CausePastLastColumn Cause = "pastLastColumn" // counted from 0; Got, and Want: the last
	CausePairs          Cause = "pairs"          // which do not show the board's size
	CauseNoSuchSquare   Cause = "noSuchSquare"   // Text: the square, Want: the size
	CauseSquareTwice    Cause = "squareTwice"    // Text: the square
	CauseRaggedRow      Cause = "raggedRow"      // Got and Want: squares
	CausePastEdge       Cause = "pastEdge"       // a row too long, with its queen in column Got of Want
	CauseRaggedRank     Cause = "raggedRank"     // Text: the rank, Got and Want: squares
	CauseNotSquare      Cause = "notSquare"      // Got: rows, Want: columns
	CauseOtherPiece     Cause = "otherPiece"     // Text: its letter
	CauseUnexpected     Cause = "unexpected"     // Text
	CauseMisplaced      Cause = "misplaced"      // Text, in a parameter file
	CauseUnclosed       Cause = "unclosed"       // Text: the bracket or quote
	CauseSerial         Cause = "serial"         // Text: a number that may count the lists
	CauseCutShort       Cause = "cutShort"
	CauseShortened      Cause = "shortened" // Text: what stands for the rest
	CauseNoSize         Cause = "noSize"

	CauseCannotHoldRow     Cause = "twoInRow"
	CauseCannotHoldBlocked Cause = "blocked"
	CauseCannotHoldEmpty   Cause = "empty"
	CauseCannotMixSizes    Cause = "mixedSizes"
)

// An Error is input that cannot be read, or a board that a format cannot hold.
type Error struct {
	Line            int // from 1, or 0 if no one line is at fault
	Cause           Cause
	Got, Want       int
	Text            string
	Format, Instead Format // the one that refused, and one that holds the board
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// excerpt shortens input for Error.Text.
func excerpt(text string) string {
	const most = 24
	runes := []rune(text[:min(len(text), 4*most+1)])
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}

func unexpected(entry string) *Error { return &Error{Cause: CauseUnexpected, Text: excerpt(entry)} }
func tooLarge() *Error               { return &Error{Cause: CauseTooLarge, Want: engine.MaxSize} }
