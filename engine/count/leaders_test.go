package count

import (
	"math/rand/v2"
	"testing"

	"queens/engine"
)

// Parts and checkpoints need each task's own count to be that of its leaders.
// The boards run from symmetric, where comparing decides all, to lopsided.
func TestEachTaskCountsItsLeaders(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 6))
	for range 150 {
		b := bare(7 + random.IntN(4))
		sym := engine.Symmetry(random.IntN(int(engine.SymmetryCount)))
		for range 1 + random.IntN(1<<random.IntN(5)) {
			s := engine.Square{Row: random.IntN(b.Size), Col: random.IntN(b.Size)}
			b.Blocked.Set(s, true)
			b.Blocked.Set(sym.Apply(s, b.Size), true)
		}
		if s := (engine.Square{Row: random.IntN(b.Size), Col: random.IntN(b.Size)}); random.IntN(3) == 0 && !b.Blocked.Has(s) {
			b.Queens.Set(s, true)
		}
		checkLeaders(t, b)
	}
	checkLeaders(t, engine.Board{Size: 13, Queens: engine.Squares{6: 1 << 6}})
	checkLeaders(t, engine.Board{Size: 12, Blocked: engine.Squares{3: 1 << 5}})
	checkLeaders(t, plantedBoard(random, 34, 14))
}

// checkLeaders compares each task of b with a listing of its completions.
func checkLeaders(t *testing.T, b engine.Board) {
	t.Helper()
	p, c := mustPlan(t, b, true), counter{ctx: t.Context(), kernel: fastestKernel()}
	for number := range p.tasks {
		var (
			start position
			want  uint64
		)
		if _, alive := p.task(number, &start); alive {
			newWalker(&c, b.Size, 0, func(solution engine.Placement) bool {
				if b.LeadsClass(solution) {
					want++
				}
				return true
			}).walk(&start)
		}
		if got := p.count(&c, number); got != want {
			t.Fatalf("%v: task %d counts %d, want %d", b, number, got, want)
		}
	}
}
