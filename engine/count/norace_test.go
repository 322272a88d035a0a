//go:build !race

package count

const largestPortable = 16
