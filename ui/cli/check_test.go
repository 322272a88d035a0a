package cli

import (
	"image/png"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"queens/engine/notation"
)

func TestCheckMarksHomework(t *testing.T) {
	wantOutcome(t, "My solutions\n[1, 3, 0, 2]\n[1, 3, 1, 2]\n[1, 3, 0, 2]\n[2, 0, -1, -1]\n", "check", outcome{
		status: statusNo,
		stderr: "queens: Columns were counted from 0.\n" +
			"queens: Give --explain to have these boards searched for signs of a bug.\n",
		stdout: `Board 1 (line 2): A solution.
Board 2 (line 3): Not a solution: the queens at row 1, column 2 and row 3, column 2 share a column.
Board 3 (line 4): A solution, but a repeat of board 1.
Board 4 (line 5): Not a solution: 2 queens are missing, the first in row 3.
4 boards: 1 solution, 1 repeat, 1 with a clash, 1 incomplete. Missing solutions: 1 of 2.
Missing: 3 1 4 2
`})
	wantOutcome(t, "15863724", "check -", outcome{stdout: "Board 1 (line 1): A solution.\n"})
	got := invoke(t, invoke(t, "", "solve -n 9 --limit 2").stdout, "check")
	if got.status != statusNo || !strings.HasSuffix(got.stdout, "\n... and 250 more.\n") {
		t.Errorf("two solutions of 352: %+v", got)
	}
}

func TestBoardsAtASizeWithoutSolutionsAreWrong(t *testing.T) {
	for _, input := range []string{"0 0\n0 0\n", "[0, 1]\n", "Q.\n.Q\n", "12\n", "Total: 2\n"} {
		if got := invoke(t, input, "check -n 2"); got.status == statusDone {
			t.Errorf("%q: %+v", input, got)
		}
	}
}

func TestCheckKeepsItsStatusBehindAClosedPipe(t *testing.T) {
	closed := writerFunc(func([]byte) (int, error) { return 0, syscall.EPIPE })
	con := &console{stdin: strings.NewReader("2 4 3 1"), stdout: closed}
	if status := run(t.Context(), con, []string{"check"}); status != statusNo {
		t.Errorf("status %d", status)
	}
}

func TestWhatSolvePrintsPassesCheck(t *testing.T) {
	for _, format := range notation.Formats() {
		got := invoke(t, invoke(t, "", "solve -n 12 --format "+string(format)).stdout, "check")
		ending := got.stdout[max(0, len(got.stdout)-100):]
		isComplete := strings.HasSuffix(ending, "14,200 boards: 14,200 solutions. No solution is missing.\n")
		if got.status != statusDone || got.stderr != "" || !isComplete {
			t.Errorf("%s: status %d, %q, ending %q", format, got.status, got.stderr, ending)
		}
	}
	for _, commandLine := range []string{"solve --any -n 100000", "solve --algorithm min-conflicts -n 5000"} {
		wantOutcome(t, invoke(t, "", commandLine).stdout, "check", outcome{stdout: "Board 1 (line 1): A solution.\n"})
	}
}

func TestConvert(t *testing.T) {
	wantOutcome(t, "2 3 0 0", "convert --base 1 --format fen", outcome{stdout: "1Q2/2Q1/4/4\n"})
	wantOutcome(t, "2 3 0 0", "convert --base=0 --format=list", outcome{stdout: "3 4 1 1\n"})
	wantOutcome(t, "b4 d1", "convert --format csv -n 4", outcome{stdout: "row1,row2,row3,row4\n2,-,-,4\n"})
	got := invoke(t, "2413", "convert --format svg")
	if got.status != statusDone || !strings.Contains(got.stdout, "<svg") {
		t.Errorf("svg: %+v", got)
	}
	if _, err := png.Decode(strings.NewReader(invoke(t, "2413\n3142", "convert --format png").stdout)); err != nil {
		t.Errorf("png: %v", err)
	}
}

func TestConvertReplacesItsTargetOnlyOnSuccess(t *testing.T) {
	target := fileWith(t, "2413")
	refusal := func(why string) outcome { return outcome{status: statusBadInput, stderr: "queens: " + why + "\n"} }
	for _, test := range []struct {
		args []string
		want outcome
		file string
	}{
		{[]string{"-"}, refusal("line 2: 4 entries, but one is column 9; an entry is wrong or missing"), "2413"},
		{[]string{"absent.txt"}, refusal("absent.txt: no such file or folder"), "2413"},
		{[]string{target}, outcome{}, "a2 b4 c1 d3\n"},
	} {
		got := invoke(t, "2 4 1 3\n2 4 1 9", "convert --format squares -o", append([]string{target}, test.args...)...)
		if content, _ := os.ReadFile(target); got != test.want || string(content) != test.file {
			t.Errorf("%v: %+v, and the file holds %q", test.args, got, content)
		}
	}
}

func benchmarkCheck(b *testing.B, solveCommandLine string, flags ...string) {
	input := invoke(b, "", solveCommandLine).stdout
	b.SetBytes(int64(len(input)))
	b.ReportAllocs()
	for b.Loop() {
		con := &console{stdin: strings.NewReader(input), stdout: io.Discard, stderr: os.Stderr}
		if status := run(b.Context(), con, append([]string{"check"}, flags...)); status != statusDone {
			b.Fatalf("status %d", status)
		}
	}
}

func BenchmarkCheck14(b *testing.B) {
	for _, format := range notation.Formats() {
		b.Run(string(format), func(b *testing.B) { benchmarkCheck(b, "solve -n 14 --format "+string(format)) })
	}
}

func BenchmarkExplain14(b *testing.B) { benchmarkCheck(b, "solve -n 14", "--explain") }

func BenchmarkCheckTenMillion(b *testing.B) { benchmarkCheck(b, "solve --any -n 10000000") }
