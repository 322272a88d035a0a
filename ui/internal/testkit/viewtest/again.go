package viewtest

import (
	"testing"
	_ "unsafe" // for go:linkname

	"queens/engine/search"
)

//go:linkname registerAgain queens/engine/search.registerAgain
func registerAgain(a, name search.Algorithm) (undo func())

// ForEachCopy runs a test for each algorithm, which is registered a second time under another name.
func ForEachCopy(t *testing.T, test func(t *testing.T, original, copied search.Algorithm)) {
	for _, a := range search.Algorithms() {
		t.Run(string(a), func(t *testing.T) {
			t.Cleanup(registerAgain(a, "nameless"))
			test(t, a, "nameless")
		})
	}
}
