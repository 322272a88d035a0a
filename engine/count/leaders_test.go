package count

import (
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

var symmetries = rapid.Custom(func(t *rapid.T) engine.Symmetry {
	return engine.Symmetry(rapid.IntRange(0, int(engine.SymmetryCount)-1).Draw(t, "symmetry"))
})

// Parts and checkpoints need each task's own count to be that of its leaders.
// The boards run from symmetric, where comparing decides all, to lopsided.
func TestEachTaskCountsItsLeaders(t *testing.T) {
	enginetest.SetCases(t, 150)
	rapid.Check(t, func(t *rapid.T) {
		b := bare(rapid.IntRange(7, 10).Draw(t, "size"))
		sym, squares := symmetries.Draw(t, "symmetry"), enginetest.Squares(b.Size)
		for _, s := range rapid.SliceOfN(squares, 1, 16).Draw(t, "blocked") {
			b.Blocked.Set(s, true)
			b.Blocked.Set(sym.Apply(s, b.Size), true)
		}
		for _, s := range rapid.SliceOfN(squares, 0, 1).Draw(t, "queens") {
			b.Queens.Set(s, !b.Blocked.Has(s))
		}
		checkLeaders(t, b)
	})
	checkLeaders(t, engine.Board{Size: 13, Queens: engine.Squares{6: 1 << 6}})
	checkLeaders(t, engine.Board{Size: 12, Blocked: engine.Squares{3: 1 << 5}})
	checkLeaders(t, plantedBoards(34, 14).Example(1))
}

// checkLeaders compares each task of b with a listing of its completions.
func checkLeaders(t enginetest.TB, b engine.Board) {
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
