package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWordsInPlaceOfEntriesAreAnError(t *testing.T) {
	for input, want := range map[string]Error{
		"[a,b,c,d]\n[2,4,1,3]":                             {Line: 1, Text: "a"},
		"[2,4,1,3]\n[1,3,c,d]":                             {Line: 2, Text: "c"},
		"[[2,4,1,3],[a,b,c,d],[3,1,4,2]]":                  {Line: 1, Text: "a"},
		"[[a,b,c,d],\n [2,4,1,3]]":                         {Line: 1, Text: "a"},
		"oops oops oops oops\n2 4 1 3":                     {Line: 1, Text: "oops"},
		"2 4 1 3\na b c d\n3 1 4 2":                        {Line: 2, Text: "a"},
		"No. 1\n2,4,1,3\nNo. 2\none,two,three,four":        {Line: 4, Text: "one"},
		"a2 b4 c1 d3\nxx xx xx xx":                         {Line: 2, Text: "xx"},
		"(1,2) (2,4) (3,1) (4,3)\n(1,a) (2,b) (3,c) (4,d)": {Line: 2, Text: "a"},
		"id,row1,row2,row3,row4\nx,2,4,1,3\ny,a,b,c,d":     {Line: 3, Text: "a"},
	} {
		want.Cause = CauseUnexpected
		wantError(t, input, Options{}, want)
	}
}

func TestAListOfWordsAmongListsIsNamed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := pick(t, "between", ",", ", ", ";", "\t", " | ", " ")
		around := pick(t, "around", "%s", "[%s]", "(%s)", "{%s},", "q = [%s];", "Solution 7: %s")
		words := pick(t, "words", "a b c d", "inf inf inf inf", "NaN NaN NaN NaN", "foo foo foo foo")
		lines := []string{"2 4 1 3", "3 1 4 2", "2 4 3 1"}
		at := rapid.IntRange(1, len(lines)).Draw(t, "at")
		var text strings.Builder
		for _, line := range slices.Insert(lines, at, words) {
			fmt.Fprintf(&text, around+"\n", strings.ReplaceAll(line, " ", between))
		}
		_, _, err := readAll(text.String(), Options{})
		want := Error{Line: at + 1, Cause: CauseUnexpected, Text: strings.Fields(words)[0]}
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Fatalf("\n%s got %#v\nwant %#v", &text, err, want)
		}
	})
}

func TestHeadersAndSentencesAreNoEntries(t *testing.T) {
	for _, input := range []string{
		"a,b,c,d\n2,4,1,3\n3,1,4,2", "a b c d\n2 4 1 3\na b c d\n3 1 4 2", "a,b,c,d\n2,4,1,3\n\nw,x,y,z\n3,1,4,2",
		"2,4,1,3\nrow1,row2,row3,row4\n3,1,4,2", "r1,r2,r3,r4\n2,4,1,3\nr1,r2,r3,r4\n3,1,4,2",
		"| a | b | c | d |\n|---|---|---|---|\n| 2 | 4 | 1 | 3 |\n| 3 | 1 | 4 | 2 |",
		`[["a","b","c","d"],["2","4","1","3"],["3","1","4","2"]]`,
		"['a', 'b', 'c', 'd']\n['2', '4', '1', '3']\n['3', '1', '4', '2']",
		"Here are the solutions\n2 4 1 3\nAnd here is another\n3 1 4 2\nFound 2 of 2", "2 4 1 3\n第 2 个 解\n3 1 4 2",
		"(2 4 1 3) (found by brute force)\n(3 1 4 2)", "2 4 1 3\n* * * *\n3 1 4 2",
		"2 4 1 3\nNext:\n\na b c d\n. . Q .\nQ . . .\n. . . Q\n. Q . .",
		". Q . .\n. . . Q\nQ . . .\n. . Q .\na b c d\n\nNext:\n3 1 4 2",
		`[{"queens": [2,4,1,3], "rows": [ok,ok,ok,ok]}, {"queens": [3,1,4,2]}]`,
	} {
		wantBoards(t, input, Options{}, four, otherFour)
	}
}

// The released reader took None for an empty row, so such a list is an empty board.
func TestAListOfNoneIsNeverDropped(t *testing.T) {
	for _, around := range []string{"%s", "[%s]", "Solution 2: %s", "q = [%s]"} {
		input := fmt.Sprintf(around+"\n"+around, "2, 4, 1, 3", "None, None, None, None")
		wantBoards(t, input, Options{}, four, "..../..../..../....")
	}
}
