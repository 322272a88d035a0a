package notation

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

func TestFormatsAsDocumented(t *testing.T) {
	for format, want := range map[Format][2]string{ // one board, and two
		List:    {"2 4 1 3\n", "2 4 1 3\n3 - 4 -\n"},
		Squares: {"a2 b4 c1 d3\n", "a2 b4 c1 d3\nc4 d2\n"},
		FEN:     {"1Q2/3Q/Q3/2Q1\n", "1Q2/3Q/Q3/2Q1\n2Q1/4/3Q/4\n"},
		Grid:    {".Q..\n...Q\nQ...\n..Q.\n", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\n....\n...Q\n....\n"},
		JSON: {
			`[[".Q..","...Q","Q...","..Q."]]` + "\n",
			`[[".Q..","...Q","Q...","..Q."],` + "\n" + ` ["..Q.","....","...Q","...."]]` + "\n",
		},
		CSV: {"row1,row2,row3,row4\n2,4,1,3\n", "row1,row2,row3,row4\n2,4,1,3\n3,-,4,-\n"},
	} {
		for last := range want {
			var text strings.Builder
			w := NewWriter(&text, format)
			var err error
			for _, p := range []engine.Placement{{1, 3, 0, 2}, {2, -1, 3, -1}}[:last+1] {
				err = errors.Join(err, w.WritePlacement(p))
			}
			if err = errors.Join(err, w.Close()); err != nil || text.String() != want[last] {
				t.Errorf("%s: %q (error %v), want %q", format, text.String(), err, want[last])
			}
		}
	}
}

// anyBoard draws a sparse or crowded board, with or without blocked squares.
func anyBoard(t *rapid.T, size int) engine.Board {
	b := engine.Board{Size: size}
	tenths := pick(t, "tenths of the rows with a queen", 0, 2, 9, 10)
	extra := pick(t, "extra marks", nil, nil, nil, &b.Blocked, &b.Queens)
	for row := range size {
		if rapid.IntRange(0, 9).Draw(t, "tenth") < tenths {
			b.Queens[row] = 1 << rapid.IntRange(0, size-1).Draw(t, "col")
		}
		if extra != nil {
			marks := rapid.OneOf(rapid.Just(uint64(0)), rapid.Uint64(), rapid.Just(^uint64(0))).Draw(t, "marks")
			extra[row] |= marks & engine.FullRow(size) &^ b.Queens[row]
		}
	}
	return b
}

func TestEachFormatRoundTripsWhatItHolds(t *testing.T) {
	for _, sizes := range [][2]int{{1, 4}, {5, 12}, {13, engine.MaxSize}} {
		t.Run(fmt.Sprint("N=", sizes), rapid.MakeCheck(func(t *rapid.T) {
			size := rapid.IntRange(sizes[0], sizes[1]).Draw(t, "size")
			boards := []engine.Board{anyBoard(t, size)}
			if size > 4 { // smaller lists, N at a time, can spell a grid
				boards = append(boards, anyBoard(t, size), anyBoard(t, size))
			}
			for _, format := range Formats() {
				checkRoundTrip(t, format, boards)
			}
		}))
	}
}

// Lists that begin with 1 and then 2 can spell numbered lists, which is a documented reading.
var beginsOneTwo = regexp.MustCompile(`(?ms)^1 .*^2 `)

func checkRoundTrip(t rapid.TB, format Format, boards []engine.Board) {
	t.Helper()
	var text strings.Builder
	var held []engine.Board
	w := NewWriter(&text, format)
	for _, board := range boards {
		err := w.WriteBoard(&board)
		if err == nil {
			held = append(held, board)
			continue
		}
		refusal, ok := errors.AsType[*Error](err)
		if !ok || NewWriter(io.Discard, refusal.Instead).WriteBoard(&board) != nil {
			t.Fatalf("%s refuses %s with %q, which names no format that holds it", format, draw(board), err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	if held == nil {
		return
	}
	var opts Options
	if format == Squares {
		opts.Size = held[0].Size
	}
	if format == List && beginsOneTwo.MatchString(text.String()) {
		return
	}
	entries, _, err := readAll(text.String(), opts)
	if err != nil || !slices.EqualFunc(entries, held, func(entry Entry, want engine.Board) bool {
		got, _ := entry.Board()
		return got == want
	}) {
		t.Fatalf("%s: %q came back as %s (error %v)", format, text.String(), drawAll(entries), err)
	}
}

func TestLongListsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		columns := make(engine.Placement, rapid.IntRange(engine.MaxSize+1, 300).Draw(t, "size"))
		for col := range columns {
			columns[col] = engine.Column(col)
		}
		columns[0] = engine.NoQueen
		checkLongList(t, rapid.Permutation(columns).Draw(t, "list"))
	})
	huge := make(engine.Placement, 50_000)
	for row := range huge {
		huge[row] = engine.Column(row*7%len(huge) - 1)
	}
	checkLongList(t, huge)
}

func checkLongList(t rapid.TB, want engine.Placement) {
	t.Helper()
	for _, format := range []Format{List, CSV} {
		var text strings.Builder
		if err := NewWriter(&text, format).WritePlacement(want); err != nil {
			t.Fatal(err)
		}
		entries, _, err := readAll(text.String(), Options{})
		if err != nil || len(entries) != 1 {
			t.Fatalf("%s of %d: %d entries, error %v", format, len(want), len(entries), err)
		}
		got, _ := entries[0].Placement()
		if _, isBoard := entries[0].Board(); isBoard || !slices.Equal(got, want) {
			t.Errorf("%s of %d came back changed", format, len(want))
		}
	}
}

func TestRefusalsWriteNothing(t *testing.T) {
	board := func(b engine.Board) func(*Writer) error { return func(w *Writer) error { return w.WriteBoard(&b) } }
	empty := func(size int) func(*Writer) error {
		return func(w *Writer) error { return w.WritePlacement(slices.Repeat(engine.Placement{engine.NoQueen}, size)) }
	}
	twoInARow := engine.Board{Size: 2, Queens: engine.Squares{3}}
	blocked := engine.Board{Size: 2, Blocked: engine.Squares{1}}
	for want, write := range map[Error]func(*Writer) error{
		{Format: List, Cause: CauseCannotHoldRow, Instead: Grid}:                board(twoInARow),
		{Format: FEN, Cause: CauseCannotHoldBlocked, Instead: Grid, Want: 64}:   board(blocked),
		{Format: Squares, Cause: CauseCannotHoldEmpty, Instead: Grid, Want: 26}: empty(8),
		{Format: Squares, Cause: CauseTooLarge, Instead: FEN, Want: 26}:         empty(27),
		{Format: JSON, Cause: CauseTooLarge, Instead: List, Want: 64}:           empty(65),
		{Format: CSV, Cause: CauseCannotMixSizes, Instead: List}:                empty(5),
	} {
		var text strings.Builder
		w := NewWriter(&text, want.Format)
		if err := w.WritePlacement(engine.Placement{1, 3, 0, 2}); err != nil {
			t.Fatal(err)
		}
		text.Reset()
		if got, ok := errors.AsType[*Error](write(w)); !ok || *got != want || text.Len() > 0 {
			t.Errorf("got %#v and wrote %q, want %#v", got, text.String(), want)
		}
	}
}

func BenchmarkWritePlacement(b *testing.B) {
	solution := engine.Placement{0, 2, 4, 6, 11, 9, 12, 3, 13, 8, 1, 5, 7, 10}
	for _, format := range Formats() {
		b.Run(string(format), func(b *testing.B) {
			b.ReportAllocs()
			w := NewWriter(io.Discard, format)
			for b.Loop() {
				if err := w.WritePlacement(solution); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// Small boards are the easiest to mistake for something else, and few enough to try them all.
func TestEverySmallBoardComesBack(t *testing.T) {
	for size := 1; size <= 3; size++ {
		for queens := range 1 << (size * size) {
			board := engine.Board{Size: size}
			for at := range size * size {
				board.Queens.Set(engine.Square{Row: at / size, Col: at % size}, queens>>at&1 == 1)
			}
			for _, format := range Formats() {
				checkRoundTrip(t, format, []engine.Board{board})
			}
		}
	}
}

func TestAFileOfEverySizeOpensWhole(t *testing.T) {
	var boards []engine.Board
	for size := 1; size <= 6; size++ {
		for _, solution := range enginetest.Completions(engine.Board{Size: size}) {
			boards = append(boards, solution.Board())
		}
	}
	for _, format := range []Format{List, FEN, Grid, JSON} {
		var text strings.Builder
		w := NewWriter(&text, format)
		var want []string
		for _, board := range boards {
			if err := w.WriteBoard(&board); err != nil {
				t.Fatal(err)
			}
			want = append(want, draw(board))
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		wantBoards(t, text.String(), Options{}, want...)
	}
}
