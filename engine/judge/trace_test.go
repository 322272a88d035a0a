package judge

import (
	"bytes"
	"cmp"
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
	"queens/engine/internal/enginetest"
	"queens/engine/search"
)

func judged(t rapid.TB, text string, opts TraceOptions) *Trace {
	t.Helper()
	trace, err := ReadTrace(context.Background(), strings.NewReader(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

func TestSkippingASquareIsWrongExactlyIfItLosesASolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := plainProgram(t)
		skipped := enginetest.Squares(p.size).Draw(t, "skipped")
		p.skips = func(row, col int) bool { return skipped == engine.Square{Row: row, Col: col} }
		board, square := engine.Board{Size: p.size}, skipped
		if p.byColumn {
			square = engine.Square{Row: skipped.Col, Col: skipped.Row}
		}
		board.Queens.Set(square, true)
		lost := enginetest.Completions(board)
		fault := judged(t, p.text(), p.options()).Fault
		if (fault == nil) != (len(lost) == 0) {
			t.Fatalf("the fault is %+v, but %v are lost", fault, lost)
		}
		isNamed := func(s engine.Placement) bool { return slices.Equal(s, fault.Lost) }
		if fault != nil && (!slices.ContainsFunc(lost, isNamed) || fault.Square != square) {
			t.Fatalf("the fault is %+v, but %v are lost at %v", fault, lost, skipped)
		}
	})
}

func TestNoStepCanBeLeftOutUnnoticed(t *testing.T) {
	lines := program{size: 5}.lines()
	for i := range lines {
		fault := judged(t, strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n"), TraceOptions{}).Fault
		if fault == nil || fault.Line < i {
			t.Errorf("without line %d, %q: %+v", i+1, lines[i], fault)
		}
	}
}

func TestTheFirstWrongStepIsFound(t *testing.T) {
	const none, solved = engine.NoQueen, "place 0 1/place 1 3/place 2 0/place 3 2/"
	at := func(row, col int) engine.Square { return engine.Square{Row: row, Col: col} }
	first, second := engine.Placement{1, 3, 0, 2}, engine.Placement{2, 0, 3, 1}
	for _, test := range []struct {
		text string
		want Fault
	}{
		{"place 0 0/title/place 1 1/place 2 2", Fault{Kind: UnderAttack, Line: 3, Square: at(1, 1), Other: at(0, 0)}},
		{"place 1 0/place 3 1/place 1 2", Fault{Kind: UnderAttack, Line: 3, Square: at(1, 2), Other: at(1, 0)}},
		{"place 0 0/place(1, 4)", Fault{Kind: StepOffBoard, Line: 2}},
		{"place 0 0/remove -1 0", Fault{Kind: StepOffBoard, Line: 2}},
		{"place 0 0/remove 0 1", Fault{Kind: NotThere, Line: 2, Square: at(0, 1)}},
		{"place 0 0/place 1 2/remove 0 0", Fault{Kind: NeverLifted, Line: 3, Square: at(1, 2)}},
		{"place 0 0/place 1 2/remove 1 2/place 1 3/place 0 1", Fault{Kind: NeverLifted, Line: 5, Square: at(1, 3)}},
		{"place 0 0/place 1 2/remove 1 2/place 1 2", Fault{Kind: SearchedBefore, Line: 4, Square: at(1, 2)}},
		{"place 0 1/remove 0 1/place 0 2", Fault{Kind: PassedOver, Line: 2, Square: at(1, 3), Lost: first}},
		{"place 0 1/place 0 2", Fault{Kind: PassedOver, Line: 2, Square: at(1, 3), Lost: first}},
		{"place 0 1/place 1 3/place 2 0/solution", Fault{Kind: FalseSolution, Line: 4}},
		{solved + `{"op": "solution", "queens": [2, 0, 3, 1]}`, Fault{Kind: FalseSolution, Line: 5}},
		{solved + "remove 3 2", Fault{Kind: Unreported, Line: 5, Lost: first}},
		{solved + "solution/solution/place 0 2", Fault{Kind: ReportedTwice, Line: 6}},
		{solved + "solution", Fault{Kind: EndsEarly, Line: 5, Square: at(0, 2), Lost: second}},
	} {
		text, want := test.text, test.want
		got := judged(t, strings.ReplaceAll(text, "/", "\n"), TraceOptions{Size: 4}).Fault
		if got == nil {
			t.Fatalf("%s is sound", text)
		}
		if want.Printed, want.Step, want.Queens = got.Printed, got.Step, got.Queens; !reflect.DeepEqual(*got, want) {
			t.Errorf("%s\n got %+v\nwant %+v", text, *got, want)
		}
	}
	got := judged(t, "place 1 1\nplace 2 3\nplace 2 4\nplace 3 4", TraceOptions{Record: true})
	want := Fault{
		Kind: UnderAttack, Line: 4, Printed: "place 3 4", Step: 5,
		Queens: engine.Placement{0, 3, none, none}, Square: at(2, 3), Other: at(1, 3),
	}
	if !reflect.DeepEqual(*got.Fault, want) || !slices.Equal(linesOf(got), []int{1, 2, 3, 3, 4}) {
		t.Errorf("got %+v on the lines %v, want %+v", got.Fault, linesOf(got), want)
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
		steps := strings.NewReader(strings.ReplaceAll(text, "/", "\n"))
		if _, err := ReadTrace(t.Context(), steps, TraceOptions{}); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", text, err, want)
		}
	}
}

func TestALoopThatRunsOnePastTheBoardIsFound(t *testing.T) {
	for size := 4; size <= 8; size++ {
		lines := program{size: size, bug: overrun}.lines()
		isOff := func(line string) bool { return strings.HasSuffix(line, fmt.Sprint(" ", size)) }
		first := slices.IndexFunc(lines, isOff)
		got := judged(t, strings.Join(lines, "\n"), TraceOptions{Size: size}).Fault
		if got == nil || got.Kind != StepOffBoard || got.Line != first+1 {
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
		{strings.Join(program{size: 6}.lines(), "\n") + offBoard, 6, StepOffBoard},
		{"place 0 0\nplace 1 63\nplace 2 65", 8, StepOffBoard},
		{"place 0 0\nplace 1 63\nremove 1 63", 64, PassedOver},
	} {
		got := judged(t, test.text, TraceOptions{})
		if got.Size != test.size || got.Fault == nil || got.Fault.Kind != test.kind {
			t.Errorf("%.30q: size %d and %+v, want %d and %d", test.text, got.Size, got.Fault, test.size, test.kind)
		}
	}
}

func TestAProgramThatNeverEndsIsCutOffAndStillJudged(t *testing.T) {
	loop := "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\n" + strings.Repeat("place 4 3\nremove 4 3\n", 999)
	for text, want := range map[string]FaultKind{program{size: 8}.text(): 0, loop: SearchedBefore} {
		steps, err := readSteps(t.Context(), strings.NewReader(text), 1000, MaxBytes)
		if err != nil {
			t.Fatal(err)
		}
		got, err := judgeSteps(t.Context(), steps, TraceOptions{Size: 8})
		if err != nil || got.IsSound() || got.LastLine != 1000 || cmp.Or(got.Fault, &Fault{}).Kind != want {
			t.Errorf("%+v (error %v), want the fault %d", got, err, want)
		}
	}
}

func TestInputAndItsErrors(t *testing.T) {
	got := judged(t, "place 0 0\nplace 1 12\n", TraceOptions{Size: 13, MaxBytes: 19})
	if !got.IsCut || got.Steps != 1 || got.Fault != nil {
		t.Errorf("cut in a line: %+v", got)
	}
	text := strings.Join(program{size: 4}.lines(), "\n")
	inUTF16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, text := range []string{inUTF16, "\ufeff" + text, strings.Repeat("x", 64<<10) + "place 0 0\n" + text} {
		if got := judged(t, text, TraceOptions{}); !got.IsSound() || !BeginsTrace([]byte(text)) {
			t.Errorf("%.20q: %+v", text, got.Fault)
		}
	}
	_, err := ReadTrace(t.Context(), strings.NewReader("2 4 1 3\nsolution"), TraceOptions{})
	if !errors.Is(err, ErrNoSteps) {
		t.Errorf("boards: %v", err)
	}
	_, err = ReadTrace(t.Context(), iotest.ErrReader(io.ErrClosedPipe), TraceOptions{})
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("failing reader: %v", err)
	}
}

// FuzzRead checks that any input is judged, and that a sound search of any
// size has reported exactly its solutions.
func FuzzRead(f *testing.F) {
	f.Add(strings.Join(program{size: 4}.lines(), "\n"), uint8(0))
	f.Add(program{size: 4, origin: engine.Square{Row: 1, Col: 1}, tries: true, removes: never}.text(), uint8(4))
	f.Add(program{size: 4, tests: boardByBoard, mirrors: 1, byColumn: true}.text(), uint8(0))
	f.Add(program{size: 5, bug: fallingStays, removes: exceptTheLast}.text(), uint8(0))
	f.Add(strings.ReplaceAll(program{size: 4}.text(), "solution", "Solution 1:\n[1, 3, 0, 2]"), uint8(0))
	f.Add(`{"op":"place","row":1,"col":1}`+"\n"+`{"op":"solution","queens":[1]}`, uint8(0))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		got, err := ReadTrace(t.Context(), strings.NewReader(text), TraceOptions{Size: int(size % 9), Record: true})
		if slices.Contains([]error{ErrNoSteps, ErrGivenQueens, ErrRepairs, ErrNoTree}, err) {
			return
		}
		if err != nil || got.lines.length != len(got.Recording.Moves) {
			t.Fatalf("%+v (error %v)", got, err)
		}
		if got.Fault != nil && got.Fault.Step > int64(len(got.Recording.Moves))+1 {
			t.Fatalf("%+v is past the %d moves", got.Fault, len(got.Recording.Moves))
		}
		checkRecording(t, got)
		if got.IsSound() && got.Solutions != len(enginetest.Completions(engine.Board{Size: got.Size})) {
			t.Fatalf("sound with %d solutions for size %d", got.Solutions, got.Size)
		}
	})
}

// BenchmarkTwelve judges the 11.8 million steps of the classic search at N=12.
// appendSearch writes the plain search below some queens. A program would take minutes over N=12.
func appendSearch(text []byte, queens []engine.Square, size int) []byte {
	row := len(queens)
	if row == size {
		return append(text, "solution\n"...)
	}
	for col := range size {
		text = fmt.Appendln(text, "try", row, col)
		if square := (engine.Square{Row: row, Col: col}); !slices.ContainsFunc(queens, square.Attacks) {
			text = appendSearch(fmt.Appendln(text, "place", row, col), append(queens, square), size)
			text = fmt.Appendln(text, "remove", row, col)
		}
	}
	return text
}

func BenchmarkTwelve(b *testing.B) {
	text := appendSearch(nil, nil, 12)
	b.ReportAllocs()
	for b.Loop() {
		if got, err := ReadTrace(b.Context(), bytes.NewReader(text), TraceOptions{}); err != nil || !got.IsSound() {
			b.Fatal(got, err)
		}
	}
}

// checkRecording holds the moves to the rules of a replay.
func checkRecording(t rapid.TB, got *Trace) {
	t.Helper()
	var standing []search.Move
	for i, m := range got.Recording.Moves {
		isRight := int(max(m.Row, m.Col)) < got.Size
		switch m.Op {
		case search.OpPlace:
			isInRow := func(other search.Move) bool { return other.Row == m.Row }
			isRight = isRight && !slices.ContainsFunc(standing, isInRow)
			standing = append(standing, search.Move{Op: search.OpRemove, Row: m.Row, Col: m.Col})
		case search.OpRemove:
			isRight = isRight && standing[len(standing)-1] == m
			standing = standing[:len(standing)-1]
		case search.OpSolution:
			isRight = isRight && len(standing) == got.Size
		}
		if !isRight {
			t.Fatalf("move %d, %+v on line %d, cannot follow %v", i, m, got.LineOf(i), standing)
		}
	}
}

func TestStepsMayFollowAPromptBeColouredOrEndInReturns(t *testing.T) {
	lines := program{size: 5}.lines()
	for _, text := range []string{
		"Enter n: " + strings.Join(lines, "\n"),
		"\xc7\xeb\xca\xe4\xc8\xeb" + strings.Join(lines, "\r\n"),
		"\x1b[32m" + strings.Join(lines, "\x1b[0m\n\x1b[32m"),
		"cannot place 9 9\r" + strings.Join(lines, "\r"),
	} {
		if got := judged(t, text, TraceOptions{}); !got.IsSound() || got.Steps != len(lines) {
			t.Errorf("%.30q: %d steps, and the fault %+v", text, got.Steps, got.Fault)
		}
	}
}

func TestAPrintedSolutionMustBeTheOneBuilt(t *testing.T) {
	steps := strings.ReplaceAll(strings.Join(program{size: 4}.lines(), "\n"), "solution", "%s")
	for reports, isSound := range map[[2]string]bool{
		{"solution [1, 3, 0, 2]", "solution [2, 0, 3, 1]"}:        true,
		{"solution\n2 4 1 3", "solution\n3 1 4 2"}:                true,
		{"solution [2, 0, 3, 1]", "solution [1, 3, 0, 2]"}:        true, // from the bottom up
		{"solution\nafter 8 tries", "solution\nafter 9 tries"}:    true,
		{"solution [0, 0, 0, 0]", "solution [0, 0, 0, 0]"}:        false,
		{"solution [1, 3, 0, 2]", "solution [1, 3, 0, 2]"}:        false,
		{"2 4 1 3\nsolution", "3 1 4 4\nsolution"}:                false,
		{"solution\n.Q..\n...Q\nQ...\n..Q.", "solution\n1 2 3 4"}: false,
	} {
		got := judged(t, fmt.Sprintf(steps, reports[0], reports[1]), TraceOptions{})
		if got.IsSound() != isSound || !isSound && got.Fault.Kind != FalseSolution {
			t.Errorf("%q: the fault is %+v", reports, got.Fault)
		}
	}
}
