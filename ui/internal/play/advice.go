package play

import (
	"context"

	"queens/engine/advice"
	"queens/engine/catalog"
	"queens/engine/count"
	"queens/engine/game"
	"queens/ui/internal/jobs"
	"queens/ui/internal/view"
)

// An adviser works out, in the background, what there is to say about one position.
type adviser struct {
	host     *view.Host
	position game.Position

	assessing jobs.Job
	assessed  bool
	outlook   *advice.Outlook
	// A solved board is solution number of total; 0 while that is unknown.
	number, total int

	suggesting jobs.Job
	hint       *advice.Hint
}

func (a *adviser) forget() {
	a.assessing.Stop()
	a.suggesting.Stop()
	*a = adviser{host: a.host}
}

// follow forgets all that was about another position, and starts on this one.
func (a *adviser) follow(position game.Position) {
	if position != a.position {
		a.forget()
		a.position = position
	}
	settings := a.host.Settings()
	switch {
	case a.assessed:
	case position.IsSolved():
		a.identify()
	case settings.WaysToFinish || settings.WaysOverlay:
		a.assess()
	}
}

func (a *adviser) assess() {
	board := a.position.Board
	a.assessed = true
	a.host.Jobs.Start(&a.assessing, func(ctx context.Context, deliver jobs.Deliver) {
		advice.Assess(ctx, board, func(outlook advice.Outlook) {
			deliver(func() { a.outlook = &outlook })
		})
	})
}

// identify finds a solved board's number.
func (a *adviser) identify() {
	a.assessed = true
	solution, _ := a.position.Placement()
	if len(solution) > count.MaxIndexSize {
		return
	}
	a.host.Jobs.Start(&a.assessing, func(ctx context.Context, deliver jobs.Deliver) {
		if list, err := catalog.NewList(ctx, len(solution)); err == nil {
			number := list.Number(solution)
			deliver(func() { a.number, a.total = number, list.Len() })
		}
	})
}

func (a *adviser) suggest() {
	if a.suggesting.Running() {
		return
	}
	position := a.position
	a.host.Jobs.Start(&a.suggesting, func(ctx context.Context, deliver jobs.Deliver) {
		if hint, err := advice.Suggest(ctx, position.Board, position.Locked); err == nil {
			deliver(func() { a.hint = &hint })
		}
	})
}

// advisedMove returns the position after the move that the hint on show advises.
func (a *adviser) advisedMove() (game.Position, bool) {
	switch {
	case a.hint == nil:
	case a.hint.Kind == advice.Place:
		next, err := a.position.ToggleQueen(a.hint.Square)
		return next, err == nil
	case a.hint.Kind == advice.Lift:
		return a.position.Lifted(a.hint.Lift), true
	}
	return a.position, false
}
