package cli

import (
	"strings"
	"testing"

	"queens/engine/search"
)

func TestExplainAddsOnlyItsCauses(t *testing.T) {
	const boards = "4 3 2 1\n3 2 4 1\n2 4 3 1\n2 4 1 3\n"
	want := invoke(t, boards, "check")
	_, want.stderr, _ = strings.Cut(want.stderr, "\n") // the offer of --explain
	want.stdout += "Cause ignores-rising-diagonals: " +
		"In all 3 wrong boards, every clash is on a diagonal that goes up to the right. " +
		"Look at the safety test for that diagonal, on which row + col is the same. An abs() may be missing. " +
		"In board 1, the queens at row 1, column 4 and row 2, column 3 clash.\n"
	wantOutcome(t, boards, "check --explain", want)
	wantOutcome(t, "2413\n3142", "check --explain", invoke(t, "2413\n3142", "check"))
}

func TestWhatTracePrintsIsSound(t *testing.T) {
	for _, algorithm := range search.Algorithms() {
		for _, size := range []string{"1", "3", "4", "5"} {
			got := invoke(t, invoke(t, "", "trace -n "+size+" --algorithm "+string(algorithm)).stdout, "check --trace")
			isSound := got.status == statusDone && strings.Contains(got.stdout, "for size "+size)
			if algorithm.Exhaustive() && !isSound {
				t.Errorf("%s at size %s: %+v", algorithm, size, got)
			}
		}
	}
}

const assumption = "queens: The search was judged as backtracking with no given queens or blocked squares.\n"

func TestMinConflictsIsRefusedByName(t *testing.T) {
	for _, size := range []string{"2", "3", "4", "5", "6", "8", "20", "64"} {
		got := invoke(t, invoke(t, "", "trace --algorithm min-conflicts -n "+size).stdout, "check --trace")
		if got.status != statusBadInput || got.stdout != "" || !strings.Contains(got.stderr, "min-conflicts") {
			t.Errorf("size %s: %+v", size, got)
		}
	}
}

func TestNoSoundSearchIsCalledWrongWithoutAWord(t *testing.T) {
	for board, hasGivenAndSolution := range map[string]bool{
		"2 - - -": true, "- - - 3": true, "- - 5 - -": true, "2 4 1 3": true, "1 - - -": false,
		".#..\n....\n....\n....": false, "#...\n#...\n....\n...#": false, "#...\n...Q\n....\n....": true,
	} {
		for _, algorithm := range search.Algorithms() {
			steps := invoke(t, board, "trace --from - --algorithm "+string(algorithm))
			if steps.status != statusDone || !algorithm.Exhaustive() && !strings.Contains(steps.stdout, "remove") {
				continue // mirror needs a symmetric board, and a walk may be lucky at once
			}
			got := invoke(t, steps.stdout, "check --trace")
			isRefused := got.status == statusBadInput && strings.Contains(got.stderr, "can be judged")
			isBlamed := got.status == statusNo && !strings.Contains(got.stderr, assumption)
			if hasGivenAndSolution && !isRefused || isBlamed {
				t.Errorf("%s on %q: %+v", algorithm, board, got)
			}
		}
	}
}

func TestCheckTraceNamesTheLine(t *testing.T) {
	const steps = "N = 4\nplace 0 0\nplace 1 0\n"
	const wrong = "Line 3: place 1 0: The queen placed at row 2, column 1 is attacked along her column " +
		"by the one at row 1, column 1.\n"
	want := outcome{statusNo, wrong, "queens: The program counts from 0; rows and columns here count from 1.\n"}
	wantOutcome(t, steps, "check --trace -n 4", want)
	want.stdout += "Look at the safety test's comparison of columns, and at which rows it covers.\n"
	wantOutcome(t, steps+"place 2 0\nplace 3 0\nsolution\n", "check --trace -n 4", want)
	got := invoke(t, "place 1 1\nplace 2 4", "check --trace -n 4 --base 0")
	if !strings.HasPrefix(got.stdout, "Line 2: place 2 4: That square is not on") {
		t.Errorf("--base 0: %+v", got)
	}
	for _, commandLine := range []string{"check --trace", "check --trace -n 65", "check --trace absent.txt"} {
		if got := invoke(t, "2 4 1 3", commandLine); got.status != statusBadInput || got.stdout != "" {
			t.Errorf("%s: %+v", commandLine, got)
		}
	}
}
