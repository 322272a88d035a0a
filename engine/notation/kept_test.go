package notation

import (
	"strings"
	"testing"
)

// What a release has read must always give the same boards.
func TestDecoratedBoardsAreRead(t *testing.T) {
	rows := func(queen, empty, between, join string) string {
		var lines []string
		for row := range strings.SplitSeq(four, "/") {
			cells := strings.Join(strings.Split(row, ""), "\x00")
			lines = append(lines, strings.NewReplacer("Q", queen, ".", empty, "\x00", between).Replace(cells))
		}
		return strings.Join(lines, join)
	}
	const big5Rule = "\xa2\x75\xa2\x77\xa2\x71\xa2\x77\xa2\x74"
	for name, test := range map[string]struct{ input, want string }{
		"serial before wrapped entries": {"[1] Some(1), Some(3), Some(0), Some(2)", four},
		"bare serial before them":       {"9, np.int64(2), np.int64(4), np.int64(1), np.int64(3)", four},
		"serial after them":             {"Some(2) Some(4) Some(1) Some(3) (7)", four},
		"bare entry among them":         {"[1, np.int64(3), np.int64(0), np.int64(2)]", four},
		"serial before colons":          {"1. 2:2:1:3", ".Q../.Q../Q.../..Q."},
		"serial that would fit":         {"Solution 0 - 2-4-1-3", four},
		"serial before a run":           {"1 15863724", eight},
		"serials with grids between": {
			"1, 2, 4, 1, 3\n" + rows("Q", ".", " ", "\n\n\n") + "\n2, 3, 1, 4, 2", four + " " + otherFour,
		},
		"-1 after an odd gap":       {"(1)_(-1)_(0)_(2)", ".Q../..../Q.../..Q."},
		"-1 after a bracket":        {"<-1; 3; 0; 2>", "..../...Q/Q.../..Q."},
		"full stop after decimals":  {"Queens at 2.0 4.0 1.0 3.0.", four},
		"blanks after a label":      {"Row 1:  ,X, , \nRow 2:  , , ,X\nRow 3: X, , , \nRow 4:  , ,X, ", four},
		"blanks before a remark":    {rows("X", " ", "\t", " <- row\n") + " <- row", four},
		"blanks in one line":        {"[" + rows("Q", " ", ",", "; ") + "]", four},
		"blanks in brackets":        {"[" + rows("Q", " ", "\t", "]\n[") + "]", four},
		"one separator for both":    {`["` + rows("8", "0", ",", `","`) + `"]`, four},
		"mixed quoting":             {"[" + rows("'Q'", "0", " ", "; ") + "]", four},
		"quoted sentences":          {"'row 1','col 2'\n'row 2','col 3'\n'row 3','col 1'", ".Q./..Q/Q.."},
		"escaped quotes":            {`["` + rows(`\"Q\"`, `\".\"`, " ", `", "`) + `"]`, four},
		"Big5 digits":               {rows("\xa2\xb0", "\xa2\xaf", "", "\n"), four},
		"Big5 label":                {"1\xa1G" + rows("X", ".", ",", "\nrow\xa1G"), four},
		"Big5 frame":                {rows("1", "_", " ", "\n"+big5Rule+"\n"), four},
		"Windows-1252 dots in bars": {"|" + rows("Q", "\xb7", "|", "|\n|") + "|", four},
		"= in brackets":             {"[[" + rows("Q", "=", "", "]\n [") + "]]", four},
		"= in a chequer":            {"= Q = ▒\n▒ = ▒ Q\nQ ▒ = ▒\n▒ = Q =", four},
		"# on a chequer": {
			"0#0▒0▒\n▒0▒0▒0" + strings.Repeat("\n0▒0▒0▒\n▒0▒0▒0", 2), ".Q...." + strings.Repeat("/......", 5),
		},
		"a total among runs":      {"1302\n2680", four},
		"small labelled rows":     {"Row 1: 0 0 1\nRow 2: 1 0 0\nRow 3: 0 1 0", "..Q/Q../.Q."},
		"small runs of digits":    {`["001", "100", "010"]`, "..Q/Q../.Q."},
		"small text in JSON":      {`{"board": "..Q\nQ..\n.Q.", "valid": true}`, "..Q/Q../.Q."},
		"small header":            {"c1,c2\n2,1", ".Q/Q."},
		"as many X as O":          {"O X\nX O", ".Q/Q."},
		"one entry":               {"q = [1];", "Q"},
		"one entry in JSON":       {`[{"board": [0], "valid": true}]`, "Q"},
		"one entry and a title":   {"Solution 1 - [1]", "Q"},
		"labels beside 2×2":       {"2 | Q o | 2\n1 | o Q | 1", "Q./.Q"},
		"a numbered rule":         {"--- 1 ---\n-;#;-\n#;-;-\n-;-;#", ".Q./Q../..Q"},
		"blanks after a label 0":  {"0 | |Q| | |\n1 | | | |Q|\n2 |Q| | | |\n3 | | |Q| |", four},
		"blanks before a label 0": {"| |Q| | | 3\n| | | |Q| 2\n|Q| | | | 1\n| | |Q| | 0", four},
		"x among =":               {"= Q = =\n= x = Q\nQ = = =\n= = Q =", four},
	} {
		t.Run(name, func(t *testing.T) { wantBoards(t, test.input, Options{}, test.want) })
	}
}

func TestLabelsAndSmallBoardsAreToldApart(t *testing.T) {
	const spaced = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0"
	for input, want := range map[string]string{
		"(2) - (4) - (1) - (3)":                         "2 4 1 3",
		"1 -> 2 → 4 → 1 → 3":                            "2 4 1 3",
		"1、Some(1),Some(3),Some(0),Some(2)":             "2 4 1 3",
		"id,V1,V2,V3,V4,valid\n1,2,4,1,3,True":          "2 4 1 3",
		"2 4 1 3\n共 2 种解法，耗时 12ms":                      "2 4 1 3",
		"Solution 1000 of 2000\n" + spaced:              "2 4 1 3",
		"  1 2 3 4\n- * - -\n- - - *\n* - - -\n- - * -": "2 4 1 3",
		"2 4 1 3\n\na b c d\n+-----+\n" + spaced:        "2 4 1 3",
		"3,null,null,null,":                             "3 0 0 0",
		"3 -1 -1 -1 ✓\n-1 -1 2 -1 ✓":                    "4 0 0 0|0 0 3 0",
		"1, [2 4 1 3], 2, [3 1 4 2]":                    "2 4 1 3|3 1 4 2",
		"ok: 246135 ok: 415263":                         "2 4 6 1 3 5|4 1 5 2 6 3",

		". Q . . (row 1)\n. . . Q (row 2)\nQ . . . (row 3)\n. . Q . (row 4)": "2 4 1 3",
		"[2 4 1 3] ms: 0 no. 2 [3 1 4 2] ms: 0 no. 3 [1 2 3 4]":              "2 4 1 3|3 1 4 2|1 2 3 4",

		`1 "2 4 6 1 3 5"`:                               "2 4 6 1 3 5",
		"ok: 2413 ok: 3142":                             "2 4 1 3|3 1 4 2",
		"Solution 1 246135":                             "2 4 6 1 3 5",
		"3000\n2400\n35241":                             "3 0 0 0|2 4 0 0|3 5 2 4 1",
		"Row 1  Row 2  Row 3  Row 4\n2 4 1 3":           "2 4 1 3",
		"--- 1 ---\n@--\n--@\n-@-":                      "1 3 2",
		"1\n[[0. 1.]\n [1. 0.]]":                        "2 1",
		"[[1.]]":                                        "1",
		"row 0, col 1.\nrow 1, col 2.\nrow 2, col 0.":   "2 3 1",
		"No 9: a2 b4 c1 d3, No 10: a3 b1 c4 d2":         "2 4 1 3|3 1 4 2",
		"1 24135\n1 246135":                             "2 4 1 3 5|2 4 6 1 3 5",
		"53840000":                                      "5 3 8 4 0 0 0 0",
		"2-4-1-3\n1-3-5-2-4":                            "2 4 1 3|1 3 5 2 4",
		"1, 2 4 1 3\n1, 1 3 5 2 4":                      "2 4 1 3|1 3 5 2 4",
		"1 315263\n2 415263":                            "3 1 5 2 6 3|4 1 5 2 6 3",
		"1) 246135; 2) 415263":                          "2 4 6 1 3 5|4 1 5 2 6 3",
		"[1] 2 4 1 3 [2] 3 1 4 2 [3] 1 2 3 4":           "2 4 1 3|3 1 4 2|1 2 3 4",
		"1 2 4 1 3\n2 4 1 3 5\n2 5 3 1 4":               "1 2 4 1 3|2 4 1 3 5|2 5 3 1 4",
		"1 | . Q\n2 | Q .":                              "2 1",
		"[.] [Q]\n[Q] [.]":                              "2 1",
		"[[' ', 'Q'], ['Q', ' ']]":                      "2 1",
		"1 -> 2 -> 4 -> 1 -> 3\n2 -> 3 -> 1 -> 4 -> 2":  "2 4 1 3|3 1 4 2",
		"cols: 2,4,1,3, cols: 3,1,4,2, ":                "2 4 1 3|3 1 4 2",
		"...Q\n....\n....\n....\n\n1, 0, 0, 0\n4 2 0 0": "4 0 0 0|1 0 0 0|4 2 0 0",
		"1\n1\n1": "1|1|1",
		".\n\nQ":  "0|1",

		"N: 0100\n0001\n1000\n0010\n0010\n1000\n0001\n0100":                                  "2 4 1 3|3 1 4 2",
		"[1] (0) (Q) (0) (0)\n[2] (0) (0) (0) (Q)\n[3] (Q) (0) (0) (0)\n[4] (0) (0) (Q) (0)": "2 4 1 3",
	} {
		wantBoards(t, input, Options{}, drawLists(strings.Split(want, "|"))...)
	}
}

// A terminal shows more than the program's output.
func TestOtherTextBesideBoardsIsPassedOver(t *testing.T) {
	for _, text := range []string{
		"Python 3.11.4 (main, Jun 7 2023) [Clang 14.0.6] on darwin",
		"g++ (Debian 12.2.0-14) 12.2.0",
		"gcc-10 (10.1.0-1) built this",
		"Changes from 0.9.0 to 0.9.1:",
		"Release 1.3.3.",
		"bool safe(int r){int unused;for(int i=0;i<r;i++)if(b[i])return 0;",
		"    5 |     if (row == n) {\n      |     ^~",
		"Not many :-(",
		"queens (1.15) by a student",
		"It works for 6, too.",
		"2 jobs in queue now",
		"2013, 2016, all rights reserved",
		"Tries: 14,772,512",
		"It has been solved before.[1]",
	} {
		for board, want := range map[string]string{
			"2 4 1 3":                            four,
			"[1] 1 3 2":                          "Q../..Q/.Q.",
			"(0,1) (1,3) (2,0) (3,2)":            four,
			".Q..\n...Q\nQ...\n..Q.":             four,
			"0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0": four,
		} {
			wantBoards(t, text+"\n"+board, Options{}, want)
			wantBoards(t, board+"\n\n"+text, Options{}, want)
		}
	}
}

func TestDamageIsNotPassedOver(t *testing.T) {
	for input, text := range map[string]string{
		"2/4/6/1/3/5\n3/6/2oops5/1/4":             "2oops5",
		"[. Q . .; . . . oops; Q . . .; . . Q .]": "oops",
		"[(S, 1), (1, 3), (2, 0), (3, 2)]":        "S",
		"531642\n4NaN5263":                        "NaN",
		"NaN/3/1/6/2/5/7/4":                       "NaN",
		"{a3, b6, c2, d5, e1, 99}":                "99",
		"1 zza2, b4, c1, d3, e5":                  "zza2",
		". Q . .\n. . . %\nQ . . .\n. . Q .":      "%",
	} {
		before, _, _ := strings.Cut(input, text)
		line := 1 + strings.Count(before, "\n")
		wantError(t, input, Options{}, Error{Line: line, Cause: CauseUnexpected, Text: text})
	}
	for _, input := range []string{
		"None", "True", "1.", "[1] 92", "It has been solved before.[1]", "[1]\n0302", "1\n2.0:4.0:1.0:3.0",
	} {
		if entries, _, err := readAll(input, Options{}); err == nil {
			t.Errorf("%q gives the board %s", input, drawAll(entries))
		}
	}
	for input, want := range map[string]Error{
		"2:4:6:1:3:5\n4:-7:5:2:6:3":    {Got: -7, Want: 6},
		"362514\n9962514":              {Got: 9, Want: 7},
		"1\t3 6 2 5 1 4\n2\t4 1 2 6 3": {Got: 6, Want: 5},
	} {
		want.Line, want.Cause = 2, CauseNoSuchColumn
		wantError(t, input, Options{}, want)
	}
	wantError(t, "14772512", Options{}, Error{Cause: CauseNoBoard, Seems: Count})
	raggedRank := Error{Line: 1, Cause: CauseRaggedRank, Text: "1Q2", Got: 4, Want: 3}
	wantError(t, `[FEN "1Q2/3Q/Q32Q1 w - - 0 1"]`, Options{}, raggedRank)
}
