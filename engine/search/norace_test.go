//go:build !race

package search

// The 16,777,216 boards of N=8 take too long under the race detector.
const largestBruteForce = 8
