// Package notation reads boards from text, in the forms that textbooks, judge
// sites and people's own programs print, and writes them in six formats.
//
// Reading has three stages. First the bytes become plain text (text.go), in the
// same way as for the steps of a search (step.go).
//
// Then the text becomes drafts, which are boards with their numbers as printed.
// Some formats announce themselves: written.go, parameters.go, json.go and
// table.go. Any other text is read line by line, in printed.go:
//
//	tokens.go    a line is cut into tokens, once
//	phrases.go   brackets and colons part them into phrases
//	lists.go     a phrase is a list, pairs, squares (squares.go), a row (rows.go) or prose
//	grids.go     rows are grouped into grids, in which marks.go finds the queens
//	pairs.go     pairs are grouped into boards
//
// Last, the drafts are looked at together. drafts.go decides which are boards,
// base.go how they count, and boards.go puts the queens on them. The lines that
// gave no board are reported (passed.go).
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

func newEntry(line int, b *engine.Board) Entry {
	placement, ok := appendPlacement(make(engine.Placement, 0, b.Size), b)
	if ok && !hasBlocked(b) {
		return Entry{Line: line, placement: placement}
	}
	own := *b
	return Entry{Line: line, board: &own}
}
