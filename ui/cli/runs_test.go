package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestSolveRepeatsEachOfTheRuns(t *testing.T) {
	const flags = " --algorithm hill-climbing --restarts 0"
	lines := strings.Fields(invoke(t, "", "runs --runs 30 --format csv"+flags).stdout)
	if len(lines) != 31 || lines[0] != "seed,solved,moves,restarts,pairs" || !strings.HasPrefix(lines[1], "1,") {
		t.Fatalf("got %q", lines)
	}
	for _, line := range lines[1:] {
		fields := strings.Split(line, ",")
		got := invoke(t, "", "solve --seed "+fields[0]+flags)
		if isSolved := fields[1] == "true"; (got.status == statusDone) != isSolved || (fields[4] == "0") != isSolved {
			t.Errorf("%s, but solve gives %+v", line, got)
		}
	}
}

func TestEachCombinationOfListsIsRunAsIfAlone(t *testing.T) {
	const runs = "runs --algorithm hill-climbing --runs 20 --format summary "
	want := "algorithm,n,settings,runs,solved,moves_solved,moves_unsolved,restarts,boards\n"
	for _, size := range []string{"8", "3"} {
		for _, settings := range []string{"0 --restarts 2", "0 --restarts 0", "9 --restarts 2", "9 --restarts 0"} {
			_, line, _ := strings.Cut(invoke(t, "", runs+"-n "+size+" --sideways "+settings).stdout, "\n")
			want += line
		}
	}
	got := invoke(t, "", runs+"--restarts 2,0 --sideways 0,9 -n 8,3").stdout
	if got != want || !strings.Contains(got, "\nhill-climbing,3,sideways=0 restarts=2,20,0,,") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAFlagThatCannotApplyIsRefused(t *testing.T) {
	for commandLine, cause := range map[string]string{
		"runs":                              "--algorithm",
		"runs --algorithm mrv":              "must be one of",
		"runs --algorithm genetic --runs 0": "whole number",
		"runs --algorithm genetic -n 4,5 --format csv": "summary",
		"runs --algorithm genetic -n 4,":               "whole number",
		"runs --algorithm genetic -n 4,5 --start -":    "one size",
		"solve --algorithm genetic --mutation 0,1":     "list",
		"solve --seed 3":                                  "local search",
		"trace --algorithm mrv --start -":                 "local search",
		"solve --algorithm annealing --sideways 1":        "hill-climbing",
		"solve --algorithm annealing --cooling 1.5":       "from 0.001 to 1",
		"solve --algorithm annealing --temperature NaN":   "must be a number",
		"solve --algorithm genetic --population 2.5":      "whole number",
		"solve --algorithm genetic -n 65":                 "the limit is 64",
		"solve --algorithm min-conflicts -n 65 --seed 1":  "the limit is 64",
		"solve --algorithm annealing --start -":           "share a row",
		"runs --algorithm annealing --start - --from -":   "only one",
		"trace --algorithm hill-climbing --start - -n 12": "12",
	} {
		got := invoke(t, "QQ..\n....\n....\n....\n", commandLine)
		if got.status != statusBadInput || got.stdout != "" || !strings.Contains(got.stderr, cause) {
			t.Errorf("%s: %+v", commandLine, got)
		}
	}
}

func TestTheTraceOfAWalkLeadsFromItsStartToItsSolution(t *testing.T) {
	for _, algorithm := range []string{"min-conflicts", "hill-climbing", "annealing", "genetic"} {
		queens, solved := make([]int, 6), false
		for line := range strings.Lines(invoke(t, "1 1 1 1 1 1", "trace --start - --algorithm "+algorithm).stdout) {
			var step struct {
				Op       string
				Row, Col int
				Queens   []int
			}
			if err := json.Unmarshal([]byte(line), &step); err != nil {
				t.Fatal(err)
			}
			switch {
			case step.Op == "place" && queens[step.Row-1] == 0:
				queens[step.Row-1] = step.Col
			case step.Op == "remove" && queens[step.Row-1] == step.Col:
				queens[step.Row-1] = 0
			case step.Op == "solution":
				solved = slices.Equal(queens, step.Queens)
			case step.Op != "try":
				t.Fatalf("%s: %s on %v", algorithm, line, queens)
			}
		}
		if !solved {
			t.Errorf("%s ends with %v", algorithm, queens)
		}
	}
}
