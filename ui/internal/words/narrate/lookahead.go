package narrate

import (
	"queens/engine/search"
	"queens/ui/internal/words/text"
)

// lookingAheadStep returns "" for a step that is not about domains.
func lookingAheadStep(words text.Catalog, frame *search.Frame) string {
	domains, size, at := frame.State.Domains, frame.Problem.Size, frame.Step.Square
	if domains == nil {
		return ""
	}
	switch frame.Step.Outcome {
	case search.Safe:
		return words.Get("ahead.try", Square(words, at, size))
	case search.Pruned:
		if domains.Removed.Len() == 0 {
			return words.Get("ahead.pruned-none")
		}
		return words.Plural("ahead.pruned", int64(domains.Removed.Len()))
	case search.Unsupported:
		return words.Get("ahead.unsupported", Square(words, at, size), rowName(words, domains.Against, size))
	case search.DeadEnd:
		return words.Get("ahead.dead-end", Line(words, frame.State.Line, size), rowName(words, at.Row, size))
	case search.Exhausted:
		return words.Get("ahead.exhausted", Line(words, frame.State.Line, size), rowName(words, at.Row, size))
	}
	return ""
}

func (b beat) lookingAhead() string {
	switch {
	case b.Act == search.ActSpent:
		return b.Get("ahead.empty", b.lineName(), rowName(b.Catalog, b.lastPlacedRow(), b.Problem.Size))
	case b.Algorithm.Traits().Order == search.FreeOrder:
		return b.Get("ahead.tightest", cursorCell(b.State.Strips), b.lineName())
	}
	return b.Plural("ahead.top", cursorCell(b.State.Strips), b.lineName())
}
