// Package notation reads boards from text, in the forms that textbooks, judge
// sites and people's own programs print, and writes them in six formats.
//
// The bytes become plain text (text.go), as they do for the steps of a search (step.go). Then the
// text becomes drafts, which are boards with their numbers as printed. Three formats announce
// themselves: parameters.go, json.go and table.go. Any other is read line by line (printed.go):
//
//	phrases.go   a line is respelled, and parted at its brackets and colons
//	tokens.go    a phrase is cut into tokens
//	lists.go     it is a list, pairs, squares, a row (rows.go) or prose
//	grids.go     rows are grouped into grids, in which marks.go finds the queens
//
// Last, drafts.go decides which drafts are boards, and boards.go settles base and size.
package notation

import "queens/engine"

// An Entry is one board that was read. It stays valid after Read returns.
type Entry struct {
	// Line is where the board begins, counted from 1.
	Line int

	// One of these is set: the compact placement wherever it can hold the board.
	placement engine.Placement
	board     *engine.Board
	// rowPastEdge counts from 1, and is 0 if every queen is on the board.
	rowPastEdge int
}

// Size returns the side of the board.
func (e Entry) Size() int {
	if e.board != nil {
		return e.board.Size
	}
	return len(e.placement)
}

// Board returns the board. It fails above engine.MaxSize.
func (e Entry) Board() (engine.Board, bool) {
	switch {
	case e.board != nil:
		return *e.board, true
	case len(e.placement) > engine.MaxSize:
		return engine.Board{}, false
	}
	return e.placement.Board(), true
}

// Placement returns the column of each row's queen, which the caller must not
// change. It fails if the board has a blocked square or two queens in a row,
// and then Board succeeds.
func (e Entry) Placement() (engine.Placement, bool) { return e.placement, e.board == nil }

// RowPastEdge returns the row whose queen is missing because she stood one
// column past the edge. Only Printout.AllowPastEdge lets such a list be read.
func (e Entry) RowPastEdge() (row int, ok bool) { return e.rowPastEdge - 1, e.rowPastEdge > 0 }

func newEntry(b *engine.Board) Entry {
	if placement, ok := b.Placement(); ok && b.Blocked == (engine.Squares{}) {
		return Entry{placement: placement}
	}
	return Entry{board: new(*b)}
}
