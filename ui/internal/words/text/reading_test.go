package text

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/judge"
	"queens/engine/notation"
)

func TestEveryCauseHasAText(t *testing.T) {
	source, err := os.ReadFile("../../../../engine/notation/errors.go")
	causes := regexp.MustCompile(`Cause = "(.*?)"`).FindAllSubmatch(source, -1)
	if err != nil || len(causes) == 0 {
		t.Fatalf("found no causes (error %v)", err)
	}
	for _, language := range []Language{English, Chinese} {
		for _, cause := range causes {
			failure := &notation.Error{Cause: notation.Cause(cause[1]), Got: 3, Want: 4, Text: "k"}
			got := Catalog{Language: language}.Error(failure)
			isKey := strings.HasPrefix(got, "read.") || strings.HasPrefix(got, "write.")
			if got == "" || strings.Contains(got, "{") || isKey {
				t.Errorf("%s in %s: %q", cause[1], language, got)
			}
		}
	}
}

func TestReadingSentences(t *testing.T) {
	en, zh := Catalog{Language: English}, Catalog{Language: Chinese}
	chess := Catalog{Language: English, ChessNames: true}
	dropped := &notation.Error{Line: 1234, Cause: notation.CauseNoSuchColumn, Got: 8, Want: 7}
	pastEdge := &notation.Error{Cause: notation.CauseRaggedRow, Got: 7, Want: 6, Text: "Q"}
	tooLong := &notation.Error{Cause: notation.CauseInputTooLong, Want: 256 << 20}
	twoInRow := &notation.Error{Cause: notation.CauseCannotHoldRow, Format: notation.List, Instead: notation.Grid}
	diagonal := engine.Conflict{Second: engine.Square{Row: 1, Col: 1}}
	clash := judge.Verdict{Kind: judge.Clash, Size: 4, Conflict: diagonal}
	incomplete := judge.Verdict{Kind: judge.Incomplete, Size: 8, Lacking: 1, EmptyRow: 2}
	summary := judge.Summary{Boards: 93, Solutions: 90, Repeats: 1, Clashes: 2, Compared: true, Total: 92, Missing: 2}
	for _, test := range [][2]string{
		{en.Error(fmt.Errorf("paste: %w", dropped)), "line 1234: 7 entries, but one is column 8"},
		{zh.Error(dropped), "第 1234 行：共 7 项，但其中一项是第 8 列"},
		{en.Error(&notation.Error{Cause: notation.CauseOtherPiece, Text: "K"}), "a king is not a queen"},
		{en.Error(tooLong), "the input is over the limit of 256 MB"},
		{en.Error(pastEdge), "the queen is in column 7 of 6; look at the bound of the column loop"},
		{en.Error(twoInRow), "list cannot hold two queens in a row; use grid"},
		{zh.Error(&fs.PathError{Op: "open", Path: "a.txt", Err: fs.ErrPermission}), "a.txt：没有权限"},
		{en.Error(errors.New("something else")), "something else"},
		{en.Choice(notation.Choice{Kind: notation.ChoseSize, Size: 6}), "The squares were put on a board of size 6."},
		{en.Verdict(clash), "Not a solution: the queens at row 1, column 1 and row 2, column 2 share a diagonal."},
		{chess.Verdict(clash), "Not a solution: the queens at a4 and b3 share a diagonal."},
		{en.Verdict(incomplete), "Not a solution: 1 queen is missing, in row 3."},
		{en.Summary(summary), "93 boards: 90 solutions, 1 repeat, 2 with a clash. Missing solutions: 2 of 92."},
		{zh.Summary(summary), "共 93 个棋盘：90 个解、1 个重复、2 个有冲突。全部 92 个解中遗漏了 2 个。"},
		{en.Summary(judge.Summary{Boards: 1, Solutions: 1}), "1 board: 1 solution."},
	} {
		if got, want := test[0], test[1]; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
