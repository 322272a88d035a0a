package enginetest

import (
	"context"
	"flag"
	"fmt"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
)

// A TB is a test, a benchmark or a *rapid.T, for helpers that serve them all.
type TB interface {
	rapid.TB
	Cleanup(func())
	Context() context.Context
}

// SetCases makes each check in this test draw so many cases in place of rapid's
// 100, or in proportion if -rapid.checks asks for more. The number is global,
// so the test must not be parallel.
func SetCases(t *testing.T, cases int) {
	t.Helper()
	if testing.Short() {
		cases *= 5 // rapid then draws a fifth, but the runs under emulators need them all
	}
	checks := flag.Lookup("rapid.checks").Value
	usual, err := strconv.Atoi(checks.String())
	if err != nil {
		t.Fatal(err)
	}
	set := func(n int) { _ = checks.Set(strconv.Itoa(n)) } // any number is accepted
	set(max(cases, cases*usual/100))
	t.Cleanup(func() { set(usual) })
}

// CheckSizes checks a property on boards of each size from least to most. They
// have up to two queens that do not clash, and up to 2×size blocked squares.
func CheckSizes(t *testing.T, least, most int, property func(*rapid.T, engine.Board)) {
	for size := least; size <= most; size++ {
		t.Run(fmt.Sprint("N=", size), rapid.MakeCheck(func(t *rapid.T) {
			b := engine.Board{Size: size}
			// Left to choose a length, rapid would seldom block many.
			fewest := rapid.IntRange(0, size).Draw(t, "fewest blocked")
			for _, s := range rapid.SliceOfN(Squares(size), fewest, 2*size).Draw(t, "blocked") {
				b.Blocked.Set(s, true)
			}
			for _, s := range rapid.SliceOfN(Squares(size), 0, 2).Draw(t, "queens") {
				if allowed := b.Allowed(); allowed.Has(s) {
					b.Queens.Set(s, true)
				}
			}
			property(t, b)
		}))
	}
}

// Squares generates the squares of a board of that size.
func Squares(size int) *rapid.Generator[engine.Square] {
	line := rapid.IntRange(0, size-1)
	return rapid.Custom(func(t *rapid.T) engine.Square {
		return engine.Square{Row: line.Draw(t, "row"), Col: line.Draw(t, "col")}
	})
}
