package narrate

import (
	"fmt"

	"queens/engine/search"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// Beat is Step for any beat of a step. It writes calls as the
// program on show numbers them, and rows as the board does.
func Beat(words text.Catalog, frame *search.Frame, language program.Language) string {
	if !frame.Act.Follows() {
		return Step(words, frame)
	}
	b := beat{words, frame, language}
	switch traits := frame.Algorithm.Traits(); {
	case frame.Act == search.ActSpent && frame.State.Walk != nil:
		return stuck(words, frame)
	case frame.Act&(search.ActSpent|search.ActChoose) != 0 && frame.State.Domains != nil:
		return words.Capital(b.lookingAhead())
	case frame.Act == search.ActSpent:
		return b.spent()
	case frame.Act == search.ActChoose: // each algorithm chooses in its own way
		key := ownStepKey(frame.Algorithm, "choose")
		return words.Capital(words.Get(key, b.lineName(), cursorCell(frame.State.Strips)))
	case traits.Family == search.LocalSearch && frame.State.Walk.Pairs == 0:
		return words.Get("beat.repaired")
	case traits.Family == search.LocalSearch:
		return words.Get("beat.unrepaired")
	case traits.Keeps == search.ByCalls:
		return b.inRecursion()
	case traits.Keeps == search.ByEndlessCalls:
		return b.inEndlessCalls()
	}
	return b.inLoop()
}

type beat struct {
	text.Catalog
	*search.Frame
	language program.Language
}

func (b beat) lineName() string { return Line(b.Catalog, b.State.Line, b.Problem.Size) }

func (b beat) isFull() bool {
	return b.Counters.Placed-b.Counters.Removed == int64(len(b.Tree.PerLevel))
}

// lastPlacedRow returns the row of the last queen placed that still stands, or -1.
func (b beat) lastPlacedRow() int {
	row := -1
	for _, node := range b.Tree.Nodes {
		if node.OnPath {
			row = node.Square.Row
		}
	}
	return row
}

// spent tells of a row or column that has no square left to try.
func (b beat) spent() string {
	key := text.Key("beat.spent")
	switch nodes := b.Tree.Nodes; {
	case b.lastPlacedRow() < 0:
		key = "beat.spent.first"
	case nodes[len(nodes)-1].OnPath: // no queen has followed her
		key = "beat.dead-end"
	}
	return b.Capital(b.Get(key, b.lineName()))
}

func (b beat) inLoop() string {
	switch {
	case b.Act == search.ActUp && b.Algorithm.Traits().Keeps == search.ByStack:
		return b.Get("beat.loop.backtrack")
	case b.Act == search.ActUp:
		return b.Get("beat.loop.up", rowName(b.Catalog, b.lastPlacedRow(), b.Problem.Size))
	case b.Act == search.ActBase:
		return b.Get("beat.loop.full")
	case b.isFull():
		return b.Get("beat.loop.past")
	case b.Act == search.ActBegin:
		return b.Get("beat.loop.begin", b.lineName())
	}
	return b.Get("beat.loop.down", b.lineName())
}

func (b beat) inRecursion() string {
	standing := int(b.Counters.Placed - b.Counters.Removed)
	inner, outer := b.call(b.State.Line.Index), b.call(b.lastPlacedRow())
	if b.Algorithm.Traits().Family == search.LookingAhead {
		inner, outer = b.call(standing), b.call(standing-1)
	}
	switch {
	case b.Act&(search.ActReturn|search.ActUp) != 0 && standing == 0:
		return b.Get("beat.return.last", inner)
	case b.Act&(search.ActReturn|search.ActUp) != 0:
		return b.Get("beat.return", inner, outer)
	case b.Act == search.ActBase && b.isFull():
		return b.Get("beat.base")
	case b.Act == search.ActBase:
		return b.Get("beat.not-base")
	case b.State.Line.Index == b.Problem.Size:
		return b.Get("beat.call", inner)
	}
	return b.Get("beat.call.row", inner, b.lineName())
}

// call writes a call whose argument is an index.
func (b beat) call(index int) string {
	return fmt.Sprintf(b.Algorithm.Traits().Call, index+b.language.First())
}

func (b beat) inEndlessCalls() string {
	switch b.Act {
	case search.ActRetreat:
		return b.Capital(b.Get("beat.retreat", b.lineName(), b.State.Depth))
	case search.ActUp:
		return b.Get("beat.deeper", "backtrack()", b.State.Depth)
	}
	at := b.language.Renumber(b.State).Variables
	call := fmt.Sprintf("advance(%d, %d)", at[0].Value, at[1].Value)
	if b.Act == search.ActBegin {
		return b.Get("beat.call", call)
	}
	return b.Get("beat.deeper", call, b.State.Depth)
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
