package count

import (
	"errors"
	"fmt"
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
	switch k {
	case Auto:
		return fastestStep(), nil
	case Portable:
		return stepPortable, nil
	}
	return nil, fmt.Errorf("%v: %w", k, ErrKernelUnavailable)
}

func fastestStep() stepFunc { return stepPortable }
