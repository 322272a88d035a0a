package cli

import (
	"encoding/json"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"queens/engine/search"
)

func TestSolvePrints(t *testing.T) {
	const second, last = "1 6 8 3 7 4 2 5\n", "8 4 1 3 6 2 7 5\n"
	for commandLine, want := range map[string]string{
		"solve -n 1":                                   "1\n",
		"solve -n 4":                                   "2 4 1 3\n3 1 4 2\n",
		"solve --limit 2":                              "1 5 8 6 3 7 2 4\n" + second,
		"solve --skip 1 --limit=1":                     second,
		"solve --skip 91":                              last,
		"solve --skip 91 --algorithm stack":            last,
		"solve -n 5 --unique":                          "1 3 5 2 4\n2 5 3 1 4\n",
		"solve -n 5 --unique --skip 1":                 "2 5 3 1 4\n",
		"solve -n 5 --unique --algorithm matrix":       "1 3 5 2 4\n2 5 3 1 4\n",
		"solve -n 4 --any --algorithm iterative":       "2 4 1 3\n",
		"solve -n 4 --limit 1 --format json":           `[[".Q..","...Q","Q...","..Q."]]` + "\n",
		"solve -n 4 --format grid --algorithm bitmask": ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n",
	} {
		wantOutcome(t, "", commandLine, outcome{stdout: want})
	}
	// Nauck's puzzle of 1850, with its published completions.
	const completions = "a7 b4 c2 d5 e8 f1 g3 h6\na6 b4 c1 d5 e8 f2 g7 h3\n"
	wantOutcome(t, "b4 d5", "solve --from - -n 8 --format squares", outcome{stdout: completions})
	wantOutcome(t, ".#..\n....\n....\n....", "solve --from - --any", outcome{stdout: "3 1 4 2\n"})
}

func TestSolveSaysNo(t *testing.T) {
	for _, test := range []struct{ commandLine, input, note string }{
		{"solve -n 3", "", "no solution"},
		{"solve -n 2 --any", "", "no solution"},
		{"solve -n 3 --algorithm recursive --format png", "", "no solution"},
		{"solve -n 3 --algorithm min-conflicts", "", "does not prove"},
		{"solve --skip 92", "", "after skipping 92"},
		{"solve --from - --any", "1 - - -", "no solution"},
		{"solve --from -", "2 2 - -", "attack"},
	} {
		got := invoke(t, test.input, test.commandLine)
		if got.status != statusNo || got.stdout != "" || !strings.Contains(got.stderr, test.note) {
			t.Errorf("%s: %+v, want %q", test.commandLine, got, test.note)
		}
	}
}

func TestEveryExhaustiveAlgorithmPrintsTheFourSolutionsOfSix(t *testing.T) {
	want := []string{"2 4 6 1 3 5\n", "3 6 2 5 1 4\n", "4 1 5 2 6 3\n", "5 3 1 6 4 2\n"}
	for _, algorithm := range search.Algorithms() {
		got := invoke(t, "", "solve -n 6 --algorithm "+string(algorithm))
		lines := slices.Sorted(strings.Lines(got.stdout))
		isOneOfThem := len(lines) == 1 && slices.Contains(want, lines[0])
		isRight := slices.Equal(lines, want) || !algorithm.Exhaustive() && isOneOfThem
		if !isRight || got.status != statusDone || got.stderr != "" {
			t.Errorf("%s: %+v", algorithm, got)
		}
	}
}

func TestTrace(t *testing.T) {
	wantOutcome(t, "", "trace -n 1 --limit 3", outcome{stdout: `{"op":"try","row":1,"col":1}
{"op":"place","row":1,"col":1}
{"op":"solution","queens":[1]}
`})
	counts := map[string]int{}
	for line := range strings.Lines(invoke(t, "", "trace --algorithm matrix").stdout) {
		var step struct {
			Op       string
			Row, Col int
			Queens   []int
		}
		err := json.Unmarshal([]byte(line), &step)
		if err != nil || (step.Row > 0 && step.Col > 0) == (len(step.Queens) == 8) {
			t.Fatalf("%s: %v", line, err)
		}
		counts[step.Op]++
	}
	if want := map[string]int{"try": 15720, "place": 2056, "remove": 2056, "solution": 92}; !maps.Equal(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
}

func BenchmarkSolve14IntoPipe(b *testing.B) {
	for b.Loop() {
		readEnd, writeEnd, err := os.Pipe()
		if err != nil {
			b.Fatal(err)
		}
		var drained sync.WaitGroup
		drained.Go(func() { _, _ = io.Copy(io.Discard, readEnd) })
		status := run(b.Context(), &console{stdout: writeEnd, stderr: os.Stderr}, []string{"solve", "-n", "14"})
		writeEnd.Close()
		drained.Wait()
		readEnd.Close()
		if status != statusDone {
			b.Fatalf("status %d", status)
		}
	}
}
