// Package notation reads boards from text, in the forms that textbooks, judge
// sites and people's own programs print, and writes them in six formats.
//
// Reading goes through these files in turn:
//
//	text.go    bytes become plain text
//	pieces.go  line ends and brackets cut it into pieces; tables and parameters are read whole
//	spell.go   what a piece only implies, such as a blank cell, is spelt out
//	lines.go   each piece gets a shape: its tokens, their longest stretch, and its cells
//	scan.go    the forms take lines in turn: FEN, grids, pairs and lists
//	serials.go numbers that only count are dropped; slips.go refuses near misses
//	survey.go  the surest sightings decide on the doubtful ones
//	settle.go  numbers get their base and their board
//	passed.go  what gave no board is reported
package notation

import "queens/engine"

// An Entry is one board that was read. It stays valid after Read returns.
type Entry struct {
	// Line is where the board begins, counted from 1.
	Line int

	// One of these is set: the compact placement wherever it can hold the board.
	placement engine.Placement
	board     *engine.Board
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

func newEntry(line int, b *engine.Board) Entry {
	if placement, ok := appendPlacement(make(engine.Placement, 0, b.Size), b); ok && !hasBlocked(b) {
		return Entry{Line: line, placement: placement}
	}
	own := *b
	return Entry{Line: line, board: &own}
}
