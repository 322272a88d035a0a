package solutions

import (
	"context"

	"queens/engine"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// allBoards lists an input as it was read.
type allBoards struct{ *intake.Input }

func itemOfRecord(record *intake.Record) item {
	return item{kind: imported, board: record.Board(), number: record.Number, record: record}
}

func (l allBoards) length() int { return len(l.Boards) }

func (l allBoards) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item { return itemOfRecord(&l.Boards[i]) })
}

func (allBoards) indexOf(engine.Placement) (int, bool) { return 0, false }

func (l allBoards) random() choice { return anyOf(l) }

func (allBoards) layOut(tiles rows) control.TileSource { return tiles }

func (l allBoards) headline(words text.Catalog) string {
	headline := narrate.Headline(words, l.Summary, l.Last)
	if len(l.Boards) < l.Summary.Boards {
		return words.Sentences(headline, words.Get("list.bounded", len(l.Boards)))
	}
	return headline
}

func (l allBoards) boards() export.Boards {
	return boardsOf(l.Input, l.Summary.Boards, func(intake.Record) bool { return true })
}

// boardsOf exports the count boards that isWanted picks. It reads the input
// again, as a long one is kept only in part.
func boardsOf(input *intake.Input, count int, isWanted func(intake.Record) bool) export.Boards {
	each := func(ctx context.Context, visit func(int, *engine.Board) error) error {
		return input.Each(ctx, func(record intake.Record) error {
			if !isWanted(record) {
				return nil
			}
			board := record.Board()
			return visit(record.Number, &board)
		})
	}
	return export.Boards{Count: count, Each: each}
}

// problems lists the boards of an input that are wrong or repeated, and then
// the solutions that it lacks.
type problems struct{ *intake.Input }

func (l problems) length() int { return len(l.Problems) + len(l.Summary.FirstMissing) }

func (l problems) page(first, count int) []item {
	return itemsFrom(first, count, l.length(), func(i int) item {
		if i < len(l.Problems) {
			return itemOfRecord(&l.Problems[i])
		}
		return l.missingItem(i - len(l.Problems))
	})
}

func (l problems) missingItem(i int) item {
	return item{kind: missing, board: l.Summary.FirstMissing[i].Board(), number: l.MissingNumbers[i]}
}

func (problems) indexOf(engine.Placement) (int, bool) { return 0, false }

func (l problems) random() choice { return anyOf(l) }

func (problems) layOut(tiles rows) control.TileSource { return tiles }

func (l problems) faulty() int {
	if l.Summary.ShowsProgress() {
		return len(l.Problems)
	}
	return l.Summary.Boards - l.Summary.Solutions
}

func (l problems) headline(words text.Catalog) string {
	headline := narrate.Headline(words, l.Summary, l.Last)
	if l.length() < l.faulty()+l.Summary.Missing {
		return words.Sentences(headline, words.Get("list.bounded", l.length()))
	}
	return headline
}

// boards leaves out the missing solutions, which are no part of the input.
func (l problems) boards() export.Boards {
	return boardsOf(l.Input, l.faulty(), func(record intake.Record) bool { return record.IsProblem() })
}
