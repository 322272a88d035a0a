package notation

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestOwnSamples(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(contentOf(t, "testdata/expected.tsv")), "\n")[1:] {
		name, want, _ := strings.Cut(line, "\t")
		input := contentOf(t, filepath.Join("testdata", name))
		if cause, isError := strings.CutPrefix(want, "error: "); !isError {
			wantBoards(t, input, Options{}, drawLists(strings.Split(want, " | "))...)
		} else if _, _, err := readAll(input, Options{}); err == nil || err.Error() != cause {
			t.Errorf("%s: error %v, want %s", name, err, cause)
		}
	}
}
