package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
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
	const solved, blame = "(?i)last board:? (is )?a solution", "Cause"
	wantRulings(t, "../../engine/notation/testdata/outputs", []ruling{
		{"search-moves", "--explain", statusNo, solved, blame},
		{"search-moves", "--explain --any", statusDone, solved, blame},
		{"search-swaps", "--explain", statusNo, solved, blame},
		{"search-swaps", "--any", statusDone, solved, blame},
		{"search-stuck", "--explain --any", statusNo, "Last board: Not a solution", blame},
		{"first-few-then-total", "--explain", statusDone, "3 solutions", "Cause"},
		{"bad-column-past-the-edge", "--explain", statusBadInput, "line 10", "Board"},
	})
}

// TestGradedSamples runs each line of expected.tsv: a file, the arguments, the statuses
// that are right and, for convert, the boards.
func TestGradedSamples(t *testing.T) {
	table, err := os.ReadFile("testdata/graded/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		file, arguments, statuses, truth := fields[0], fields[1], fields[2], fields[3]
		got := invoke(t, "", arguments, filepath.Join("testdata/graded", file))
		boards := strings.ReplaceAll(strings.TrimSpace(got.stdout), "\n", " | ")
		isMisread := strings.HasPrefix(arguments, "convert") && got.status == statusDone && boards != truth
		if !strings.Contains(statuses, strconv.Itoa(got.status)) || isMisread {
			t.Errorf("%s: got %+v", line, got)
		}
	}
	wantRulings(t, "testdata/graded", []ruling{
		{"cut-last-line", "--explain", statusBadInput, "line 3: .*breaks off", "Cause"},
		{"empty-board-first", "--all", statusDone, "empty board on line 2", "Missing"},
		{"few-of-a-large-size", "", statusNo, "2,279,181 of 2,279,184", "Missing:"},
		{"one-odd-size", "", statusNo, "Size 8: .* 89 of 92", "Missing:"},
		{"one-of-each-pattern", "--explain", statusDone, "one solution of each pattern", "Missing|Cause"},
		{"local-search-repeats-answer", "--explain", statusNo, "--any gives status 0", "Cause"},
		{"node-more-items", "--explain", statusBadInput, "252 more items", "Cause"},
		{"none-at-3", "-n 3 --all", statusDone, "size 3 has no solution", "queens:"},
		{"none-at-3", "-n 3 --any", statusDone, "size 3 has no solution", "queens:"},
		{"none-at-3", "-n 4", statusBadInput, "no board found", "has no solution"},
		{"trailing-tab", "", statusDone, `2 lines with digits or marks .* line 1, "Layout 1"`, "Missing"},
		{"trace-false-solution", "--trace", statusNo, "Line 13: .*other queens", "sound"},
	})
}
