package session

import (
	"context"

	"queens/engine"
	"queens/engine/advice"
	"queens/engine/count"
	"queens/engine/game"
)

// adviceState is what has been worked out about the player's position.
type adviceState struct {
	assessing job
	outlook   *advice.Outlook
	// A solved board is solution number of total; 0 while that is unknown.
	number, total int

	suggesting job
	hint       *advice.Hint
}

// assess forgets all advice, and starts on the current position.
func (s *Session) assess() {
	a, position := &s.advice, s.Position()
	a.assessing.stop()
	a.suggesting.stop()
	a.outlook, a.hint, a.number, a.total = nil, nil, 0, 0
	switch {
	case position.IsSolved():
		s.identify(position)
	case (s.settings.WaysToFinish || s.settings.WaysOverlay) && len(position.Conflicts()) == 0:
		s.start(&a.assessing, func(ctx context.Context, deliver deliver) {
			advice.Assess(ctx, position.Board, func(o advice.Outlook) { deliver(func() { a.outlook = &o }) })
		})
	}
}

// identify finds a solved board's number among the solutions of the empty board.
func (s *Session) identify(position game.Position) {
	if position.Size > count.MaxIndexSize || position.InPuzzle() {
		return
	}
	s.start(&s.advice.assessing, func(ctx context.Context, deliver deliver) {
		if index, err := count.NewIndex(ctx, engine.Board{Size: position.Size}, nil); err == nil {
			solution, _ := position.Placement()
			rank, _ := index.Rank(solution)
			deliver(func() { s.advice.number, s.advice.total = rank+1, index.Len() })
		}
	})
}

// CanHint reports whether the player's board is still to be solved.
func (s *Session) CanHint() bool {
	position := s.Position()
	return !position.IsSolved()
}

// Hint gives a nudge; called again, it makes the move.
func (s *Session) Hint() {
	a, position := &s.advice, s.Position()
	nudged := s.view == OwnBoard && a.hint != nil
	switch {
	case nudged && a.hint.Kind == advice.Place:
		s.ToggleQueen(a.hint.Square)
	case nudged && a.hint.Kind == advice.Lift:
		for _, queen := range a.hint.Lift {
			position.Queens.Set(queen, false)
		}
		s.push(position)
	default:
		if !a.suggesting.running() {
			s.start(&a.suggesting, func(ctx context.Context, deliver deliver) {
				if hint, err := advice.Suggest(ctx, position.Board, position.Locked); err == nil {
					deliver(func() { a.hint = &hint })
				}
			})
		}
		s.ShowOwnBoard()
	}
}
