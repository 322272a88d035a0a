package text

import (
	"queens/engine"
	"queens/engine/search"
)

// narrateLookingAhead returns "" for a step that is not about domains.
func (c Catalog) narrateLookingAhead(frame *search.Frame) string {
	domains, size, at := frame.State.Domains, frame.Problem.Size, frame.Step.Square
	if domains == nil {
		return ""
	}
	switch frame.Step.Outcome {
	case search.Safe:
		return c.Get("ahead.try", c.Square(at, size))
	case search.Pruned:
		if domains.Removed.Len() == 0 {
			return c.Get("ahead.pruned-none")
		}
		return c.Plural("ahead.pruned", int64(domains.Removed.Len()))
	case search.Unsupported:
		return c.Get("ahead.unsupported", c.Square(at, size), c.row(domains.Against, size))
	case search.DeadEnd:
		return c.Get("ahead.dead-end", c.Line(frame.State.Line, size), c.row(at.Row, size))
	case search.Exhausted:
		return c.Get("ahead.exhausted", c.Line(frame.State.Line, size), c.row(at.Row, size))
	}
	return ""
}

func (b beat) lookingAhead() string {
	switch {
	case b.Act == search.ActSpent:
		return b.Get("ahead.empty", b.lane(), b.row(b.latest(), b.Problem.Size))
	case b.Algorithm.Traits().Order == search.FreeOrder:
		return b.Get("ahead.tightest", cursorCell(b.State.Strips), b.lane())
	}
	return b.Plural("ahead.top", cursorCell(b.State.Strips), b.lane())
}

func (c Catalog) row(row, size int) string { return c.Line(engine.Line{Index: row}, size) }
