//go:build !amd64

package count

// vectorStep returns nil: the assembly kernels are for amd64 only.
func vectorStep(Kernel) stepFunc { return nil }
