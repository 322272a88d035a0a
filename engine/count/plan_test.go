package count

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

func mustPlan(t enginetest.TB, b engine.Board, unique bool) *plan {
	t.Helper()
	p, err := newPlan(t.Context(), &b, unique)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Checkpoints and parts name tasks by number. If this test fails, those made by
// earlier releases would add up wrongly: raise checkpointVersion.
func TestTaskOrderIsPinned(t *testing.T) {
	for _, c := range []struct {
		board engine.Board
		want  string
	}{
		{bare(5), "1 tasks, 269ce13a7af93c0c"},
		{bare(8), "78 tasks, 563120151b8af0fa"},
		{bare(17), "4319 tasks, d2044f92acb3fac1"},
		{bare(22), "119680 tasks, 398c0600ec7e8626"},
		{bare(27), "10119806976 tasks, 8ee038ed4c5f358d"},
		{
			engine.Board{Size: 16, Queens: engine.Squares{3: 1 << 5}, Blocked: engine.Squares{9: 0xf0}},
			"261 tasks, fc71436396477d95",
		},
		{engine.Board{Size: 40, Queens: engine.Squares{1}}, "16391 tasks, 3a307de61de95069"},
	} {
		p, digest := mustPlan(t, c.board, false), sha256.New()
		for number := range min(p.tasks, 5000) {
			var start position
			s, alive := p.task(number, &start)
			fmt.Fprint(digest, s.moves, s.weight, alive)
			for rows := start.openRows; alive && rows != 0; rows &= rows - 1 {
				fmt.Fprint(digest, start.free[lowest(rows)], ",")
			}
		}
		if got := fmt.Sprintf("%d tasks, %.8x", p.tasks, digest.Sum(nil)); got != c.want {
			t.Errorf("size %d: %q, want %q", c.board.Size, got, c.want)
		}
	}
}

// Only sizes that take hours are sliced, so this slices a small one by force.
func TestSlicesAddUp(t *testing.T) {
	const size = 11
	for unique, want := range map[bool]uint64{false: enginetest.Totals[size], true: enginetest.Distinct[size]} {
		p, c := mustPlan(t, bare(size), unique), counter{ctx: t.Context(), kernel: fastestKernel()}
		p.slice(2)
		var total uint64
		for number := range p.tasks {
			total += p.count(&c, number)
		}
		if total != want {
			t.Errorf("unique %t: %d, want %d", unique, total, want)
		}
	}
}

func TestPartsAddUp(t *testing.T) {
	oneQueen := engine.Board{Size: 14, Queens: engine.Squares{4: 1 << 2}}
	for _, c := range []struct {
		job  Job
		want uint64
	}{
		{Job{Board: bare(1)}, 1},
		{Job{Board: bare(3)}, 0},
		{Job{Board: bare(13)}, enginetest.Totals[13]},
		{Job{Board: bare(13), Unique: true}, enginetest.Distinct[13]},
		{Job{Board: oneQueen}, uint64(len(collect(Solutions(t.Context(), oneQueen, 0))))},
	} {
		for _, parts := range []int{1, 7, 100} {
			var total uint64
			for part := range parts {
				c.job.Part, c.job.Parts = part+1, parts
				total += mustRun(t, c.job)
			}
			if total != c.want {
				size := c.job.Board.Size
				t.Errorf("size %d, unique %t, %d parts: %d, want %d", size, c.job.Unique, parts, total, c.want)
			}
		}
	}
}

// The estimate of the time left, and the balance of the parts, rest on this.
func TestPartsHoldEqualWork(t *testing.T) {
	const parts = 7
	p := mustPlan(t, bare(14), false)
	var states [parts]int
	total := 0
	for part := range parts {
		c := counter{ctx: t.Context(), kernel: fastestKernel()}
		c.kernel.step = func(parents, children *frontier, ahead *outlook, first int) {
			states[part] += parents.len - first
			fastestKernel().step(parents, children, ahead, first)
		}
		for number, end := p.share(part+1, parts); number < end; number++ {
			p.count(&c, number)
		}
		total += states[part]
	}
	for _, searched := range states {
		if share := float64(searched) * parts / float64(total); share < 0.9 || share > 1.1 {
			t.Fatalf("states searched by each part: %v", states)
		}
	}
}
