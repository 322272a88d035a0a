package trace

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/published"
	"queens/engine/notation"
)

// A program is a student's recursive search, with its habits and at most one bug.
type program struct {
	size, base                    int
	overrun                       int // how far its loop runs past the last column
	tries, overwrites, transposed bool
	order                         []int                   // of the columns, or nil
	skips                         func(row, col int) bool // a square that it never takes
}

func (p program) lines() (lines []string) {
	var queens []engine.Square
	say := func(op string, at engine.Square) {
		lines = append(lines, fmt.Sprint(op, " ", at.Row+p.base, " ", at.Col+p.base))
	}
	var place func(row int)
	place = func(row int) {
		if row == p.size {
			lines = append(lines, "solution")
			return
		}
		for col := range p.size + p.overrun {
			if p.order != nil {
				col = p.order[col]
			}
			at := engine.Square{Row: row, Col: col}
			if p.transposed {
				at = engine.Square{Row: col, Col: row}
			}
			if p.tries {
				say("try", at)
			}
			if slices.ContainsFunc(queens, at.Attacks) || p.skips != nil && p.skips(row, col) {
				continue
			}
			say("place", at)
			queens = append(queens, at)
			place(row + 1)
			if queens = queens[:row]; !p.overwrites {
				say("remove", at)
			}
		}
	}
	place(0)
	return lines
}

func anyProgram(t *rapid.T) program {
	p := program{size: rapid.IntRange(4, 7).Draw(t, "size"), base: rapid.IntRange(0, 1).Draw(t, "base")}
	p.tries, p.overwrites = rapid.Bool().Draw(t, "tries"), rapid.Bool().Draw(t, "overwrites")
	p.transposed = rapid.Bool().Draw(t, "transposed")
	p.order = rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6}[:p.size]).Draw(t, "order")
	return p
}

func judged(t rapid.TB, text string, opts Options) *Trace {
	t.Helper()
	trace, err := Read(context.Background(), strings.NewReader(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

func TestRightProgramsAreSoundWhateverTheirHabits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyProgram(t)
		got := judged(t, "Solution 1: 2 4 1 3\r\n"+strings.Join(p.lines(), "\r\n")+"\nsolutions: 2", Options{})
		if want := len(published.Completions(engine.Board{Size: p.size})); !got.IsSound() || got.Size != p.size || got.Solutions != want {
			t.Fatalf("%+v with the fault %+v, want %d solutions", got, got.Fault, want)
		}
	})
}

func TestSkippingASquareIsWrongExactlyIfItLosesASolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyProgram(t)
		skipped := engine.Square{Row: rapid.IntRange(0, p.size-1).Draw(t, "row"), Col: rapid.IntRange(0, p.size-1).Draw(t, "col")}
		p.skips = func(row, col int) bool { return skipped == engine.Square{Row: row, Col: col} }
		board, square := engine.Board{Size: p.size}, skipped
		if p.transposed {
			square = engine.Square{Row: skipped.Col, Col: skipped.Row}
		}
		board.Queens.Set(square, true)
		lost := published.Completions(board)
		fault := judged(t, strings.Join(p.lines(), "\n"), Options{Size: p.size, Base: notation.BaseZero + notation.Base(p.base)}).Fault
		if (fault == nil) != (len(lost) == 0) {
			t.Fatalf("the fault is %+v, but %v are lost", fault, lost)
		}
		if fault != nil && (!slices.ContainsFunc(lost, func(s engine.Placement) bool { return slices.Equal(s, fault.Lost) }) || fault.Square != square) {
			t.Fatalf("the fault is %+v, but %v are lost at %v", fault, lost, skipped)
		}
	})
}

func TestNoStepCanBeLeftOutUnnoticed(t *testing.T) {
	lines := program{size: 5}.lines()
	for i := range lines {
		fault := judged(t, strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n"), Options{}).Fault
		if fault == nil || fault.Line < i {
			t.Errorf("without line %d, %q: %+v", i+1, lines[i], fault)
		}
	}
}

func TestTheFirstWrongStepIsFound(t *testing.T) {
	const none, solved = engine.NoQueen, "place 0 1/place 1 3/place 2 0/place 3 2/"
	at := func(row, col int) engine.Square { return engine.Square{Row: row, Col: col} }
	first := engine.Placement{1, 3, 0, 2}
	for text, want := range map[string]Fault{
		"place 0 0/title/place 1 1/place 2 2":                 {Kind: UnderAttack, Line: 3, Square: at(1, 1), Other: at(0, 0)},
		"place 1 0/place 3 1/place 1 2":                       {Kind: UnderAttack, Line: 3, Square: at(1, 2), Other: at(1, 0)},
		"place 0 0/place(1, 4)":                               {Kind: OffBoard, Line: 2},
		"place 0 0/remove -1 0":                               {Kind: OffBoard, Line: 2},
		"place 0 0/remove 0 1":                                {Kind: NotThere, Line: 2, Square: at(0, 1)},
		"place 0 0/place 1 2/remove 0 0":                      {Kind: NeverLifted, Line: 3, Square: at(1, 2)},
		"place 0 0/place 1 2/remove 1 2/place 1 3/place 0 1":  {Kind: NeverLifted, Line: 5, Square: at(1, 3)},
		"place 0 0/place 1 2/remove 1 2/place 1 2":            {Kind: SearchedBefore, Line: 4, Square: at(1, 2)},
		"place 0 1/remove 0 1/place 0 2":                      {Kind: PassedOver, Line: 2, Square: at(1, 3), Lost: first},
		"place 0 1/place 0 2":                                 {Kind: PassedOver, Line: 2, Square: at(1, 3), Lost: first},
		"place 0 1/place 1 3/place 2 0/solution":              {Kind: FalseSolution, Line: 4},
		solved + `{"op": "solution", "queens": [2, 0, 3, 1]}`: {Kind: FalseSolution, Line: 5},
		solved + "remove 3 2":                                 {Kind: Unreported, Line: 5, Lost: first},
		solved + "solution/solution/place 0 2":                {Kind: ReportedTwice, Line: 6},
		solved + "solution":                                   {Kind: EndsEarly, Line: 5, Square: at(0, 2), Lost: engine.Placement{2, 0, 3, 1}},
	} {
		got := judged(t, strings.ReplaceAll(text, "/", "\n"), Options{Size: 4}).Fault
		if got == nil {
			t.Fatalf("%s is sound", text)
		}
		if want.Printed, want.Step, want.Queens = got.Printed, got.Step, got.Queens; !reflect.DeepEqual(*got, want) {
			t.Errorf("%s\n got %+v\nwant %+v", text, *got, want)
		}
	}
	got := judged(t, "place 1 1\nplace 2 3\nplace 2 4\nplace 3 4", Options{Record: true})
	want := Fault{Kind: UnderAttack, Line: 4, Printed: "place 3 4", Step: 5, Queens: engine.Placement{0, 3, none, none}, Square: at(2, 3), Other: at(1, 3)}
	if !reflect.DeepEqual(*got.Fault, want) || !slices.Equal(got.Lines, []int32{1, 2, 3, 3, 4}) {
		t.Errorf("got %+v on the lines %v, want %+v", got.Fault, got.Lines, want)
	}
}

func TestOnlyStepsThatShowAnotherKindOfSearchAreRefused(t *testing.T) {
	const clashing, three = "place 0 0/place 1 3/place 2 0/place 3 2/", "place 1 3/place 2 0/place 3 2/"
	for text, want := range map[string]error{
		three + `{"op":"solution","queens":[1,3,0,2]}`:  ErrGivenQueens,
		`{"op":"solution","queens":[2,4,1,3]}`:          ErrGivenQueens,
		three + `{"op":"solution","queens":[0,3,0,2]}`:  nil,
		three + `{"op":"solution","queens":[-1,3,0,2]}`: nil,
		clashing + "remove 0 0/place 0 1/solution":      ErrRepairs,
		clashing + "remove 3 2/try 3 0/place 3 1":       ErrRepairs,
		clashing + "remove 3 2/place 3 3":               nil, // brute force
		clashing + "remove 0 0/place 0 1/place 1 0":     nil,
		clashing + "remove 0 1/place 0 1":               nil,
		clashing + "solution":                           nil,
	} {
		if _, err := Read(t.Context(), strings.NewReader(strings.ReplaceAll(text, "/", "\n")), Options{}); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", text, err, want)
		}
	}
}

func TestALoopThatRunsOnePastTheBoardIsFound(t *testing.T) {
	for size := 4; size <= 8; size++ {
		lines := program{size: size, overrun: 1}.lines()
		first := slices.IndexFunc(lines, func(line string) bool { return strings.HasSuffix(line, fmt.Sprint(" ", size)) })
		if got := judged(t, strings.Join(lines, "\n"), Options{Size: size}).Fault; got == nil || got.Kind != OffBoard || got.Line != first+1 {
			t.Errorf("size %d: %+v, want a square off the board at line %d", size, got, first+1)
		}
	}
}

func TestTheSizeSurvivesABug(t *testing.T) {
	silent := func(size int) string {
		return strings.ReplaceAll(strings.Join(program{size: size}.lines(), "\n"), "solution", "")
	}
	const corner, offBoard = "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\n", "\nplace 0 40"
	for _, test := range []struct {
		text string
		size int
		kind FaultKind
	}{
		{silent(6), 6, Unreported},
		{silent(7), 8, PassedOver}, // the loop stops one column short
		{corner + "remove 4 3\nremove 3 1\nremove 2 4\nremove 1 2\nremove 0 0", 8, PassedOver},
		{strings.Join(program{size: 6}.lines(), "\n") + offBoard, 6, OffBoard},
		{"place 0 0\nplace 1 63\nplace 2 65", 8, OffBoard},
		{"place 0 0\nplace 1 63\nremove 1 63", 64, PassedOver},
	} {
		if got := judged(t, test.text, Options{}); got.Size != test.size || got.Fault == nil || got.Fault.Kind != test.kind {
			t.Errorf("%.30q: size %d and %+v, want %d and the fault %d", test.text, got.Size, got.Fault, test.size, test.kind)
		}
	}
}

func TestAProgramThatNeverEndsIsCutOffAndStillJudged(t *testing.T) {
	for text, want := range map[string]FaultKind{strings.Join(program{size: 8}.lines(), "\n"): 0, "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\n" + strings.Repeat("place 4 3\nremove 4 3\n", 999): SearchedBefore} {
		steps, err := readSteps(t.Context(), strings.NewReader(text), 1000, MaxBytes)
		if err != nil {
			t.Fatal(err)
		}
		got, err := judgeSteps(t.Context(), steps, Options{Size: 8})
		if err != nil || got.IsSound() || got.LastLine != 1000 || (got.Fault == nil) != (want == 0) || want != 0 && got.Fault.Kind != want {
			t.Errorf("%+v (error %v), want the fault %d", got, err, want)
		}
	}
}

func TestInputAndItsErrors(t *testing.T) {
	if got := judged(t, "place 0 0\nplace 1 12\n", Options{Size: 13, MaxBytes: 19}); !got.IsCut || got.Steps != 1 || got.Fault != nil {
		t.Errorf("cut in a line: %+v", got)
	}
	text := strings.Join(program{size: 4}.lines(), "\n")
	inUTF16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, text := range []string{inUTF16, "\ufeff" + text, strings.Repeat("x", 64<<10) + "place 0 0\n" + text} {
		if got := judged(t, text, Options{}); !got.IsSound() || !Begins([]byte(text)) {
			t.Errorf("%.20q: %+v", text, got.Fault)
		}
	}
	if _, err := Read(t.Context(), strings.NewReader("2 4 1 3\nsolution"), Options{}); !errors.Is(err, ErrNoSteps) {
		t.Errorf("boards: %v", err)
	}
	if _, err := Read(t.Context(), iotest.ErrReader(io.ErrClosedPipe), Options{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("failing reader: %v", err)
	}
}

// FuzzRead checks that any input is judged, and that a sound search of any
// size has reported exactly its solutions.
func FuzzRead(f *testing.F) {
	f.Add(strings.Join(program{size: 4}.lines(), "\n"), uint8(0))
	f.Add(strings.Join(program{size: 4, base: 1, tries: true, overwrites: true}.lines(), "\n"), uint8(4))
	f.Add(`{"op":"place","row":1,"col":1}`+"\n"+`{"op":"solution","queens":[1]}`, uint8(0))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		got, err := Read(t.Context(), strings.NewReader(text), Options{Size: int(size % 9), Record: true})
		if errors.Is(err, ErrNoSteps) || errors.Is(err, ErrGivenQueens) || errors.Is(err, ErrRepairs) {
			return
		}
		if err != nil || len(got.Lines) != len(got.Recording.Moves) || got.Fault != nil && got.Fault.Step > int64(len(got.Lines))+1 {
			t.Fatalf("%+v (error %v)", got, err)
		}
		if got.IsSound() && got.Solutions != len(published.Completions(engine.Board{Size: got.Size})) {
			t.Fatalf("sound with %d solutions for size %d", got.Solutions, got.Size)
		}
	})
}

// BenchmarkTwelve judges the 11.8 million steps of the classic search at N=12.
func BenchmarkTwelve(b *testing.B) {
	text := []byte(strings.Join(program{size: 12, tries: true}.lines(), "\n"))
	b.ReportAllocs()
	for b.Loop() {
		if got, err := Read(b.Context(), bytes.NewReader(text), Options{}); err != nil || !got.IsSound() {
			b.Fatal(got, err)
		}
	}
}
