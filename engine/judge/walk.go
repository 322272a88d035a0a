package judge

import (
	"iter"
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A move is a step as a strategy understands it. A step may imply lifts
// before its own move.
type move struct {
	// op is opStray for the removal of a queen who is not there.
	op search.Op
	// isImplied marks a lift that the step only implies.
	isImplied bool
	at        engine.Square
	step      int // the index in the printout
}

const opStray search.Op = 0

// A path is the queens standing, in the order placed. No two share a row, but
// they may clash or be off the board.
type path []engine.Square

func (p path) top() engine.Square { return p[len(p)-1] }

// depthOfRow returns how many queens were placed before the row's, or all if it has none.
func (p path) depthOfRow(row int) int {
	for depth, queen := range p {
		if queen.Row == row {
			return depth
		}
	}
	return len(p)
}

// attackerOf returns the first queen placed who attacks the square.
func (p path) attackerOf(at engine.Square) (engine.Square, bool) {
	for _, queen := range p {
		if queen.Attacks(at) {
			return queen, true
		}
	}
	return engine.Square{}, false
}

func (p path) hasClash() bool {
	for depth, queen := range p {
		if _, isAttacked := p[:depth].attackerOf(queen); isAttacked {
			return true
		}
	}
	return false
}

// moves walks the first steps, and yields each move with the path before it.
// It stops early once the analysis's context has ended.
func (a *analysis) moves(how strategy, steps int) iter.Seq2[move, path] {
	return func(yield func(move, path) bool) {
		queens := make(path, 0, engine.MaxSize)
		for i, s := range a.steps[:steps] {
			if i%4096 == 0 && a.ctx.Err() != nil {
				return
			}
			own := move{op: s.op, at: how.square(s), step: i}
			staying := how.staying(queens, &own)
			for ; len(queens) > staying; queens = queens[:len(queens)-1] {
				if !yield(move{search.OpRemove, true, queens.top(), i}, queens) {
					return
				}
			}
			// A search that starts each board afresh may clear the last one in any order.
			if (own.op != opStray || !how.restarts) && !yield(own, queens) {
				return
			}
			switch own.op {
			case search.OpPlace:
				queens = append(queens, own.at)
			case search.OpRemove:
				queens = queens[:len(queens)-1]
			}
		}
	}
}

// staying returns how many queens can stand when the move is made. It marks
// the removal of a queen who is not there as opStray.
func (how *strategy) staying(queens path, m *move) int {
	switch {
	case m.op == search.OpPlace, m.op == search.OpTry && how.overwrites && !slices.Contains(queens, m.at):
		return queens.depthOfRow(m.at.Row)
	case m.op == search.OpRemove:
		if depth := slices.Index(queens, m.at); depth >= 0 {
			return depth + 1
		}
		m.op = opStray
	}
	return len(queens)
}
