package count

import (
	"context"

	"queens/engine"
)

// An Entry is a solution and its number, from 1, among those of the empty board.
type Entry struct {
	Solution engine.Placement
	Number   int
}

// A List holds the solutions that a board admits, in ascending order, without
// storing them. It never changes, and is safe for concurrent use.
type List struct {
	all, admitted *numbering
}

// NewList lists the solutions of the empty board, whose size is at most MaxIndexSize.
func NewList(ctx context.Context, size int) (*List, error) {
	all, err := newNumbering(ctx, engine.Board{Size: size})
	if err != nil {
		return nil, err
	}
	return &List{all, all}, nil
}

// Admitted returns the list of all solutions that a board of the same size admits.
func (l *List) Admitted(ctx context.Context, board engine.Board) (*List, error) {
	if board.IsBare() {
		return &List{l.all, l.all}, nil
	}
	admitted, err := newNumbering(ctx, board)
	if err != nil {
		return nil, err
	}
	return &List{l.all, admitted}, nil
}

// Len returns the number of entries.
func (l *List) Len() int { return l.admitted.Len() }

// Page returns count entries from the index first on, as far as they exist.
// It takes about a millisecond, and up to a tenth of that for each entry.
func (l *List) Page(first, count int) []Entry {
	var page []Entry
	for i, solution := range l.admitted.Page(first, count) {
		entry := Entry{solution, first + i + 1}
		if l.admitted != l.all {
			entry.Number = l.Number(solution)
		}
		page = append(page, entry)
	}
	return page
}

// Index returns where a solution stands in this list, from 0.
func (l *List) Index(solution engine.Placement) (int, bool) { return l.admitted.Rank(solution) }

// Number returns the number of any solution of the list's size, or 0 for what is none.
func (l *List) Number(solution engine.Placement) int {
	rank, ok := l.all.Rank(solution)
	if !ok {
		return 0
	}
	return rank + 1
}
