package solve

import (
	"context"

	"queens/engine"
)

// In each turn the thorough walk takes one stride. The scout has one in every
// few turns: often at first, and seldom once the board has proved hard, when a
// proof is the likelier end and the odds hardly change any more.
const (
	earlyTurns         = 200
	earlyTurnsPerScout = 4
	lateTurnsPerScout  = 16
)

// Find returns one completion of b, or nil if it has proved that there is none.
// Its error is the context's, or ErrUndecided. The result depends on b alone.
//
// Two walks take turns. The thorough one never starts over, so it can prove
// that there is no completion. But on an open board one bad early choice can
// hold it for hours, so a scout keeps starting afresh, with random choices
// that follow the odds.
func Find(ctx context.Context, b *engine.Board, budget *Budget) (engine.Placement, error) {
	start, legal := newPosition(b)
	if !legal || !start.fitsRooks() {
		return nil, nil
	}
	if start.solved() {
		queens, _ := b.Placement()
		return queens, nil
	}
	thorough := newWalk(b, &start, firstFree)
	var (
		scout *walk // most boards are settled before it is needed
		guide *odds
	)
	for turn := 0; !thorough.finished(); turn++ {
		if err := budget.check(ctx); err != nil {
			return nil, err
		}
		if thorough.advance(budget) {
			return thorough.queens, nil
		}
		early := turn < earlyTurns
		scoutsTurn := turn%lateTurnsPerScout == 0 || early && turn%earlyTurnsPerScout == 0
		if !scoutsTurn || thorough.finished() {
			continue
		}
		if scout == nil {
			guide = newOdds(&start)
			scout = newWalk(b, &start, guide.chooser())
		}
		if early && guide.refine(budget) {
			return nil, nil
		}
		if scout.restart(); scout.advance(budget) {
			return scout.queens, nil
		}
	}
	return nil, nil
}
