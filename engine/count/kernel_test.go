package count

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

func TestVectorKernelsAgreeWithModel(t *testing.T) {
	for _, k := range []Kernel{AVX512, AVX2, NEON} {
		t.Run(k.String(), func(t *testing.T) {
			step := vectorStep(k)
			if _, err := k.stepper(); (step == nil) != errors.Is(err, ErrKernelUnavailable) {
				t.Fatalf("processor has the instructions: %t; choosing the kernel: %v", step != nil, err)
			}
			if step == nil {
				t.Skip("this processor lacks the instructions")
			}
			for seed := range uint64(200) {
				if !agreesWithModel(step, seed) {
					t.Fatalf("differs for seed %d", seed)
				}
			}
		})
	}
}

func TestSelfCheckCatchesFaultyKernels(t *testing.T) {
	for name, fault := range map[string]func(ahead *outlook){
		"last row unseen":  func(ahead *outlook) { ahead.len = max(0, ahead.len-1) },
		"only plain rows":  func(ahead *outlook) { ahead.len = ahead.plain },
		"last plain wrong": func(ahead *outlook) { ahead.later[mostPlain-1].rising++ },
		"wrong diagonal":   func(ahead *outlook) { ahead.own.falling++ },
		"no slide":         func(ahead *outlook) { ahead.slide = 0 },
		"no lift":          func(ahead *outlook) { ahead.lift = 0 },
		"16-bit lanes":     func(ahead *outlook) { ahead.next.free &= 0xffff },
		"nothing beyond": func(ahead *outlook) {
			for i := range ahead.later {
				ahead.later[i].beyond = 0
			}
		},
	} {
		faulty := func(parents, children *frontier, ahead *outlook, first int) {
			changed := *ahead
			fault(&changed)
			stepModel(parents, children, &changed, first)
		}
		if agreesWithModel(faulty, 0) {
			t.Errorf("%s went unnoticed", name)
		}
	}
}

// The model counts nothing in the product, so it is tested here, on any
// processor. The sizes give windows from the whole board down to three rows.
func TestModelAgainstPlainSearch(t *testing.T) {
	enginetest.SetCases(t, 20)
	c := counter{ctx: t.Context(), kernel: stepper{step: stepModel}}
	rapid.Check(t, func(t *rapid.T) {
		for _, size := range []int{12, 16, 18, 22, 24, 28, 30} {
			b := plantedBoards(size, 12).Draw(t, "board")
			p, _ := newPosition(&b)
			if got, want := c.count(&p), countPlainly(t.Context(), &p, math.MaxUint64); got != want || want == 0 {
				t.Fatalf("%v: %d, want %d", b, got, want)
			}
		}
	})
}

// Whatever a kernel does with plain rows, it must leave what the model leaves,
// also after the full batches of a real count.
func TestVectorKernelsFollowModelThroughACount(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k Kernel) {
		step := vectorStep(k)
		if step == nil {
			t.Skip("it has no assembly")
		}
		var want [2]frontier
		checked := func(parents, children *frontier, ahead *outlook, first int) {
			want[0], want[1] = *parents, *children
			stepModel(&want[0], &want[1], ahead, first)
			step(parents, children, ahead, first)
			if !parents.equal(&want[0]) || !children.equal(&want[1]) {
				t.Fatalf("differs for %+v", ahead)
			}
		}
		// Queens in the middle rows of 20 leave a window that has to slide.
		middle := engine.Squares{6: 1 << 13, 1 << 3, 1 << 9, 1 << 15, 1 << 5, 1 << 11, 1 << 1, 1 << 7}
		b := engine.Board{Size: 20, Queens: middle}
		p, _ := newPosition(&b)
		c := counter{ctx: t.Context(), kernel: stepper{step: checked}}
		if c.count(&p) == 0 {
			t.Error("no solution")
		}
	})
}

// Queens spread over the widest board that fits reach the top bit of a lane,
// and leave gaps between the open rows.
func TestKernelsAtFullWidth(t *testing.T) {
	enginetest.SetCases(t, 8)
	solution := engine.Placement{
		0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 17, 23, 25, 29, 24, 30,
		27, 31, 26, 28, 15, 18, 9, 7, 16, 11, 20, 6, 13, 22, 19, 21,
	}
	forEachKernel(t, func(t *testing.T, k Kernel) {
		kernel, err := k.stepper()
		if err != nil {
			t.Fatal(err)
		}
		c := counter{ctx: t.Context(), kernel: kernel}
		rapid.Check(t, func(t *rapid.T) {
			b := solution.Transformed(symmetries.Draw(t, "symmetry")).Board()
			for _, queen := range rapid.Permutation(slices.Collect(b.Queens.All())).Draw(t, "queens")[:12] {
				b.Queens.Set(queen, false)
			}
			p, _ := newPosition(&b)
			if got, want := c.countBatched(&p), len(naiveCompletions(b)); got != uint64(want) || want == 0 {
				t.Errorf("%v: %d, want %d", b, got, want)
			}
		})
	})
}
