package cli

import (
	"fmt"
	"strings"
	"testing"
)

func runForPuzzle(t *testing.T, input, line string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	con := &console{stdin: strings.NewReader(input), stdout: &out, stderr: &errs}
	status = run(t.Context(), con, strings.Fields(line))
	return out.String(), errs.String(), status
}

func TestPuzzleDefaultsToMediumOnAChessboard(t *testing.T) {
	const want = "#.......\n........\n........\n#.......\n#.......\n.......Q\n.....Q..\n#..#....\n"
	for _, line := range []string{"puzzle --seed 1", "puzzle -n 8 --level medium --seed 1"} {
		if stdout, stderr, status := runForPuzzle(t, "", line); stdout != want || stderr != "" || status != statusDone {
			t.Errorf("%s: got %q, %q, status %d", line, stdout, stderr, status)
		}
	}
}

func TestPuzzleIsRandomOnlyWithoutASeed(t *testing.T) {
	for line, wantSame := range map[string]bool{
		"puzzle -n 12 --level hard":          false,
		"puzzle -n 12 --level hard --seed 0": true,
	} {
		seen := map[string]bool{}
		for range 4 {
			grid, stderr, _ := runForPuzzle(t, "", line)
			seen[grid] = true
			answers, _, _ := runForPuzzle(t, grid, "solve --from -")
			if strings.Count(answers, "\n") != 1 || stderr != "" {
				t.Errorf("%s: %q has the answers %q, and the note %q", line, grid, answers, stderr)
			}
		}
		if (len(seen) == 1) != wantSame {
			t.Errorf("%s: %d different puzzles in 4 runs", line, len(seen))
		}
	}
}

func TestPuzzleRefusesBadFlags(t *testing.T) {
	for line, want := range map[string]string{
		"puzzle -n 4":              "from 5 to 16",
		"puzzle -n 17":             "from 5 to 16",
		"puzzle --level expert":    "easy, medium, hard",
		"puzzle --seed 4294967296": "--seed",
	} {
		stdout, stderr, status := runForPuzzle(t, "", line)
		if stdout != "" || !strings.Contains(stderr, want) || status != statusBadInput {
			t.Errorf("%s: got %q, %q, status %d", line, stdout, stderr, status)
		}
	}
}

func TestPuzzleExplainsItsWayToTheAnswer(t *testing.T) {
	for level, want := range map[string][2]bool{"easy": {false, false}, "medium": {true, false}, "hard": {true, true}} {
		line := "puzzle -n 10 --seed 7 --level " + level
		plain, _, _ := runForPuzzle(t, "", line)
		answer, _, _ := runForPuzzle(t, plain, "solve --from - --format grid")
		explained, _, status := runForPuzzle(t, "", line+" --explain")
		steps, found := strings.CutPrefix(explained, plain+"\n")
		if !found || status != statusDone {
			t.Fatalf("%s: got %q, status %d", level, explained, status)
		}
		if got := [2]bool{strings.Contains(steps, "cross"), strings.Contains(steps, "force")}; got != want {
			t.Errorf("%s uses the wrong rules:\n%s", level, steps)
		}
		rows := strings.Fields(answer)
		for step := range strings.Lines(steps) {
			var verb string
			var row, col int
			_, err := fmt.Sscanf(step, "%s %d %d:", &verb, &row, &col)
			if err != nil || (verb == "place") != (rows[row-1][col-1] == 'Q') {
				t.Errorf("%s: %q does not fit the answer (%v)", level, step, err)
			}
		}
		if queens := strings.Count(plain, "Q") + strings.Count(steps, "place"); queens != 10 {
			t.Errorf("%s ends with %d queens", level, queens)
		}
	}
}
