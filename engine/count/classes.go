package count

import (
	"context"
	"fmt"

	"queens/engine"
)

// Classes returns the number of symmetry classes of a bare board's solutions,
// given their total, in a tiny fraction of the time that the total took.
//
// By Burnside's lemma it is the average, over the eight symmetries, of the
// number of solutions that each leaves unchanged. The identity leaves all. A
// reflection leaves none, since a queen attacks her mirror image. That leaves
// two small searches, for the half turn and for the two quarter turns.
func Classes(ctx context.Context, size int, total uint64) (uint64, error) {
	if err := engine.CheckSize(size, MaxSize); err != nil {
		return 0, err
	}
	if size == 1 {
		return total, nil // the only queen is her own mirror image
	}
	const halfTurn, symmetries = 2 * engine.QuarterTurn, uint64(engine.SymmetryCount)
	bare, _ := newPosition(&engine.Board{Size: size})
	unchanged := total + countUnchanged(ctx, &bare, halfTurn) + 2*countUnchanged(ctx, &bare, engine.QuarterTurn)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if unchanged%symmetries != 0 {
		return 0, fmt.Errorf("%d is not the total for size %d", total, size)
	}
	return unchanged / symmetries, nil
}

// countUnchanged counts the completions of p that the rotation leaves
// unchanged, as it does p. Each queen is placed together with her images.
func countUnchanged(ctx context.Context, p *position, turn engine.Symmetry) uint64 {
	if p.openRows == 0 {
		return 1
	}
	var total uint64
	row := p.tightestRow()
	for cols := p.free[row]; cols != 0 && ctx.Err() == nil; cols &= cols - 1 {
		if next := *p; next.placeOrbit(engine.Square{Row: row, Col: lowest(cols)}, turn) {
			total += countUnchanged(ctx, &next, turn)
		}
	}
	return total
}

// placeOrbit puts a queen on first and on every square that turning takes it
// to, and reports as place does.
func (p *position) placeOrbit(first engine.Square, turn engine.Symmetry) bool {
	for s := first; ; {
		if p.openRows>>s.Row&1 == 0 || !p.free.Has(s) || !p.place(p, s.Row, s.Col) {
			return false
		}
		if s = turn.Apply(s, p.size); s == first {
			return true
		}
	}
}
