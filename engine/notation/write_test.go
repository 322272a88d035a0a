package notation

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"queens/engine"
)

func TestFormatsAsDocumented(t *testing.T) {
	for format, want := range map[Format][2]string{ // one board, and two
		List:    {"2 4 1 3\n", "2 4 1 3\n3 - 4 -\n"},
		Squares: {"a2 b4 c1 d3\n", "a2 b4 c1 d3\nc4 d2\n"},
		FEN:     {"1Q2/3Q/Q3/2Q1\n", "1Q2/3Q/Q3/2Q1\n2Q1/4/3Q/4\n"},
		Grid:    {".Q..\n...Q\nQ...\n..Q.\n", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\n....\n...Q\n....\n"},
		JSON:    {`[[".Q..","...Q","Q...","..Q."]]` + "\n", `[[".Q..","...Q","Q...","..Q."],` + "\n" + ` ["..Q.","....","...Q","...."]]` + "\n"},
		CSV:     {"row1,row2,row3,row4\n2,4,1,3\n", "row1,row2,row3,row4\n2,4,1,3\n3,-,4,-\n"},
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

// randomBoard returns a sparse or crowded board, with or without blocked squares.
func randomBoard(random *rand.Rand, size int) engine.Board {
	b := engine.Board{Size: size}
	share := []float64{0, 0.2, 0.9, 1}[random.IntN(4)]
	for row := range size {
		if random.Float64() < share {
			b.Queens[row] = 1 << random.IntN(size)
		}
	}
	for row, kind := 0, random.IntN(8); row < size; row++ {
		switch marks := []uint64{0, random.Uint64(), ^uint64(0)}[random.IntN(3)] & engine.FullRow(size); kind {
		case 0:
			b.Queens[row] |= marks
		case 1, 2:
			b.Blocked[row] = marks &^ b.Queens[row]
		}
	}
	return b
}

func TestEachFormatRoundTripsWhatItHolds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		size := 1 + random.IntN([]int{4, 12, engine.MaxSize}[random.IntN(3)])
		boards := []engine.Board{randomBoard(random, size)}
		if size > 4 { // smaller lists, N at a time, can spell a grid
			boards = append(boards, randomBoard(random, size), randomBoard(random, size))
		}
		for _, format := range Formats() {
			checkRoundTrip(t, format, boards)
		}
	}
}

func checkRoundTrip(t *testing.T, format Format, boards []engine.Board) {
	t.Helper()
	var text strings.Builder
	var held []engine.Board
	w := NewWriter(&text, format)
	for _, board := range boards {
		err := w.WriteBoard(&board)
		if err == nil {
			held = append(held, board)
		} else if refusal, ok := errors.AsType[*Error](err); !ok || NewWriter(io.Discard, refusal.Instead).WriteBoard(&board) != nil {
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
	entries, _, err := readAll(text.String(), opts)
	if err != nil || !slices.EqualFunc(entries, held, func(entry Entry, want engine.Board) bool {
		got, _ := entry.Board()
		return got == want
	}) {
		t.Fatalf("%s: %q came back as %s (error %v)", format, text.String(), drawAll(entries), err)
	}
}

func TestLongListsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, size := range []int{65, 1000, 50_000} {
		want := slices.Repeat(engine.Placement{engine.NoQueen}, size)
		for row, col := range random.Perm(size)[:size-1] {
			want[row] = engine.Column(col)
		}
		for _, format := range []Format{List, CSV} {
			var text strings.Builder
			if err := NewWriter(&text, format).WritePlacement(want); err != nil {
				t.Fatal(err)
			}
			entries, _, err := readAll(text.String(), Options{})
			if err != nil || len(entries) != 1 {
				t.Fatalf("%s of %d: %d entries, error %v", format, size, len(entries), err)
			}
			got, _ := entries[0].Placement()
			if _, isBoard := entries[0].Board(); isBoard || !slices.Equal(got, want) {
				t.Errorf("%s of %d came back changed", format, size)
			}
		}
	}
}

func TestRefusalsWriteNothing(t *testing.T) {
	board := func(b engine.Board) func(*Writer) error { return func(w *Writer) error { return w.WriteBoard(&b) } }
	empty := func(size int) func(*Writer) error {
		return func(w *Writer) error { return w.WritePlacement(slices.Repeat(engine.Placement{engine.NoQueen}, size)) }
	}
	for want, write := range map[Error]func(*Writer) error{
		{Format: List, Cause: CauseCannotHoldRow, Instead: Grid}:              board(engine.Board{Size: 2, Queens: engine.Squares{3}}),
		{Format: FEN, Cause: CauseCannotHoldBlocked, Instead: Grid}:           board(engine.Board{Size: 2, Blocked: engine.Squares{1}}),
		{Format: Squares, Cause: CauseCannotHoldEmpty, Instead: Grid}:         empty(8),
		{Format: Squares, Cause: CauseCannotHoldSize, Instead: FEN, Want: 26}: empty(27),
		{Format: JSON, Cause: CauseCannotHoldSize, Instead: List, Want: 64}:   empty(65),
		{Format: CSV, Cause: CauseCannotMixSizes, Instead: List}:              empty(5),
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
