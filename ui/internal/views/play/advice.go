package play

import (
	"context"

	"queens/engine/count"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
)

// An adviser works out, in the background, what there is to say about one position.
type adviser struct {
	app      *core.App
	position game.Position

	assessing jobs.Job
	assessed  bool
	outlook   *puzzle.Outlook
	// deadEnd is a short reason for an outlook without ways, if there is one.
	deadEnd *puzzle.DeadEnd
	// deadEndHint says which queens to lift at a dead end, once that is known.
	deadEndHint puzzle.Hint
	// A solved board is solution number of total; 0 while that is unknown.
	number, total int
}

func (a *adviser) forget() {
	a.assessing.Stop()
	*a = adviser{app: a.app}
}

// follow forgets all that was about another position, and starts on this one.
func (a *adviser) follow(position game.Position, wantsWays bool) {
	if position != a.position {
		a.forget()
		a.position = position
	}
	switch {
	case a.assessed || isUnsolvedPuzzle(position) || count.HasNoSolution(position.Size):
	case position.IsSolved():
		a.identify()
	case wantsWays:
		a.assess()
	}
}

func (a *adviser) assess() {
	position := a.position
	a.assessed = true
	a.app.Jobs.Start(&a.assessing, func(ctx context.Context, deliver jobs.Deliver) {
		deadEnd := puzzle.FindDeadEnd(position.Board)
		var last *puzzle.Outlook
		puzzle.Assess(ctx, position.Board, func(outlook puzzle.Outlook) {
			last = &outlook
			deliver(func() { a.outlook, a.deadEnd = &outlook, deadEnd })
		})
		if last == nil || last.Ways > 0 || len(position.Conflicts()) > 0 {
			return
		}
		if hint, err := puzzle.NextHint(ctx, position.Board, position.Locked, position.Marks); err == nil {
			deliver(func() { a.outlook, a.deadEnd, a.deadEndHint = last, deadEnd, hint })
		}
	})
}

// identify finds a solved board's number.
func (a *adviser) identify() {
	a.assessed = true
	solution, _ := a.position.Placement()
	if len(solution) > count.MaxIndexSize {
		return
	}
	a.app.Jobs.Start(&a.assessing, func(ctx context.Context, deliver jobs.Deliver) {
		if list, err := count.NewList(ctx, len(solution)); err == nil {
			number := list.Number(solution)
			deliver(func() { a.number, a.total = number, list.Len() })
		}
	})
}
