// Package enginetest gives tests random boards, and answers that owe nothing to
// the engine: published figures, and a solver too plain to be wrong.
package enginetest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"queens/engine"
)

// Totals holds the number of solutions for each size (OEIS A000170).
var Totals = []uint64{1: 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104}

// Distinct holds the number of symmetry classes for each size (OEIS A002562).
var Distinct = []uint64{1: 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939}

// Path returns the path of a file in the folder of published answers that
// QUEENS_REFERENCE names, and skips the test when that is unset.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv("QUEENS_REFERENCE")
	if folder == "" {
		tb.Skip("QUEENS_REFERENCE is not set")
	}
	return filepath.Join(folder, name)
}

// Completions lists the solutions that keep the board's queens and avoid its
// blocked squares, in ascending order. It uses none of the engine's rules.
func Completions(b engine.Board) []engine.Placement {
	var found []engine.Placement
	var extend func(p engine.Placement)
	extend = func(p engine.Placement) {
		row := len(p)
		if row == b.Size {
			found = append(found, slices.Clone(p))
			return
		}
		for col := range b.Size {
			fits := b.Blocked[row]>>col&1 == 0 && (b.Queens[row] == 0 || b.Queens[row] == 1<<col)
			for r, c := range p {
				fits = fits && int(c) != col && r+int(c) != row+col && r-int(c) != row-col
			}
			if fits {
				extend(append(p, engine.Column(col)))
			}
		}
	}
	extend(nil)
	return found
}
