package judge

import (
	"iter"
	"slices"

	"queens/engine"
	"queens/engine/search"
)

// A move is a step as a way of searching understands it. A step may imply lifts
// before its own move.
type move struct {
	// op is stray for the removal of a queen who is not there.
	op search.Op
	// isUnsaid marks a lift that the step only implies.
	isUnsaid bool
	at       engine.Square
	step     int // the index in the printout
}

const stray search.Op = 0

// A path is the queens standing, in the order placed. No two share a lane, but
// they may clash or be off the board.
type path []engine.Square

func (p path) top() engine.Square { return p[len(p)-1] }

// depthOfLane returns how many queens were placed before the lane's, or all if it has none.
func (p path) depthOfLane(lane int) int {
	for depth, queen := range p {
		if queen.Row == lane {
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
// It stops early once the hearing's context has ended.
func (h *analysis) moves(w strategy, steps int) iter.Seq2[move, path] {
	return func(yield func(move, path) bool) {
		queens := make(path, 0, engine.MaxSize)
		for i, s := range h.steps[:steps] {
			if i%4096 == 0 && h.ctx.Err() != nil {
				return
			}
			own := move{op: s.op, at: w.square(s), step: i}
			staying := w.staying(queens, &own)
			for ; len(queens) > staying; queens = queens[:len(queens)-1] {
				if !yield(move{search.OpRemove, true, queens.top(), i}, queens) {
					return
				}
			}
			// A search that starts each board afresh may clear the last one in any order.
			if (own.op != stray || !w.restarts) && !yield(own, queens) {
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

// staying returns how many queens can stand when the move is made. It marks a stray move as one.
func (w *strategy) staying(queens path, m *move) int {
	switch {
	case m.op == search.OpPlace, m.op == search.OpTry && w.overwrites && !slices.Contains(queens, m.at):
		return queens.depthOfLane(m.at.Row)
	case m.op == search.OpRemove:
		if depth := slices.Index(queens, m.at); depth >= 0 {
			return depth + 1
		}
		m.op = stray
	}
	return len(queens)
}
