package cli

import (
	"path/filepath"
	"regexp"
	"testing"
)

// A ruling is what check must make of a sample: the output matches says, and not neverSays.
type ruling struct {
	file, flags     string
	status          int
	says, neverSays string
}

func wantRulings(t *testing.T, folder string, rulings []ruling) {
	t.Helper()
	for _, want := range rulings {
		got := invoke(t, "", "check "+want.flags, filepath.Join(folder, want.file+".txt"))
		says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(got.stdout + got.stderr) }
		if got.status != want.status || !says(want.says) || says(want.neverSays) {
			t.Errorf("%+v: got %+v", want, got)
		}
	}
}

func TestSampleTraces(t *testing.T) {
	const sound, advice, given = "is sound and complete", "Look", "|given queens"
	wantRulings(t, "testdata/traces", []ruling{
		{"right-first-solution-only", "--trace", statusNo, "Every step is right, and the search stops", advice + given},
		{"right-first-solution-only", "--trace --any", statusDone, "Every step is right", advice + given},
		{"right-brute-force-no-remove", "--trace", statusDone, sound, advice},
		{"right-permutations-with-try", "--trace", statusDone, sound, advice},
		{"right-mirror-by-columns", "--trace", statusDone, sound, advice},
		{"wrong-queen-never-lifted", "--trace", statusNo, "the undo step", "safety test" + given},
		{"wrong-return-inside-safety-loop", "--trace", statusNo, "a return inside the safety", "abs" + given},
		{"wrong-return-inside-safety-loop", "--trace --any", statusNo, "^Line 3:", sound},
		{"wrong-mark-not-undone", "--trace", statusNo, "the mark of .* is not undone", "a break" + given},
		{"wrong-abs-merges-diagonals", "--trace", statusNo, "(?s)^Line 4:.*too strict", "bound" + given},
		{"wrong-bound-hides-the-size", "--trace", statusBadInput, "give -n", "sound"},
		{"wrong-bound-hides-the-size", "--trace -n 4", statusNo, "the highest number", "sound"},
		{"wrong-resumes-at-same-column", "--trace", statusNo, "(?s)^Line 7:.*resumes", "base case" + given},
		{"boards-column-past-the-edge", "--explain", statusNo, "Cause off-the-board", "repeat|missing,|incomplete"},
	})
}

func TestSampleOutputsOfSearches(t *testing.T) {
	const solved, blame = "local search.*Last board: A solution", "Cause|Missing"
	wantRulings(t, "../../engine/notation/testdata/outputs", []ruling{
		{"search-moves", "--explain", statusNo, solved, blame},
		{"search-moves", "--explain --any", statusDone, solved, blame},
		{"search-swaps", "--explain", statusNo, solved, blame},
		{"search-swaps", "--any", statusDone, solved, blame},
		{"search-stuck", "--explain --any", statusNo, "local search.*Last board: Not a solution", blame},
		{"first-few-then-total", "--explain", statusDone, "3 solutions", "Cause"},
		{"bad-column-past-the-edge", "--explain", statusBadInput, "line 10", "Board"},
	})
}
