//go:build race

package search

const largestBruteForce = 7
