package judge

import (
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// record keeps the moves in the trace. A first walk counts them, as a list of
// millions would take several times its room to grow.
func (a *analysis) record(how strategy, t *Trace) {
	length := 0
	for range a.moves(how, len(a.steps)) {
		length++
	}
	t.IsRecordedInPart = length > MaxLines
	length = min(length, MaxLines)
	moves := make([]search.Move, 0, length)
	board, lines := shownBoard{strategy: how, queens: emptyPlacement(how.size)}, lineCursor{lineIndex: &a.lines}
	for m, queens := range a.moves(how, len(a.steps)) {
		if len(moves) == length {
			break
		}
		moves = append(moves, board.show(m, queens))
		t.lines.add(lines.at(m.step))
	}
	t.Recording.Moves = moves
}

// A shownBoard holds the queens that a replay has room for: those on the board, one to a row.
type shownBoard struct {
	strategy
	queens  engine.Placement
	reports int
}

// show returns the zero Move for one that the replay cannot make.
func (b *shownBoard) show(m move, queens path) search.Move {
	if m.op == search.OpSolution {
		return b.showSolution(queens)
	}
	at := b.transposed(m.at)
	switch {
	case !b.contains(at):
		return search.Move{}
	case m.op == search.OpPlace && b.queens[at.Row] == engine.NoQueen:
		b.queens[at.Row], b.reports = engine.Column(at.Col), 0
	case m.op == search.OpRemove && b.queens[at.Row] == engine.Column(at.Col):
		b.queens[at.Row] = engine.NoQueen
	case m.op != search.OpTry:
		return search.Move{}
	}
	return search.Move{Op: m.op, Row: uint8(at.Row), Col: uint8(at.Col)}
}

func (b *shownBoard) showSolution(queens path) search.Move {
	if slices.Contains(b.queens, engine.NoQueen) {
		return search.Move{}
	}
	b.reports++
	return search.Move{Op: search.OpSolution, IsReflected: b.reports == 2 && b.reportsDue(queens) == 2}
}
