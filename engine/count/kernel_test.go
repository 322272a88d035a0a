package count

import (
	"errors"
	"math/rand/v2"
	"testing"

	"queens/engine"
)

func TestVectorKernelsAgreeWithPortable(t *testing.T) {
	for _, k := range []Kernel{AVX512, AVX2} {
		t.Run(k.String(), func(t *testing.T) {
			step := vectorStep(k)
			if _, err := k.stepFunc(); (step == nil) != errors.Is(err, ErrKernelUnavailable) {
				t.Fatalf("processor has the instructions: %t; choosing the kernel: %v", step != nil, err)
			}
			if step == nil {
				t.Skip("this processor lacks the instructions")
			}
			for seed := range uint64(1000) {
				if !agreesWithPortable(step, seed) {
					t.Fatalf("differs for seed %d", seed)
				}
			}
		})
	}
}

func TestSelfCheckCatchesFaultyKernels(t *testing.T) {
	for name, fault := range map[string]func(below *rowsBelow){
		"no lookahead":   func(below *rowsBelow) { below.free[1] = ^uint32(0) },
		"wrong gap":      func(below *rowsBelow) { below.gap[0]++ },
		"wrong next gap": func(below *rowsBelow) { below.gap[1]++ },
		"16-bit lanes":   func(below *rowsBelow) { below.free[0] &= 0xffff },
	} {
		faulty := func(parents, children *frontier, below *rowsBelow, first int) {
			changed := *below
			fault(&changed)
			stepPortable(parents, children, &changed, first)
		}
		if agreesWithPortable(faulty, 0) {
			t.Errorf("%s went unnoticed", name)
		}
	}
}

// Queens spread over the widest board that fits reach the top bit of a lane,
// and leave gaps between the open rows.
func TestKernelsAtFullWidth(t *testing.T) {
	solution := engine.Placement{0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 17, 23, 25, 29, 24, 30, 27, 31, 26, 28, 15, 18, 9, 7, 16, 11, 20, 6, 13, 22, 19, 21}
	forEachKernel(t, func(t *testing.T, k Kernel) {
		step, err := k.stepFunc()
		if err != nil {
			t.Fatal(err)
		}
		c, random := counter{ctx: t.Context(), step: step}, rand.New(rand.NewPCG(3, 6))
		for range 8 {
			b := solution.Transformed(engine.Symmetry(random.IntN(8))).Board()
			for _, row := range random.Perm(laneBits)[:12] {
				b.Queens[row] = 0
			}
			p, _ := newPosition(&b)
			if got, want := c.countBatched(&p), len(naiveCompletions(b)); got != uint64(want) || want == 0 {
				t.Errorf("%v: %d, want %d", b, got, want)
			}
		}
	})
}
