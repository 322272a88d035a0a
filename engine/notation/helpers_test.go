package notation

import (
	"context"
	"errors"
	"strings"
	"testing"

	"queens/engine"
)

// Boards as draw shows them. None is symmetric, so a flip would be seen.
const (
	four      = ".Q../...Q/Q.../..Q."
	otherFour = "..Q./Q.../...Q/.Q.."
	eight     = "Q......./....Q.../.......Q/.....Q../..Q...../......Q./.Q....../...Q...."
	nauck     = "......../......../......../...Q..../.Q....../......../......../........"
)

// draw shows a board without the help of the Writer.
func draw(b engine.Board) string {
	rows := make([]string, b.Size)
	for row := range rows {
		for col := range b.Size {
			switch square := (engine.Square{Row: row, Col: col}); {
			case b.Queens.Has(square):
				rows[row] += "Q"
			case b.Blocked.Has(square):
				rows[row] += "#"
			default:
				rows[row] += "."
			}
		}
	}
	return strings.Join(rows, "/")
}

func readAll(input string, opts Options) (entries []Entry, choices []Choice, err error) {
	report, err := Read(context.Background(), strings.NewReader(input), opts, func(entry Entry) error {
		entries = append(entries, entry)
		return nil
	})
	return entries, report.Choices, err
}

func drawAll(entries []Entry) string {
	var drawn []string
	for _, entry := range entries {
		board, _ := entry.Board()
		drawn = append(drawn, draw(board))
	}
	return strings.Join(drawn, " ")
}

func wantBoards(t *testing.T, input string, opts Options, boards ...string) []Choice {
	t.Helper()
	entries, choices, err := readAll(input, opts)
	if got, want := drawAll(entries), strings.Join(boards, " "); err != nil || got != want {
		t.Errorf("%q\n got %s (error %v)\nwant %s", input, got, err, want)
	}
	return choices
}

func wantError(t *testing.T, input string, opts Options, want Error) {
	t.Helper()
	_, _, err := readAll(input, opts)
	if got, ok := errors.AsType[*Error](err); !ok || *got != want {
		t.Errorf("%.200q\n got %#v\nwant %#v", input, err, want)
	}
}
