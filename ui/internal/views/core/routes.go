package core

import (
	"queens/engine"
	"queens/engine/judge"
	"queens/engine/search"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/files/store"
)

// What only some views can do. The frame opens the first view that can.
type (
	// A Player lets the user play from a board.
	Player interface{ Play(board engine.Board) }
	// A Watcher shows searches.
	Watcher interface {
		// Solve starts a search that keeps the board's queens.
		Solve(board engine.Board)
		// Find shows the last steps before a solution is found.
		Find(solution engine.Placement)
		// Replay shows the steps that a student's program printed.
		Replay(steps *judge.Trace)
	}
	// A Browser lists boards.
	Browser interface {
		// Browse lists the solutions that fit a board.
		Browse(board engine.Board)
		// Show lists all the solutions, with one of them chosen.
		Show(solution engine.Placement)
		// List shows an input of several boards.
		List(input *intake.Input)
	}
)

// WatchProof shows an exhaustive search of a size, which proves that it has no solution.
func (a *App) WatchProof(size int) {
	if !a.Settings().Algorithm.Exhaustive() { // its giving up would prove nothing
		a.Remember(func(state *store.State) { state.Settings.Algorithm = search.Default })
	}
	a.Watcher().Solve(engine.Board{Size: size})
}
