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
	"queens/engine/internal/published"
)

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// TestSampleBoards reads the folder that QUEENS_BOARDS names. Its expected.tsv
// gives each file's boards as FEN, or "error: " and the cause.
func TestSampleBoards(t *testing.T) {
	folder := os.Getenv("QUEENS_BOARDS")
	if folder == "" {
		t.Skip("QUEENS_BOARDS is not set")
	}
	failures := map[string]Error{
		"bad-dropped-digit.txt": {Line: 1, Cause: CauseNoSuchColumn, Got: 8, Want: 7},
		"bad-ragged-grid.txt":   {Line: 3, Cause: CauseRaggedRow, Got: 3, Want: 4},
		"bad-other-piece.fen":   {Line: 1, Cause: CauseOtherPiece, Text: "k"},
		"bad-which-base.txt":    {Line: 1, Cause: CauseWhichBase},
	}
	for _, line := range strings.Split(strings.TrimSpace(contentOf(t, filepath.Join(folder, "expected.tsv"))), "\n")[1:] {
		name, want, _ := strings.Cut(line, "\t")
		input := contentOf(t, filepath.Join(folder, name))
		if strings.HasPrefix(want, "error:") {
			wantError(t, input, Options{}, failures[name])
			continue
		}
		wantBoards(t, input, Options{}, regexp.MustCompile(`\d+`).ReplaceAllStringFunc(want, func(run string) string {
			length, _ := strconv.Atoi(run)
			return strings.Repeat(".", length)
		}))
	}
}

func TestCSPLibBoards(t *testing.T) {
	paths, _ := filepath.Glob(published.Path(t, "blocked/*.param"))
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

// TestPrintedSamples reads the folder that QUEENS_PRINTED names, as it is and as
// Windows saves it. Its expected.tsv gives each file's boards as lists.
func TestPrintedSamples(t *testing.T) {
	folder := os.Getenv("QUEENS_PRINTED")
	if folder == "" {
		t.Skip("QUEENS_PRINTED is not set")
	}
	failures := map[string]Error{
		"bad-letter-for-digit.txt":  {Line: 2, Cause: CauseUnexpected, Text: "S"},
		"bad-undefined-entry.txt":   {Line: 2, Cause: CauseUnexpected, Text: "undefined"},
		"bad-spreadsheet-error.csv": {Line: 3, Cause: CauseUnexpected, Text: "#N/A"},
		"bad-only-a-count.txt":      {Cause: CauseNoBoard, Seems: Count},
		"bad-source-code.txt":       {Cause: CauseNoBoard, Seems: SourceCode},
		"bad-control-bytes.txt":     {Cause: CauseNotText},
	}
	for _, line := range strings.Split(strings.TrimSpace(contentOf(t, filepath.Join(folder, "expected.tsv"))), "\n")[1:] {
		name, want, _ := strings.Cut(line, "\t")
		input := contentOf(t, filepath.Join(folder, name))
		saved := []string{input, strings.ReplaceAll(input, "\n", "\r\n")}
		if utf8.ValidString(input) {
			saved = append(saved, "\ufeff"+input, inUTF16("\ufeff"+saved[1], false))
		}
		for _, input := range saved {
			if strings.HasPrefix(want, "error:") {
				wantError(t, input, Options{}, failures[name])
			} else {
				wantBoards(t, input, Options{}, drawLists(strings.Split(want, " | "))...)
			}
		}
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
		f.Add(form, uint8(0), uint8(0))
	}
	f.Fuzz(func(t *testing.T, input string, size, base uint8) {
		entries, _, err := readAll(input, Options{Size: int(size), Base: Base(base % 3)})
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
