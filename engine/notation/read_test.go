package notation

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

var formsOfFour = []string{
	// Lists.
	"2 4 1 3", "2413", "1302", "[1, 3, 0, 2]", "(2;4;1;3)", "{2,4,1,3},", "2\t4\t1\t3", "2-4-1-3", "2/4/1/3",
	"q = [2, 4, 1, 3];\n----------\n==========", "解：2，4，1，3。", "第1种解法：２　４　１　３", "2、4、1、3",
	"1. 2 4 1 3", "1、2 4 1 3", "1) 2 4 1 3", "(1) 2 4 1 3", "[1] 2 4 1 3", "#1 2 4 1 3", "1: 2 4 1 3", "1 -> 2 4 1 3",
	"Solution 1: 2 4 1 3", "Solution 1 [2, 4, 1, 3]", "Solution 1 - 2 4 1 3", "Solution: 2413",
	"2 4 1 3  # found first", "2 4 1 3 (valid)", `"2","4","1","3"`, "2.0, 4.0, 1.0, 3.0", "[2. 4. 1. 3.]",
	"2.0e+00 4.0e+00 1.0e+00 3.0e+00",
	"| 2 | 4 | 1 | 3 |", "array([1, 3, 0, 2])", "2,4,1,3,,,", "[\n 2,\n 4,\n 1,\n 3\n]",
	"2 4 1 3\nNo more :[", "Solution 1 / 2: 2 / 4 / 1 / 3",
	"Solution 1 - 2-4-1-3", "seed = 1234\n2 4 1 3",
	// Tables.
	"row1,row2,row3,row4\n2,4,1,3", "sep=;\nROW 1;ROW 2;ROW 3;ROW 4\n;;;\n2;4;1;3", ",row0,row1,row2,row3\n0,1,3,0,2",
	"id,row2,row1,row3,row4,note\n7,4,2,1,3,\"first, of two\"", "r1,r2,r3,r4\n2,4,1,3", "a,b,c,d\n2,4,1,3",
	// Squares and FEN.
	"a2 b4 c1 d3", "D3, C1, B4, A2.", "Qa2 Qb4 Qc1 Qd3", "1. a2 b4 c1 d3", "1.a2 b4 c1 d3", "1 a2 b4 c1 d3",
	"Queens: a2; b4; c1; d3",
	`["a2", "b4", "c1", "d3"]`, "1Q2/3Q/Q3/2Q1", "1q2/3q/q3/2q1 b - - 0 1", `[FEN "1Q2/3Q/Q3/2Q1 w - - 0 1"]`,
	"1. 1Q2/3Q/Q3/2Q1",
	// Grids.
	".Q..\n...Q\nQ...\n..Q.", "  .q..  \n  ...q\n\tq...\n..q.", "-Q--\n---Q\nQ---\n--Q-", "0100\n0001\n1000\n0010",
	"□♛□□\n□□□♛\n♛□□□\n□□♛□", "· ♕ · ·\n· · · ♕\n♕ · · ·\n· · ♕ ·", "o*oo\nooo*\n*ooo\noo*o",
	"* Q * *\n* * * Q\nQ * * *\n* * Q *",
	"_ x _ _\n_ _ _ x\nx _ _ _\n_ _ x _", "E Q E E\nE E E Q\nQ E E E\nE E Q E", ",Q,,\n,,,Q\nQ,,,\n,,Q,",
	"\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t",
	"0,1,0,0,\n0,0,0,1,\n1,0,0,0,\n0,0,1,0,", ";0;1;0;0\n;0;0;0;1\n;;;;\n;1;0;0;0\n;0;0;1;0",
	"0 1 0 0\n\n0 0 0 1\n\n1 0 0 0\n\n0 0 1 0",
	"[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
	"0 | 1 | 0 | 0\n0 | 0 | 0 | 1\n1 | 0 | 0 | 0\n0 | 0 | 1 | 0",
	"┌─┬─┬─┬─┐\n│ │Q│ │ │\n├─┼─┼─┼─┤\n│ │ │ │Q│\n├─┼─┼─┼─┤\n│Q│ │ │ │\n├─┼─┼─┼─┤\n│ │ │Q│ │\n└─┴─┴─┴─┘",
	"  +---------+\n4 | . Q . . |\n3 | . . . Q |\n2 | Q . . . |\n1 | . . Q . |\n  +---------+\n    a b c d",
	"  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .\n  1 2 3 4",
	"4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1",
	",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0",
	"Row 1: 0 1 0 0\nRow 2: 0 0 0 1\nRow 3: 1 0 0 0\nRow 4: 0 0 1 0",
	"|   | a | b | c | d |\n|---|---|---|---|---|\n| 4 |   | Q |   |   |\n" +
		"| 3 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 1 |   |   | Q |   |",
	"----\n.Q..\n...Q\nQ...\n..Q.\n----", "```\n.Q..\n...Q\nQ...\n..Q.\n```", ".Q.. ...Q Q... ..Q.",
	".Q../...Q/Q.../..Q.",
	"{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}",
	"['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
	"Size? . Q . .\n. . . Q\nQ . . .\n. . Q .", "Size: 0100\n0001\n1000\n0010",
	"at (0, 0)\n[1 1] sees [0 0]\n.Q..\n...Q\nQ...\n..Q.",
	// JSON and its relatives.
	`[".Q..","...Q","Q...","..Q."]`, `[['.Q..', '...Q', 'Q...', '..Q.']]`, "[[.Q.., ...Q, Q..., ..Q.]]", "[[2,4,1,3]]",
	`["2413"]`,
	"[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
	"int board[4][4] = {\n {0,1,0,0},\n {0,0,0,1},\n {1,0,0,0},\n {0,0,1,0}\n};",
	"[[false,true,false,false],[false,false,false,true],[true,false,false,false],[false,false,true,false]]",
	`[".\u265b..","...\u265b","\u265b...","..\u265b."]`,
	`{"n": 4, "version": "1.0", "name": "it's mine", "solutions": [[1, 3, 0, 2]]}`,
	`{"fen": "1Q2/3Q/Q3/2Q1"}`,
	// Other marks, pairs, and tables with an index.
	"□●□□\n□□□●\n●□□□\n□□●□", "*#**\n***#\n#***\n**#*", "* X * *\n* * * X\nX * * *\n* * X *",
	"1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1",
	"F T F F\nF F F T\nT F F F\nF F T F", "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", "口1口口\n口口口1\n1口口口\n口口1口",
	"[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
	"|   |_Q_|   |###|\n|###|   |###|_Q_|\n|_Q_|###|   |###|\n|###|   |_Q_|   |",
	"     [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0",
	"[(0, 1), (1, 3), (2, 0), (3, 2)]", "[[3,1],[1,2],[4,3],[2,4]]", "{0: 1, 1: 3, 2: 0, 3: 2}",
	"q(1,2) q(2,4) q(3,1) q(4,3)", "[1/2, 2/4, 3/1, 4/3]",
	"1,2 2,4 3,1 4,3", "1 2\n2 4\n3 1\n4 3",
	"2 -> 4 -> 1 -> 3", "[Some(1), Some(3), Some(0), Some(2)]", "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.",
	".Q..\n...Q\nQ...\n..Q.\ncolumns: 2 4 1 3",
	",0.0,1.0,2.0,3.0\n0.0,1.0,3.0,0.0,2.0",
	"   0  1  2  3\n0  1  3  0  2", "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",2,4,1,3", "  X1 X2 X3 X4\n1  2  4  1  3",
	"     [,1] [,2] [,3] [,4]\n[1,]    2    4    1    3",
	". Q1 . .\n. . . Q2\nQ3 . . .\n. . Q4 .",
	"1 2\n\n2 4\n3 1\n  \n4 3", "name,row1,row2,row3,row4\nfirst,2,4,1,3\nTotal,2,4,1,3",
	"note,row1,row2,row3,row4\n\"not\n3 1 4 2\",2,4,1,3",
	"[' ', 'Q', ' ', ' ']\n[' ', ' ', ' ', 'Q']\n['Q', ' ', ' ', ' ']\n[' ', ' ', 'Q', ' ']",
	"[ , Q,  ,  ]\n[ ,  ,  , Q]\n[Q,  ,  ,  ]\n[ ,  , Q,  ]", "n > .Q..\n...Q\nQ...\n..Q.",
	// CSPLib.
	"language ESSENCE' 1.0\n$ four\nletting n be 4\nletting init be [[0,1], [1,3], $ half\n[2,0], [3,2],\n]",
	"letting init = [[0,1],[1,3],[2,0],[3,2]] letting n = 4",
}

func TestEveryFormGivesTheExactSquares(t *testing.T) {
	for _, form := range formsOfFour {
		wantBoards(t, form, Options{}, four)
	}
}

func inUTF16(text string, bigEndian bool) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

func TestEveryFormSurvivesHowFilesAreSaved(t *testing.T) {
	lineEnds := func(end string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text+"\n", "\n", end) }
	}
	for name, save := range map[string]func(string) string{
		"BOM":             func(text string) string { return "\ufeff" + text },
		"UTF-16 LE":       func(text string) string { return inUTF16("\ufeff"+text, false) },
		"UTF-16 BE":       func(text string) string { return inUTF16("\ufeff"+text, true) },
		"CRLF":            lineEnds("\r\n"),
		"CR":              lineEnds("\r"),
		"doubled ends":    lineEnds("\r\r\n"),
		"trailing spaces": lineEnds("  \n"),
		"no-break spaces": strings.NewReplacer(" ", "\u00a0").Replace,
		"full width": strings.NewReplacer(
			",", "，", ":", "：", "[", "【", "]", "】", "(", "（", ")", "）", "Q", "Ｑ",
		).Replace,
		"titles": func(text string) string {
			const above = "N-queens, 2024-01-31 12:30:45\nN = 4\n\n"
			return above + text + "\n\nFound 1 solution in 0.003 s\nTries: 14,772,512\n"
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, form := range formsOfFour {
				wantBoards(t, save(form), Options{}, four)
			}
		})
	}
	wantBoards(t, "\x1b[1;32m2 4 1 3\x1b[0m", Options{}, four)
}

func TestWhatStandsBetweenBoardsIsPassedOver(t *testing.T) {
	pairs := [][2]string{
		{"2 4 1 3", "3 1 4 2"}, {"2413", "3142"}, {"a2 b4 c1 d3", "a3 b1 c4 d2"}, {"1Q2/3Q/Q3/2Q1", "2Q1/Q3/3Q/1Q2"},
		{".Q..\n...Q\nQ...\n..Q.", "..Q.\nQ...\n...Q\n.Q.."}, {"0100\n0001\n1000\n0010", "0010\n1000\n0001\n0100"},
		{"0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0"},
		{`[".Q..","...Q","Q...","..Q."]`, `["..Q.","Q...","...Q",".Q.."]`},
	}
	for _, between := range []string{
		"", "\n", "1\n", "10\n", "92\n", "1.\n", "#1\n", "# 1\n", "1:\n", "(1)\n", "No. 1\n", "Solution 1 of 2:\n\n",
		"Solution 2/2\n", "1/92\n", "Solution 2/92\n", "--- 100 ---\n", "Solution #1000\n",
		"=== Solution #10 ===\n", "--- 1 ---\n", "----\n", "****\n", "####\n", "- - - - - -\n",
		strings.Repeat("=", 80) + "\n",
		"\n...\n\n", "第 1 种摆法：\n", "Exercise B2\n", "Q1:\n", "8 x 8\n", "Placed a queen at (1, 2)\n",
		"// see docs/a/b/c.txt\n", ",,,\n",
	} {
		for _, boards := range pairs {
			wantBoards(t, between+boards[0]+"\n"+between+boards[1]+"\n"+between, Options{}, four, otherFour)
		}
	}
	wantBoards(t, "[2,4,1,3], [3,1,4,2]", Options{}, four, otherFour)
	wantBoards(t, "15863724\nTries: 15720\n92", Options{}, eight)
}

func TestPartialAndBlockedBoards(t *testing.T) {
	for input, want := range map[string]string{
		"- 4 - 3":                            "..../...Q/..../..Q.",
		"-1;3;0;-1":                          "..../...Q/Q.../....",
		"1: Q . .\n2: . . Q\n3: . Q .":       "Q../..Q/.Q.",
		"X..#\n..X.\n....\n#...":             "Q..#/..Q./..../#...",
		"1 - - -":                            "Q.../..../..../....",
		"1 3 - -\n2 4 - -":                   "Q.../..Q./..../.... .Q../...Q/..../....",
		"- - - -":                            "..../..../..../....",
		"2,,1,3":                             ".Q../..../Q.../..Q.",
		"[1, null, 0, null]":                 ".Q../..../Q.../....",
		"row1,row2,row3,row4\n,4,,":          "..../...Q/..../....",
		"4/4/4/4":                            "..../..../..../....",
		"----\n-Q--\n----\n----":             "..../.Q../..../....",
		".,.,.,.\nQ,Q,.,.\n.,.,.,.\n.,.,.,#": "..../QQ../..../...#",
		"####\n.Q#.\n....\n####":             "####/.Q#./..../####",
		"| | |\n+-+-+\n|Q| |":                "../Q.",
		"4 . Q . .\n3 . . . .\n2 . . . .\n1 . . . .": ".Q../..../..../....",
		"x1":       strings.Repeat(strings.Repeat(".", 24)+"/", 23) + strings.Repeat(".", 23) + "Q",
		"Qb4, Qd5": nauck,
		"letting n = 3\nletting blocks = [[1,2],\n[3,1],\n]\nletting init = [[1, 2]]": ".#./..Q/#..",
	} {
		wantBoards(t, input, Options{}, want)
	}
}

func TestWhatTheWriterWritesIsNotReadAsASlipOrANumbering(t *testing.T) {
	wantBoards(t, "Q##\n##.\nQ##", Options{}, "Q##/##./Q##")
	lists := drawLists([]string{"1 2 4 1 3", "2 3 1 4 2"})
	wantBoards(t, "row1,row2,row3,row4,row5\n1,2,4,1,3\n2,3,1,4,2", Options{}, lists...)
}

func TestBase(t *testing.T) {
	for _, test := range []struct {
		input  string
		base   Base
		want   string
		choice ChoiceKind
	}{
		{"2 4 1 3", BaseUnknown, four, ""},
		{"2 2 1 3", BaseUnknown, ".Q../.Q../Q.../..Q.", ""},
		{"1 3 0 2", BaseUnknown, four, ChoseBaseZero},
		{"1 3 -1 -1", BaseUnknown, ".Q../...Q/..../....", ChoseBaseZero},
		{"2 4 0 0", BaseUnknown, ".Q../...Q/..../....", ChoseBaseOne},
		{"1 3 0 0", BaseZero, ".Q../...Q/Q.../Q...", ""},
		{"1 3 0 0", BaseOne, "Q.../..Q./..../....", ""},
		{"1 3 0 2", BaseOne, "Q.../..Q./..../.Q..", ""},
		// A wrong board follows the others, even if it comes first.
		{"1 3 1 2\n0 0 0 0\n1 3 0 2", BaseUnknown, ".Q../...Q/.Q../..Q. Q.../Q.../Q.../Q... " + four, ChoseBaseZero},
		{"1 3 0 0\n2 4 1 3", BaseUnknown, "Q.../..Q./..../.... " + four, ChoseBaseOne},
		{"0 1 2 3\n0 1 1 0", BaseUnknown, "Q.../.Q../..Q./...Q Q.../.Q../.Q../Q...", ChoseBaseZero},
		{"1 3 0 2\n3 1 4 2", BaseUnknown, four + " " + otherFour, ChoseBothBases},
		{"1 2 4 1 3\n2 3 1 4 2", BaseUnknown, four + " " + otherFour, ChoseNumbering},
	} {
		var want []Choice
		if test.choice != "" {
			want = []Choice{{Kind: test.choice}}
		}
		if got := wantBoards(t, test.input, Options{Base: test.base}, test.want); !slices.Equal(got, want) {
			t.Errorf("%q: choices %v, want %v", test.input, got, want)
		}
	}
}

func TestSizeOfSquares(t *testing.T) {
	for _, test := range []struct {
		input  string
		opts   Options
		size   int // of the last board
		chosen bool
	}{
		{"a2 b4 c1 d3", Options{}, 4, true},
		{"a2 b4 c1 d3", Options{Size: 6, PreferredSize: 8}, 6, false},
		{"a2 b4 c1 d3", Options{PreferredSize: 6}, 6, true},
		{"a2 b4 c1 d3", Options{PreferredSize: 3}, 4, true},
		{"a2 b3 c1", Options{}, 8, true},
		{"a2 k3", Options{PreferredSize: 8}, 11, true},
		{"a8 b2 c4 d1 e7 f5 g3 h6", Options{}, 8, false},
		{"a3 b1 c4 d2\na2 b4 c1", Options{}, 4, true},
	} {
		entries, choices, err := readAll(test.input, test.opts)
		if err != nil {
			t.Fatal(err)
		}
		var want []Choice
		if test.chosen {
			want = []Choice{{Kind: ChoseSize, Size: test.size}}
		}
		if size := entries[len(entries)-1].Size(); size != test.size || !slices.Equal(choices, want) {
			t.Errorf("%+v: size %d and choices %v, want the choices %v", test, size, choices, want)
		}
	}
	wantBoards(t, "a1 c2", Options{Size: 3}, ".../..Q/Q..")
}

func TestEntriesKnowTheirLines(t *testing.T) {
	const input = "title\n2 4 1 3\n\n.Q..\n....\n....\n....\n\n[\n[\n2,4,\n1,3],\n[3,1,4,2]]\nb4 c1 d3"
	entries, _, err := readAll(strings.ReplaceAll(input, "\n", "\r\n"), Options{})
	var lines []int
	for _, entry := range entries {
		lines = append(lines, entry.Line)
	}
	if want := []int{2, 4, 10, 13, 14}; err != nil || !slices.Equal(lines, want) {
		t.Errorf("lines %v (error %v), want %v", lines, err, want)
	}
}

func TestWrittenGridsReadAsAnyOthers(t *testing.T) {
	const grid = ".Q..\n...Q\nQ...\n..Q.\n\n"
	entries, _, err := readAll(strings.Repeat(grid, 3)+"2 solutions\n\n3 1 4 2", Options{})
	if want := strings.Repeat(four+" ", 3) + otherFour; err != nil || drawAll(entries) != want {
		t.Fatalf("got %s (error %v), want %s", drawAll(entries), err, want)
	}
	if got := []int{entries[1].Line, entries[2].Line, entries[3].Line}; !slices.Equal(got, []int{6, 11, 18}) {
		t.Errorf("the later boards are on the lines %v", got)
	}
	const empty = "..../..../..../...."
	wantBoards(t, grid+grid, Options{Queen: "X"}, empty, empty)
}

func TestPairs(t *testing.T) {
	wantBoards(t, "0 1\n1 3\n2 0\n3 2\n0 2\n1 0\n2 3\n3 1", Options{}, four, otherFour)
	wantBoards(t, "2 1\n4 2\n1 3\n3 4\n\n3 1\n1 2\n4 3\n2 4", Options{}, otherFour, four)
	wantBoards(t, "{0: 1, 1: -1, 2: 0, 3: -1}", Options{}, ".Q../..../Q.../....")
	wantBoards(t, "(1,2) (2,3)", Options{Size: 4, Base: BaseZero}, "..../..Q./...Q/....")
	wantError(t, "(1,2) (2,5)", Options{Size: 4}, Error{Line: 1, Cause: CauseNoSuchSquare, Text: "(2, 5)", Want: 4})
}

func TestReport(t *testing.T) {
	input := "N = 4\n\n(1,2) (2,4) (3,1) (4,3)\n-----\n□□●□\n●□□□\n□□□●\n□●□□\n3 1 4 2\n2 solutions\nN = 12"
	printout, err := Parse(t.Context(), strings.NewReader(input), Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = printout.Boards()
	got := printout.Report()
	want := Report{
		Choices:    []Choice{{Kind: ChoseMark, Mark: "●"}, {Kind: ChoseRowFirst}, {Kind: ChoseOneBoard}},
		PassedOver: 3, Kinds: []LineKind{{InputLine{1, "N = 4"}, 2}, {InputLine{10, "2 solutions"}, 1}},
		Notable: 3, FirstNotable: InputLine{1, "N = 4"},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (error %v), want %+v", got, err, want)
	}
}

func TestAListAndItsGridAreOneBoardEachTime(t *testing.T) {
	wantBoards(t, strings.Repeat("2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n", 2), Options{}, four, four)
	wantBoards(t, "3 1 4 2\n.Q..\n...Q\nQ...\n..Q.", Options{}, four) // a list by columns
	wantBoards(t, "1 3 4 2\n.Q..\n...Q\nQ...\n..Q.", Options{}, "Q.../..Q./...Q/.Q..", four)
}

func TestBordersAndHeadersAreNoSquares(t *testing.T) {
	const gbk = "\xa9\xa6"
	edge := strings.Repeat("\xa9\xa4", 4)
	for _, input := range []string{
		"******\n*.Q..*\n*...Q*\n*Q...*\n*..Q.*\n******\n",
		"\xa9\xb0" + edge + "\xa9\xb4\n" + gbk + strings.ReplaceAll(four, "/", gbk+"\n"+gbk) + gbk +
			"\n\xa9\xb8" + edge + "\xa9\xbc\n",
		"| |1|2|3|4|\n|--|--|--|--|--|\n|1| |Q| | |\n|2| | | |Q|\n|3|Q| | | |\n|4| | |Q| |\n",
		"| |a|b|c|d|\n|-|-|-|-|-|\n|4| |Q| | |\n|3| | | |Q|\n|2|Q| | | |\n|1| | |Q| |\n",
	} {
		wantBoards(t, input, Options{}, four)
	}
	// A queen on the border makes it part of the board.
	wantBoards(t, "******\nQ.Q..*\n*...Q*\n*Q...*\n*..Q.*\n******\n", Options{},
		"....../Q.Q.../....Q./.Q..../...Q../......")
}

func TestTheUserMayNameTheQueen(t *testing.T) {
	for queen, input := range map[string]string{
		"#":    ".#..\n...#\n#...\n..#.",
		"X":    "* X . .\n. . * X\nX . . *\n. * X .",
		"♛":    "#Q#.\n...Q\nQ...\n..Q#",
		"0":    "1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1",
		"@":    "3 @ 2 4\n2 5 3 @\n@ 4 6 2\n3 2 @ 5",
		"_":    "o _ o o\no o o _\n_ o o o\no o _ o",
		"true": "[[false,true,false,false],[false,false,false,true],[true,false,false,false],[false,false,true,false]]",
		"x":    "2 4 1 3",
	} {
		if choices := wantBoards(t, input, Options{Queen: queen}, four); choices != nil {
			t.Errorf("%s: the choices %v were made", queen, choices)
		}
	}
	wantBoards(t, "X...\n.Q..\n....\n....", Options{Queen: "X"}, "Q.../..../..../....")
	wantError(t, "2 4 1 3", Options{Queen: "queen"}, Error{Cause: CauseNoMark, Text: "queen"})
}

func TestTheOtherReadingIsMentioned(t *testing.T) {
	for _, test := range []struct {
		input, board string
		want         []Choice
	}{
		{".#..\n...#\n#...\n..#.", ".#../...#/#.../..#.", []Choice{{Kind: ChoseBlocked, Mark: "#"}}},
		{".#..\n....\n#...\n..#.", ".#../..../#.../..#.", nil},
		{`{"ms": [1, 1, 2, 1], "board": [2, 4, 1, 3]}`, four, []Choice{{Kind: ChoseBoardsOnly, Mark: "ms"}}},
	} {
		if got := wantBoards(t, test.input, Options{}, test.board); !slices.Equal(got, test.want) {
			t.Errorf("%q: choices %v, want %v", test.input, got, test.want)
		}
	}
	wantBoards(t, `{"board": [2, 4, 1, 3], "mirror": [3, 1, 4, 2]}`, Options{}, four, otherFour)
	wantBoards(t, `{"board": ".Q..\n...Q\nQ...\n..Q.", "fen": "2Q1\/Q3\/3Q\/1Q2"}`, Options{}, four, otherFour)
}

func TestALogOfMovesBesideBoardsIsPassedOver(t *testing.T) {
	wantBoards(t, "at (0,0)\nat (1,2)\nat (1,3)\nat (2,1)\n\n2 4 1 3", Options{}, four)
	wantBoards(t, "place 0 2\nplace 1 0\nplace 2 3\nplace 3 1\n2 4 1 3", Options{}, four)
	wantBoards(t, "#include <cstdio>\nint main() {}\n\n2 4 1 3", Options{}, four)
	wantBoards(t, "(1,2) (2,4)", Options{Size: 4}, ".Q../...Q/..../....")
}
