package published

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
)

// CheckSizes checks a property on boards of each size from least to most. They
// have up to two queens that do not clash, and up to 2×size blocked squares.
func CheckSizes(t *testing.T, least, most int, property func(*rapid.T, engine.Board)) {
	for size := least; size <= most; size++ {
		t.Run(fmt.Sprint("N=", size), rapid.MakeCheck(func(t *rapid.T) {
			b := engine.Board{Size: size}
			for _, s := range rapid.SliceOfN(Squares(size), 0, 2*size).Draw(t, "blocked") {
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
