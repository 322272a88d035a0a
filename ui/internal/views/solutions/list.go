// Package solutions is the Solutions view, in which the user browses every
// solution and sees how they are related, or the boards read from a file.
package solutions

import (
	"context"

	"queens/engine"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/words/text"
)

// A list is the boards on show. It never changes, so any goroutine may read it.
type list interface {
	length() int
	// page returns count items from first on, as far as they exist.
	page(first, count int) []item
	// indexOf returns where a solution stands, if it is in the list.
	indexOf(solution engine.Placement) (int, bool)
	headline(words text.Catalog) string
	// boards is the list for export, in full even where only a part is shown.
	boards() export.Boards
}

// An item is one tile of a list.
type item struct {
	kind  kind
	board engine.Board
	// number is that of a solution or, for an imported board, its place in the input; 0 if unknown.
	number int
	// record is set for an imported board.
	record *intake.Record
}

type kind int

const (
	// absent is the item of an empty list.
	absent kind = iota
	solution
	// sameForm is a turn or mirror image that equals one higher in its column.
	sameForm
	imported
	// missing is a solution that an input lacks.
	missing
)

// isListed is false for a solution of a board too large to list, which has no number.
func (it *item) isListed() bool { return it.kind == solution && it.number > 0 }

func (it *item) canBeChosen() bool { return it.kind != sameForm }

// solution returns the item's queens, if they solve its board.
func (it *item) solution() (engine.Placement, bool) {
	if it.kind == absent || !it.board.IsSolved() {
		return nil, false
	}
	return it.board.Placement()
}

// paged exports a list a page at a time.
func paged(length int, page func(first, count int) []item) export.Boards {
	const pageLength = 2048
	each := func(ctx context.Context, visit func(int, *engine.Board) error) error {
		for first := 0; first < length && ctx.Err() == nil; first += pageLength {
			items := page(first, pageLength)
			for i := range items {
				if err := visit(items[i].number, &items[i].board); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}
	return export.Boards{Count: length, Each: each}
}

// itemsFrom is a page of a list whose items are made one at a time.
func itemsFrom(first, count, length int, itemAt func(i int) item) (items []item) {
	for i := first; i < min(first+count, length); i++ {
		items = append(items, itemAt(i))
	}
	return items
}

// withLimit adds to a headline how many boards are listed, if that is not all.
func withLimit(words text.Catalog, headline string, listed, total int) string {
	if listed < total {
		return words.Sentences(headline, words.Get("list.bounded", listed))
	}
	return headline
}
