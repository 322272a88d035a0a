//go:build race

package count

// The race detector slows the portable kernel twentyfold, and not the assembly.
const largestPortable = 13
