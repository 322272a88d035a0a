package notation

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestCSPLibBoards(t *testing.T) {
	paths, _ := filepath.Glob(enginetest.Path(t, "blocked/*.param"))
	if len(paths) != 40 {
		t.Fatalf("found %d files, want 40", len(paths))
	}
	for _, path := range paths {
		input := contentOf(t, path)
		var want engine.Board
		if _, err := fmt.Sscanf(input, "letting n = %d", &want.Size); err != nil {
			t.Fatal(err)
		}
		for _, pair := range regexp.MustCompile(`(\d+),(\d+)`).FindAllStringSubmatch(input, -1) {
			row, _ := strconv.Atoi(pair[1])
			col, _ := strconv.Atoi(pair[2])
			want.Blocked[row-1] |= 1 << (col - 1)
		}
		wantBoards(t, input, Options{}, draw(want))
	}
}

// refusals are the errors of the samples that have no boards.
var refusals = map[string]Error{
	"bad-dropped-digit.txt":        {Line: 1, Cause: CauseNoSuchColumn, Got: 7, Want: 8},
	"bad-ragged-grid.txt":          {Line: 3, Cause: CauseRaggedRow, Got: 3, Want: 4},
	"bad-other-piece.fen":          {Line: 1, Cause: CauseOtherPiece, Text: "k"},
	"bad-which-base.txt":           {Line: 1, Cause: CauseWhichBase},
	"bad-letter-for-digit.txt":     {Line: 2, Cause: CauseUnexpected, Text: "S"},
	"bad-undefined-entry.txt":      {Line: 2, Cause: CauseUnexpected, Text: "undefined"},
	"bad-spreadsheet-error.csv":    {Line: 3, Cause: CauseUnexpected, Text: "#N/A"},
	"bad-only-a-count.txt":         {Cause: CauseCount},
	"bad-source-code.txt":          {Cause: CauseSourceCode},
	"bad-control-bytes.txt":        {Cause: CauseNotText},
	"bad-column-past-the-edge.txt": {Line: 10, Cause: CausePastEdge, Got: 7, Want: 6},
	"bad-decimal-entry.txt":        {Line: 2, Cause: CauseUnexpected, Text: "3.5"},
	"bad-only-question-marks.txt":  {Line: 1, Cause: CauseMarksLost},
	"bad-short-row.txt":            {Line: 3, Cause: CauseRaggedRow, Got: 4, Want: 5},
	"bad-undefined.txt":            {Line: 2, Cause: CauseUnexpected, Text: "undefined"},
	"bad-column.txt":               {Line: 2, Cause: CauseNoSuchColumn, Got: 6, Want: 7},
	"sentences.txt":                {Cause: CauseSentences},
	"pairs-in-sentences.txt":       {Cause: CauseSentences},
	"list-one-number-a-line.txt":   {Cause: CauseNumberPerLine},
	"bad-count.txt":                {Cause: CauseCount},
}

// TestSamples reads each folder's files as they are and as Windows saves them. Its expected.tsv gives
// their boards as FEN or as lists, or "error: " and the cause. An "optional: " one may be refused.
func TestSamples(t *testing.T) {
	for _, name := range []string{"own", "boards", "printed", "outputs"} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join("testdata", name)
			table := strings.TrimSpace(contentOf(t, filepath.Join(folder, "expected.tsv")))
			for _, line := range strings.Split(table, "\n")[1:] {
				file, want, _ := strings.Cut(line, "\t")
				for _, input := range asSaved(contentOf(t, filepath.Join(folder, file))) {
					checkSample(t, input, want, refusals[file])
				}
			}
		})
	}
}

func asSaved(input string) []string {
	if !utf8.ValidString(input) {
		return []string{input}
	}
	bare := strings.TrimPrefix(input, "\ufeff")
	withCRLF := strings.ReplaceAll(strings.ReplaceAll(bare, "\r\n", "\n"), "\n", "\r\n")
	return []string{input, withCRLF, "\ufeff" + bare, inUTF16("\ufeff"+withCRLF, false)}
}

func checkSample(t *testing.T, input, want string, refusal Error) {
	t.Helper()
	want, isOptional := strings.CutPrefix(want, "optional: ")
	switch _, _, err := readAll(input, Options{}); {
	case strings.HasPrefix(want, "error:"):
		wantError(t, input, Options{}, refusal)
	case isOptional && err != nil:
	case strings.Contains(want, "/"):
		wantBoards(t, input, Options{}, regexp.MustCompile(`\d+`).ReplaceAllStringFunc(want, func(run string) string {
			length, _ := strconv.Atoi(run)
			return strings.Repeat(".", length)
		}))
	default:
		wantBoards(t, input, Options{}, drawLists(strings.Split(want, " | "))...)
	}
}

// drawLists shows lists that count from 1 as draw does.
func drawLists(lists []string) (drawn []string) {
	for _, list := range lists {
		var p engine.Placement
		for _, field := range strings.Fields(list) {
			col, _ := strconv.Atoi(field)
			p = append(p, engine.Column(col-1))
		}
		drawn = append(drawn, draw(p.Board()))
	}
	return drawn
}

// FuzzRead checks that any input gives sound boards or a typed error, and that
// what was read can be written and read again.
func FuzzRead(f *testing.F) {
	for _, form := range formsOfFour {
		f.Add(form, uint8(0), uint8(0), "")
	}
	f.Add("#.\n.#", uint8(0), uint8(0), "#")
	f.Fuzz(func(t *testing.T, input string, size, base uint8, queen string) {
		entries, _, err := readAll(input, Options{Size: int(size), Base: Base(base % 3), Queen: queen})
		if _, isTyped := errors.AsType[*Error](err); err != nil && !isTyped || err == nil && len(entries) == 0 {
			t.Fatalf("%d boards and the error %v", len(entries), err)
		}
		for _, entry := range entries[:min(len(entries), 4)] {
			if entry.Line < 1 || entry.Size() < 1 {
				t.Fatalf("a board of size %d on line %d", entry.Size(), entry.Line)
			}
			if board, ok := entry.Board(); ok {
				for _, format := range Formats() {
					checkRoundTrip(t, format, []engine.Board{board})
				}
			}
		}
	})
}
