package search

import (
	"errors"
	"fmt"
	"math/bits"

	"queens/engine"
)

// A Task is all that decides a run. Equal tasks take the very same steps.
type Task struct {
	Algorithm Algorithm
	// Problem holds the queens that must stay, and the blocked squares.
	Problem engine.Board
	Setup   Setup
}

// On returns the task of completing a board, with the usual settings. Queens that
// clash cannot stay, so a local search takes them for its first board.
func (a Algorithm) On(board engine.Board) Task {
	task := Task{a, board, a.Setup()}
	if !a.Exhaustive() && len(board.Conflicts()) > 0 {
		task.Setup.Start, task.Problem.Queens = board.Queens, engine.Squares{}
	}
	return task
}

// The reasons for which a task cannot be run.
var (
	ErrClash          = errors.New("the given queens attack each other")
	ErrAsymmetric     = errors.New("the board differs from its mirror image")
	ErrStartSharesRow = errors.New("two queens of the start share a row")
	ErrStartBarred    = errors.New("a queen of the start is on a blocked square, or off the board")
)

// Refusal returns why the task cannot be run, or nil if it can.
func (t Task) Refusal() error {
	board, algorithm := t.Problem, t.Algorithm.definition()
	switch {
	case algorithm.build == nil:
		return fmt.Errorf("unknown algorithm %q", string(t.Algorithm))
	case len(board.Conflicts()) > 0:
		return ErrClash
	case algorithm.Order == MirrorOrder && board.Transformed(engine.Reflection) != board:
		return ErrAsymmetric
	case t.Algorithm.Exhaustive():
		return nil
	}
	for _, setting := range algorithm.settings {
		if err := setting.Check(t.Setup.Value(setting)); err != nil {
			return fmt.Errorf("%s %w", setting, err)
		}
	}
	for queen := range t.Setup.Start.All() {
		if !board.Contains(queen) || board.Blocked.Has(queen) {
			return ErrStartBarred
		}
		if bits.OnesCount64(t.Setup.Start[queen.Row]|board.Queens[queen.Row]) > 1 {
			return ErrStartSharesRow
		}
	}
	return nil
}
