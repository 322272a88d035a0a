package narrate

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
	"queens/ui/internal/words/text"
)

func TestEveryCauseHasAText(t *testing.T) {
	source, err := os.ReadFile("../../../../engine/notation/errors.go")
	causes := regexp.MustCompile(`Cause = "(.*?)"`).FindAllSubmatch(source, -1)
	if err != nil || len(causes) == 0 {
		t.Fatalf("found no causes (error %v)", err)
	}
	for _, language := range []text.Language{text.English, text.Chinese} {
		for _, cause := range causes {
			failure := &notation.Error{Cause: notation.Cause(cause[1]), Got: 3, Want: 4, Text: "k"}
			got := Error(text.Catalog{Language: language}, failure)
			if strings.HasPrefix(got, "read.") {
				failure.Format = notation.List
				got = Error(text.Catalog{Language: language}, failure)
			}
			isKey := strings.HasPrefix(got, "read.") || strings.HasPrefix(got, "write.")
			if got == "" || strings.Contains(got, "{") || isKey {
				t.Errorf("%s in %s: %q", cause[1], language, got)
			}
		}
	}
}

func TestEveryChoiceHasAText(t *testing.T) {
	source, err := os.ReadFile("../../../../engine/notation/read.go")
	kinds := regexp.MustCompile(`ChoiceKind = "(.*?)"`).FindAllSubmatch(source, -1)
	if err != nil || len(kinds) == 0 {
		t.Fatalf("found no choices (error %v)", err)
	}
	for _, kind := range kinds {
		if !text.Has("read.chose." + text.Key(kind[1])) {
			t.Errorf("%s has no text", kind[1])
		}
	}
}

func TestReadingSentences(t *testing.T) {
	en, zh := text.Catalog{Language: text.English}, text.Catalog{Language: text.Chinese}
	chess := text.Catalog{Language: text.English, ChessNames: true}
	dropped := &notation.Error{Line: 1234, Cause: notation.CauseNoSuchColumn, Got: 7, Want: 8}
	pastEdge := &notation.Error{Cause: notation.CausePastEdge, Got: 7, Want: 6}
	tooLong := &notation.Error{Cause: notation.CauseInputTooLong, Want: 256}
	twoInRow := &notation.Error{Cause: notation.CauseCannotHoldRow, Format: notation.List, Instead: notation.Grid}
	diagonal := engine.Conflict{Second: engine.Square{Row: 1, Col: 1}}
	clash := judge.Verdict{Kind: judge.Clash, Size: 4, Conflict: diagonal}
	incomplete := judge.Verdict{Kind: judge.Incomplete, Size: 8, Lacking: 1, EmptyRow: 2}
	summary := judge.Summary{Boards: 93, Solutions: 90, Repeats: 1, Clashes: 2, Sizes: []judge.SizeSummary{
		{Size: 8, Boards: 93, Solutions: 90, Total: 92, IsTotalKnown: true},
	}}
	for _, test := range [][2]string{
		{
			Error(en, fmt.Errorf("paste: %w", dropped)),
			"line 1234: 7 entries, but one is column 8; an entry is wrong or missing",
		},
		{Error(zh, dropped), "第 1234 行：共 7 项，但其中一项是第 8 列；有一项写错或漏掉了"},
		{Error(en, &notation.Error{Cause: notation.CauseOtherPiece, Text: "K"}), "a king is not a queen"},
		{Error(en, tooLong), "the input is over the limit of 256 MB"},
		{Error(en, pastEdge), "the queen is in column 7 of 6; look at the bound of the column loop"},
		{Error(en, twoInRow), "list cannot hold two queens in a row; use grid"},
		{Error(zh, &fs.PathError{Op: "open", Path: "a.txt", Err: fs.ErrPermission}), "a.txt：没有权限"},
		{Error(en, errors.New("something else")), "something else"},
		{Choice(en, notation.Choice{Kind: notation.ChoseSize, Size: 6}), "The squares were put on a board of size 6."},
		{Verdict(en, clash), "Not a solution: the queens at row 1, column 1 and row 2, column 2 share a diagonal."},
		{Verdict(chess, clash), "Not a solution: the queens at a4 and b3 share a diagonal."},
		{Verdict(en, incomplete), "Not a solution: 1 queen is missing, in row 3."},
		{Summary(en, summary), "93 boards: 90 solutions, 1 repeat, 2 with a clash. Missing solutions: 2 of 92."},
		{Summary(zh, summary), "共 93 个棋盘：90 个解、1 个重复、2 个有冲突。全部 92 个解中遗漏了 2 个。"},
		{Summary(en, judge.Summary{Boards: 1, Solutions: 1}), "1 board: 1 solution."},
	} {
		if got, want := test[0], test[1]; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
