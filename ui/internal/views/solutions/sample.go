package solutions

import (
	"context"
	"errors"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/solve"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// A sample stands in for the solutions of a board too large to list: it is one
// of them, with its turns and mirror images.
type sample struct {
	filter engine.Board
	forms  []engine.Placement
}

func newSample(ctx context.Context, filter engine.Board) (*sample, error) {
	found, err := solve.Any(ctx, filter)
	switch {
	case errors.Is(err, solve.ErrNoSolution):
		return &sample{filter: filter}, nil
	case err != nil:
		return nil, err
	}
	return &sample{filter, filter.Class(found)}, nil
}

func (s *sample) length() int { return len(s.forms) }

func (s *sample) page(first, count int) []item {
	return itemsFrom(first, count, len(s.forms), func(i int) item {
		board := s.forms[i].Board()
		board.Blocked = s.filter.Blocked
		return item{kind: solution, board: board}
	})
}

func (s *sample) indexOf(solution engine.Placement) (int, bool) {
	return slices.BinarySearchFunc(s.forms, solution, slices.Compare)
}

func (s *sample) random() choice { return anyOf(s) }

func (*sample) layOut(tiles rows) control.TileSource { return tiles }

func (s *sample) headline(words text.Catalog) string {
	if len(s.forms) == 0 {
		return words.Get("outlook.none")
	}
	return words.Get("solutions.sample", count.MaxIndexSize)
}

func (s *sample) boards() export.Boards { return paged(s.length(), s.page) }
