//go:build !amd64 && !arm64

package count

// vectorStep returns nil: there is no assembly kernel for this architecture.
func vectorStep(Kernel) stepFunc { return nil }
