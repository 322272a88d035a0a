package count

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// A Kernel is a version of the counter's innermost loop. All give the same counts.
type Kernel uint8

// The kernels.
const (
	Auto     Kernel = iota // the fastest that this processor can run
	AVX512                 // 16 states at a time
	AVX2                   // 8 states at a time
	Portable               // plain Go, for any processor
	NEON                   // 4 states at a time, on 64-bit Arm
)

// ErrKernelUnavailable means that this processor cannot run the job's kernel.
var ErrKernelUnavailable = errors.New("kernel not available on this processor")

var kernelNames = [...]string{Auto: "auto", AVX512: "avx512", AVX2: "avx2", Portable: "portable", NEON: "neon"}

// String returns the kernel's name on the command line.
func (k Kernel) String() string {
	if int(k) >= len(kernelNames) {
		return fmt.Sprintf("Kernel(%d)", uint8(k))
	}
	return kernelNames[k]
}

func (k Kernel) stepper() (stepper, error) {
	if kernel, usable := usableKernels()[k]; usable {
		return kernel, nil
	}
	return stepper{}, fmt.Errorf("%v: %w", k, ErrKernelUnavailable)
}

func fastestKernel() stepper { return usableKernels()[Auto] }

// usableKernels returns the kernels that this processor has and runs correctly.
var usableKernels = sync.OnceValue(func() map[Kernel]stepper {
	kernels := map[Kernel]stepper{Auto: portable, Portable: portable}
	for _, k := range []Kernel{NEON, AVX2, AVX512} { // the narrower first
		if step := vectorStep(k); step != nil && agreesWithModel(step, 0) {
			kernels[k] = stepper{step: step}
			kernels[Auto] = kernels[k]
		}
	}
	return kernels
})

// agreesWithModel runs step on a few batches of random states, and compares
// every mask with stepModel's. Tests can reach only the kernels of the
// machine they run on, and a wrong count looks like a right one, so each
// assembly kernel is tried like this before its first use. It takes well
// under a millisecond.
func agreesWithModel(step stepFunc, seed uint64) bool {
	random := rand.New(rand.NewPCG(seed, 0))
	var want, got [2]frontier // parents and children
	for plain := range mostPlain + 1 {
		ahead := randomOutlook(random, plain)
		first := random.IntN(maxLanes)
		for i := range first + 1 + random.IntN(4*maxLanes) {
			want[0].cols[i] = randomMask(random, 1+random.IntN(3))
			want[0].rising[i], want[0].falling[i] = randomMask(random, 2), randomMask(random, 2)
			want[0].untried[i] = randomMask(random, 5) | 1<<random.IntN(laneBits)
			want[0].len = i + 1
		}
		want[1].len = random.IntN(maxLanes)
		want[0].pad()
		got = want
		stepModel(&want[0], &want[1], &ahead, first)
		step(&got[0], &got[1], &ahead, first)
		if !got[0].equal(&want[0]) || !got[1].equal(&want[1]) {
			return false
		}
	}
	return true
}

// randomOutlook returns an outlook with so many plain rows, and up to two others.
func randomOutlook(random *rand.Rand, plain int) outlook {
	view := func() rowView {
		return rowView{rising: random.Uint64N(16), falling: random.Uint64N(16), free: ^randomMask(random, 2)}
	}
	ahead := outlook{own: view(), next: view(), plain: plain, len: plain + random.IntN(3)}
	if plain%2 == 1 { // a window that stays put may have code of its own
		ahead.slide, ahead.lift = random.Uint64N(4), random.Uint64N(4)
	}
	for i := range ahead.len {
		ahead.later[i] = view()
		if i < plain {
			ahead.later[i].free = math.MaxUint32
		} else if random.IntN(2) == 0 {
			ahead.later[i].falling, ahead.later[i].beyond = 0, 1+random.Uint64N(16)
		}
	}
	return ahead
}

// randomMask returns a mask in which about one bit in 2^thinning is set.
func randomMask(random *rand.Rand, thinning int) uint32 {
	mask := random.Uint32()
	for range thinning - 1 {
		mask &= random.Uint32()
	}
	return mask
}

func (f *frontier) equal(g *frontier) bool {
	n := g.len
	return f.len == n && slices.Equal(f.cols[:n], g.cols[:n]) && slices.Equal(f.untried[:n], g.untried[:n]) &&
		slices.Equal(f.rising[:n], g.rising[:n]) && slices.Equal(f.falling[:n], g.falling[:n])
}
