package puzzle

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"slices"

	"queens/engine"
	"queens/engine/solve"
)

// The work that each way of choosing queens may do. Together they take about a
// second at most.
const (
	listBudget   solve.Budget = 500_000 // enough for the empty 12×12 board
	greedyBudget solve.Budget = 1_500_000
	subsetBudget solve.Budget = 4_000_000

	// probeBudget keeps one hard position from using up greedyBudget.
	probeBudget solve.Budget = 50_000
	// probeCost is charged for setting up a position, however easy it proves.
	probeCost solve.Budget = 100
)

// queensToLift returns queens without which a board can be finished, or nil if
// the locked ones allow no solution. The fewest to lift are those missing from
// the solution that keeps the most, so it looks for that solution. The work is
// bounded, so on a large board it may not prove that fewer would not do.
func queensToLift(
	ctx context.Context, b *engine.Board, locked *engine.Squares,
) (lift []engine.Square, isSmallest bool, err error) {
	l := lifter{board: *b, base: *b}
	for queen := range b.Queens.All() {
		if !locked.Has(queen) {
			l.base.Queens.Set(queen, false)
			l.movable = append(l.movable, queen)
		}
	}
	if len(l.movable) == 0 {
		return nil, false, nil
	}
	solution, err := solve.Any(ctx, l.base)
	if errors.Is(err, solve.ErrNoSolution) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	l.lift = l.missingFrom(solution)

	isSmallest = l.isPlainlySmallest() || l.listSolutions(ctx)
	if !isSmallest {
		l.keepGreedily(ctx)
		isSmallest = l.isPlainlySmallest() || l.trySubsets(ctx)
	}
	return l.lift, isSmallest, ctx.Err()
}

// A lifter looks for few queens to lift from a board that cannot be finished.
type lifter struct {
	board   engine.Board
	base    engine.Board    // the board with its locked queens only
	movable []engine.Square // the other queens
	lift    []engine.Square // the smallest set so far that is known to be enough
}

func (l *lifter) missingFrom(solution engine.Placement) []engine.Square {
	return slices.DeleteFunc(slices.Clone(l.movable), func(queen engine.Square) bool {
		return int(solution[queen.Row]) == queen.Col
	})
}

// consider adopts a solution of the base if it keeps more queens than any before.
func (l *lifter) consider(solution engine.Placement) {
	lifts := l.board.Queens.Len()
	for row, col := range solution {
		lifts -= int(l.board.Queens[row] >> col & 1)
	}
	if lifts < len(l.lift) {
		l.lift = l.missingFrom(solution)
	}
}

// isPlainlySmallest reports whether the set is a single queen, or leaves a
// queen in every row, or every column, that has one.
func (l *lifter) isPlainlySmallest() bool {
	var rows, cols uint64
	for queen := range l.board.Queens.All() {
		rows |= 1 << queen.Row
		cols |= 1 << queen.Col
	}
	kept := l.board.Queens.Len() - len(l.lift)
	return len(l.lift) == 1 || kept == min(bits.OnesCount64(rows), bits.OnesCount64(cols))
}

// listSolutions considers the solutions of the base, and reports whether it got
// through them all. That settles small boards and puzzles.
func (l *lifter) listSolutions(ctx context.Context) bool {
	budget := listBudget
	return solve.Each(ctx, &l.base, &budget, func(solution engine.Placement) bool {
		l.consider(solution)
		return true
	}) == nil
}

// keepGreedily puts the movable queens back on the base one by one, those with
// the fewest clashes first, and leaves each if a completion is soon found.
func (l *lifter) keepGreedily(ctx context.Context) {
	var clashes [engine.MaxSize][engine.MaxSize]int
	for _, queen := range l.movable {
		reach := l.board.Reach(queen)
		for row, cols := range reach {
			clashes[queen.Row][queen.Col] += bits.OnesCount64(cols & l.board.Queens[row])
		}
	}
	queens := slices.Clone(l.movable)
	slices.SortStableFunc(queens, func(a, b engine.Square) int {
		return cmp.Compare(clashes[a.Row][a.Col], clashes[b.Row][b.Col])
	})

	kept, allowed, budget := l.base, l.base.Allowed(), greedyBudget
	for _, queen := range queens {
		if budget <= 0 || ctx.Err() != nil {
			return
		}
		if !allowed.Has(queen) {
			continue
		}
		kept.Queens.Set(queen, true)
		left := probeBudget
		solution, _ := solve.Find(ctx, &kept, &left) // if it cannot tell, she is lifted
		budget -= probeCost + probeBudget - left
		if solution == nil {
			kept.Queens.Set(queen, false)
			continue
		}
		l.consider(solution)
		allowed = kept.Allowed()
	}
}

// trySubsets tries all sets of one queen, then of two, and so on. It reports
// whether it got far enough to prove the best set smallest.
func (l *lifter) trySubsets(ctx context.Context) bool {
	budget := subsetBudget
	for count := 1; count < len(l.lift); count++ {
		solution, err := liftSome(ctx, l.base, l.movable, count, &budget)
		if err != nil {
			return false
		}
		if solution != nil {
			l.consider(solution)
		}
	}
	return true
}

// liftSome returns a completion of b that has all but at most count of the
// given queens, or nil if there is none.
func liftSome(
	ctx context.Context, b engine.Board, queens []engine.Square, count int, budget *solve.Budget,
) (engine.Placement, error) {
	if *budget -= probeCost + solve.Budget(len(queens)); *budget < 0 {
		return nil, solve.ErrUndecided
	}
	// Queens that those on b attack must go, whatever else does.
	allowed := b.Allowed()
	candidates := slices.DeleteFunc(slices.Clone(queens), func(s engine.Square) bool { return !allowed.Has(s) })
	if count -= len(queens) - len(candidates); count < 0 || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if len(candidates) <= count {
		return solve.Find(ctx, &b, budget)
	}
	// Branch on a queen that clashes, if any does: then either choice costs a lift.
	pick := max(0, slices.IndexFunc(candidates, func(s engine.Square) bool {
		return slices.ContainsFunc(candidates, s.Attacks)
	}))
	keeping := b
	keeping.Queens.Set(candidates[pick], true)
	others := slices.Delete(candidates, pick, pick+1)
	if solution, err := liftSome(ctx, keeping, others, count, budget); solution != nil || err != nil || count == 0 {
		return solution, err
	}
	return liftSome(ctx, b, others, count-1, budget)
}
