package count

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
)

// A Kernel is a version of the counter's innermost loop. All give the same counts.
type Kernel uint8

// The kernels, the faster before the slower.
const (
	Auto     Kernel = iota // the fastest that this processor can run
	AVX512                 // 16 states at a time
	AVX2                   // 8 states at a time
	Portable               // plain Go, for any processor
)

// ErrKernelUnavailable means that this processor cannot run the job's kernel.
var ErrKernelUnavailable = errors.New("kernel not available on this processor")

var kernelNames = [...]string{Auto: "auto", AVX512: "avx512", AVX2: "avx2", Portable: "portable"}

// String returns the kernel's name on the command line.
func (k Kernel) String() string {
	if int(k) >= len(kernelNames) {
		return fmt.Sprintf("Kernel(%d)", uint8(k))
	}
	return kernelNames[k]
}

func (k Kernel) stepFunc() (stepFunc, error) {
	if step := usableSteps()[k]; step != nil {
		return step, nil
	}
	return nil, fmt.Errorf("%v: %w", k, ErrKernelUnavailable)
}

func fastestStep() stepFunc { return usableSteps()[Auto] }

// usableSteps returns the kernels that this processor has and runs correctly.
var usableSteps = sync.OnceValue(func() map[Kernel]stepFunc {
	steps := map[Kernel]stepFunc{Auto: stepPortable, Portable: stepPortable}
	for _, k := range []Kernel{AVX2, AVX512} {
		if step := vectorStep(k); step != nil && agreesWithPortable(step, 0) {
			steps[Auto], steps[k] = step, step
		}
	}
	return steps
})

// agreesWithPortable runs step on a few batches of random states, and compares
// every mask with stepPortable's. Tests can reach only the kernels of the
// machine they run on, and a wrong count looks like a right one, so each
// assembly kernel is tried like this before its first use. It takes some
// tens of microseconds.
func agreesWithPortable(step stepFunc, seed uint64) bool {
	random := rand.New(rand.NewPCG(seed, 0))
	mask := func(thinning int) uint32 { // about one bit in 2^thinning is set
		mask := ^uint32(0)
		for range thinning {
			mask &= random.Uint32()
		}
		return mask
	}
	var want, got [2]frontier // parents and children
	for _, parents := range []int{1 + random.IntN(batchSize), batchSize + random.IntN(batchSize)} {
		for i := range parents {
			want[0].cols[i], want[0].rising[i], want[0].falling[i] = mask(1), mask(2), mask(2)
			want[0].untried[i] = mask(5) | 1<<random.IntN(laneBits)
		}
		want[0].len, want[1].len = parents, random.IntN(batchSize)
		want[0].pad()
		got = want
		var below rowsBelow
		for i := range lookahead {
			below.free[i], below.gap[i] = mask(2), random.Uint32N(4)
		}
		first := max(0, parents-batchSize)
		stepPortable(&want[0], &want[1], &below, first)
		step(&got[0], &got[1], &below, first)
		if !got[0].equal(&want[0]) || !got[1].equal(&want[1]) {
			return false
		}
	}
	return true
}

func (f *frontier) equal(g *frontier) bool {
	n := g.len
	return f.len == n && slices.Equal(f.cols[:n], g.cols[:n]) && slices.Equal(f.untried[:n], g.untried[:n]) &&
		slices.Equal(f.rising[:n], g.rising[:n]) && slices.Equal(f.falling[:n], g.falling[:n])
}
