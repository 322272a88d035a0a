package notation

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for input, want := range map[string]Error{
		"":                                    {Cause: CauseNoBoard},
		"Hello, world\n[]\n":                  {Cause: CauseNoBoard},
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": {Cause: CausePicture},

		"2571384":                            {Line: 1, Cause: CauseNoSuchColumn, Got: 7, Want: 8},
		"15863724\n2571384":                  {Line: 2, Cause: CauseNoSuchColumn, Got: 7, Want: 8},
		"2 4 1 3\n3 1 4\n":                   {Line: 2, Cause: CauseNoSuchColumn, Got: 3, Want: 4},
		"1 5 8 6 3 7 2 4\n1 6 8 3 7\n":       {Line: 2, Cause: CauseNoSuchColumn, Got: 5, Want: 6},
		"2 4 -2 3":                           {Line: 1, Cause: CauseNoSuchColumn, Got: 4, Want: -2},
		"\n1 5 0 0 0 0 0 0":                  {Line: 2, Cause: CauseWhichBase},
		"0 1 0 0":                            {Line: 1, Cause: CauseWhichBase},
		"1 3 0 2\n2 4 1 3\n1 3 0 0":          {Line: 3, Cause: CauseWhichBase},
		"1 5 8 x 3 7 2 4":                    {Line: 1, Cause: CauseUnexpected, Text: "x"},
		"NaN,0,1,0,0":                        {Line: 1, Cause: CauseUnexpected, Text: "NaN"},
		"1 3 0 2\n2 0 3 1\n2 0 4 1":          {Line: 3, Cause: CausePastLastColumn, Got: 4, Want: 3},
		"2 4.5 1 3":                          {Line: 1, Cause: CauseUnexpected, Text: "4.5"},
		"1 5 8 6 3 7 2 a4":                   {Line: 1, Cause: CauseUnexpected, Text: "a4"},
		"[(0, 3), (1, 1), (2, 4)]":           {Line: 1, Cause: CausePairs},
		"row1,row2,row3,row4\n2,4,1":         {Line: 2, Cause: CauseRaggedRow, Got: 3, Want: 4},
		"row1,row2,row3,row4\n2,4,1,3,2":     {Line: 2, Cause: CauseRaggedRow, Got: 5, Want: 4},
		"row1,row2,row3,row4\n2,4,1,three":   {Line: 2, Cause: CauseUnexpected, Text: "three"},
		"a1 b0":                              {Line: 1, Cause: CauseNoSuchSquare, Text: "b0", Want: 8},
		"a1 b3 A1":                           {Line: 1, Cause: CauseSquareTwice, Text: "a1", Want: 8},
		"a1 b5 cc d6 e3":                     {Line: 1, Cause: CauseUnexpected, Text: "cc"},
		"4k3/8/8/8/8/8/8/Q7":                 {Line: 1, Cause: CauseOtherPiece, Text: "k"},
		"1Q2/3Q/Q2/2Q1":                      {Line: 1, Cause: CauseRaggedRank, Text: "Q2", Got: 3, Want: 4},
		". Q . .\n. . ♜ .\n. . . .\n. . . .": {Line: 2, Cause: CauseOtherPiece, Text: "R"},

		".Q..\n...Q\nQ..\n..Q.":                            {Line: 3, Cause: CauseRaggedRow, Got: 3, Want: 4},
		".Q..\n...Q\nQ...":                                 {Line: 1, Cause: CauseNotSquare, Got: 3, Want: 4},
		"0100\n0001\n1000\n0010\n0100":                     {Line: 5, Cause: CauseNotSquare, Got: 5, Want: 4},
		".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..\n.Q..": {Line: 1, Cause: CauseNotSquare, Got: 3, Want: 4},
		" Q\n   Q\nQ\n  Q":                                 {Line: 1, Cause: CauseCellPerLine},
		"* X . .\n. . * X\nX . . *\n. * X .":               {Line: 1, Cause: CauseWhichMark},
		"[\n[\".Q..\",\n\"...Q.\"]]":                       {Line: 3, Cause: CauseRaggedRow, Got: 5, Want: 4},
		"{\"boards\":\n[[2,4,1,3]]":                        {Line: 1, Cause: CauseUnclosed, Text: "{"},
		"[[2,4,1,3],\n[3,1":                                {Line: 1, Cause: CauseUnclosed, Text: "["},

		"....Q\n.Q..\n...Q\nQ...": {Line: 1, Cause: CausePastEdge, Got: 5, Want: 4},
		"????\n????\n????\n????":  {Line: 1, Cause: CauseMarksLost},

		"2 4 1 3\n3 1 4 0.5":                 {Line: 2, Cause: CauseUnexpected, Text: "0.5"},
		"2 4 1 3\n3 1 4 x":                   {Line: 2, Cause: CauseUnexpected, Text: "x"},
		"1 3 2 oops\n2 4 1 3":                {Line: 1, Cause: CauseUnexpected, Text: "oops"},
		"1 3 5 7 2 4 6 undefined":            {Line: 1, Cause: CauseUnexpected, Text: "undefined"},
		"[2, 1, 3, foo]":                     {Line: 1, Cause: CauseUnexpected, Text: "foo"},
		"24l3\n3142":                         {Line: 1, Cause: CauseUnexpected, Text: "l"},
		"a2 b4 c1 d3\na3 b1 c4 dd":           {Line: 2, Cause: CauseUnexpected, Text: "dd"},
		"(1,2) (2,4) (3,x) (4,3)":            {Line: 1, Cause: CauseUnexpected, Text: "x"},
		"1 2\n2 4\n3 1\n4 x":                 {Line: 1, Cause: CausePairs},
		"Q . . .\n. . z .\n. . . Q\n. Q . .": {Line: 2, Cause: CauseUnexpected, Text: "z"},

		strings.Repeat("\x02\xf3[2\x17", 9):   {Cause: CauseNotText},
		"0":                                   {Cause: CauseNoBoard},
		"Found 0 solutions in 0.0031 seconds": {Cause: CauseNoBoard},
		"Total: 0":                            {Cause: CauseNoBoard},
		"共 0 种解法":                             {Cause: CauseNoBoard},
		"Solution 1: []\nFound 1 solution":    {Cause: CauseNoBoard},
		"Found 40 solutions in 0 s":           {Cause: CauseCount},
		"14200":                               {Cause: CauseCount},
		"10":                                  {Cause: CauseCount},
		"365596":                              {Cause: CauseCount},
		"Total: 14772512":                     {Cause: CauseCount},
		"N = 8\nFound 2113 solutions":         {Cause: CauseCount},
		"def solve(n):\n  q = [0, 0, 0, 0]":   {Cause: CauseSourceCode},
		"<svg width='2 4 1 3'/>":              {Cause: CausePicture},
		"place 0 0\nplace 1 2\nremove 1 2":    {Cause: CauseTrace},

		"Solution 1 2 4 1 3":               {Line: 1, Cause: CauseSerial, Text: "1"},
		"2\n4\n1\n3":                       {Cause: CauseNumberPerLine},
		"row 1, column 2\nrow 2, column 4": {Cause: CauseSentences},
		".\nQ\n.\n.\n\n.\n.\n.\nQ":         {Line: 2, Cause: CauseCellPerLine},
		"□@□■\n■□■@\n@■□■\n■□@□":           {Line: 1, Cause: CauseWhichMark},
		"2\x00 \x004\x00":                  {Cause: CauseNotText},
		"2 4 6 1 3 5\n4 1":                 {Line: 2, Cause: CauseCutShort},
		"[2,4,1,3]\n[a,b,c,d]":             {Line: 2, Cause: CauseUnexpected, Text: "a"},
		"[2,4,1,3]\n[1,3,c,d]":             {Line: 2, Cause: CauseUnexpected, Text: "c"},
		"(1,2) (2,4) (3,1) (4,3) (1,1)":    {Line: 1, Cause: CausePairs},
		"row1,row2,note\n1,2,\"unclosed":   {Line: 2, Cause: CauseUnclosed, Text: `"`},

		"q(1,2). q(2,4). q(3,1). q(4,3).": {Cause: CauseSentences},
		"Enter size0 2 4 1 3":             {Line: 1, Cause: CauseUnexpected, Text: "size0"},

		"letting blocks = [[1,1]]":                {Line: 1, Cause: CauseNoSize},
		"letting n = 4\nletting blocks = [[0,1]]": {Line: 2, Cause: CauseNoSuchSquare, Text: "[0, 1]", Want: 4},
		"letting n = 4\nletting init = [[1,1,1]]": {Line: 2, Cause: CauseMisplaced, Text: "1,1,1"},
		"letting n = 4\nletting init = [[1,1],":   {Line: 2, Cause: CauseUnclosed, Text: "["},
		"letting n = 4\nletting block = []":       {Line: 2, Cause: CauseMisplaced, Text: "block"},

		"letting n=4 letting init=[[0,0]]\nletting blocks=[[1,1]]": {
			Line: 2, Cause: CauseSquareTwice, Text: "[1, 1]", Want: 4,
		},
	} {
		wantError(t, input, Options{}, want)
	}
	wantError(t, "2 4 1 3", Options{Base: BaseZero}, Error{Line: 1, Cause: CausePastLastColumn, Got: 4, Want: 3})
	wantError(t, "2 4 1 3", Options{Size: 8}, Error{Line: 1, Cause: CauseWrongSize, Got: 4, Want: 8})
	wantError(t, "a1 e2", Options{Size: 4}, Error{Line: 1, Cause: CauseNoSuchSquare, Text: "e2", Want: 4})
}

func TestLimits(t *testing.T) {
	for _, input := range []string{
		strings.Repeat(strings.Repeat(".", 65)+"\n", 65),
		strings.Repeat("1"+strings.Repeat(",0", 999)+"\n", 1000),
		"Q64" + strings.Repeat("/65", 64),
		"letting n = 99999999999999999999",
	} {
		wantError(t, input, Options{}, Error{Line: 1, Cause: CauseTooLarge, Want: 64})
	}
	wantError(t, "a1", Options{Size: 65}, Error{Line: 1, Cause: CauseTooLarge, Want: 64})
	tooLong := "2" + strings.Repeat(",", MaxListSize) + "2"
	wantError(t, tooLong, Options{}, Error{Line: 1, Cause: CauseListTooLong, Want: MaxListSize})
}

// endless is input that never ends. It leaves the buffer as it is.
type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestInputPastTheLimitIsRefused(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "sparse"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(256<<20 + 1); err != nil {
		t.Fatal(err)
	}
	for _, input := range []io.Reader{file, endless{}} {
		_, err := Read(t.Context(), input, Options{}, nil)
		if got, ok := errors.AsType[*Error](err); !ok || *got != (Error{Cause: CauseInputTooLong, Want: 256}) {
			t.Errorf("%T: %v", input, err)
		}
	}
}

func TestOtherErrorsComeBackAsTheyAre(t *testing.T) {
	failure := errors.New("failure")
	if _, err := Read(t.Context(), iotest.ErrReader(failure), Options{}, nil); !errors.Is(err, failure) {
		t.Errorf("failing reader: %v", err)
	}
	const boards = 100_000
	input, calls := strings.Repeat("2 4 1 3\n", boards), 0
	_, err := Read(t.Context(), iotest.HalfReader(strings.NewReader(input[:8000])), Options{}, func(Entry) error {
		calls++
		return failure
	})
	if !errors.Is(err, failure) || calls != 1 {
		t.Errorf("failing callback: %v after %d calls", err, calls)
	}
	ctx, cancel := context.WithCancel(t.Context())
	_, err = Read(ctx, strings.NewReader(input), Options{Base: BaseOne}, func(Entry) error {
		calls++
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || calls > boards/10 {
		t.Errorf("cancelled: %v after %d calls", err, calls)
	}
}

// A slip may turn a board into another, or into an error, but must never make
// it vanish: its owner would be told that a solution is missing, and not why.
func TestASlipNeverLosesABoard(t *testing.T) {
	solutions := enginetest.Completions(engine.Board{Size: 8})[:3]
	for _, format := range Formats() {
		var text strings.Builder
		w := NewWriter(&text, format)
		for _, solution := range solutions {
			if err := w.WritePlacement(solution); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		clean := text.String()
		for at := range len(clean) {
			if clean[at] == '\n' {
				continue
			}
			for _, slip := range []string{"", "z", "9", "0", ".", "-"} {
				input := clean[:at] + slip + clean[at+1:]
				if entries, _, err := readAll(input, Options{}); err == nil && len(entries) < len(solutions) {
					t.Errorf("%q gives %d boards and no error", input, len(entries))
				}
			}
		}
	}
}
