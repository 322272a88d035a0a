package program

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/search"
)

// run runs a command in a folder, and returns what it printed. It skips the
// test if the command is not installed; `make test` installs them all.
func run(t *testing.T, folder string, command ...string) string {
	t.Helper()
	if _, err := exec.LookPath(command[0]); err != nil {
		t.Skip(err)
	}
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = folder
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return string(output)
}

// build saves a program as a reader would, and returns the command that runs it.
func build(t *testing.T, listing Listing) []string {
	folder := t.TempDir()
	source, binary := filepath.Join(folder, listing.Language.FileName()), filepath.Join(folder, "queens.exe")
	if err := os.WriteFile(source, []byte(listing.Source()), 0o600); err != nil {
		t.Fatal(err)
	}
	switch listing.Language {
	case Cpp:
		run(t, folder, "clang++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", binary, source)
	case Go:
		run(t, folder, "go", "build", "-o", binary, source)
	case Java:
		run(t, folder, "javac", "-J-XX:TieredStopAtLevel=1", "-Werror", source)
		return []string{"java", "-cp", folder, "Queens"}
	case Python:
		return []string{"python3", source}
	}
	return []string{binary}
}

// solutions returns the lines that a program should print, in its order.
func solutions(t *testing.T, a search.Algorithm, size int) []string {
	return solutionsWith(t, a, size, a.Setup())
}

func solutionsWith(t *testing.T, a search.Algorithm, size int, setup search.Setup) []string {
	s, err := search.Start(search.Task{Algorithm: a, Problem: engine.Board{Size: size}, Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var lines []string
	for s.Advance(search.Until{Ops: search.OpSolution}) == search.OpSolution {
		queens := s.Solution()
		for row := range queens {
			queens[row]++
		}
		lines = append(lines, strings.Trim(fmt.Sprint(queens), "[]")+"\n")
	}
	return lines
}

func TestEveryProgramPrintsTheEnginesSolutions(t *testing.T) {
	eachProgram(t, func(t *testing.T, a search.Algorithm, listing Listing) {
		t.Parallel()
		command := build(t, listing)
		sizes := []int{1, 3, 5, 8}
		if a == "brute-force" {
			sizes = sizes[:3]
		}
		if !a.Exhaustive() { // where the usual settings change
			sizes = append(sizes, search.LargestSmallBoard, search.LargestSmallBoard+1)
		}
		for _, size := range sizes {
			arguments := []string{strconv.Itoa(size)}
			if size == 8 {
				arguments = nil // the default
			}
			got := run(t, ".", slices.Concat(command, arguments)...)
			if want := strings.Join(solutions(t, a, size), ""); got != want {
				t.Errorf("N=%d: printed\n%swant\n%s", size, got, want)
			}
		}
	})
}

func TestATunedProgramFindsWhatTheWindowDoes(t *testing.T) {
	tunings := map[search.Setting]float64{
		search.Sideways: 3, search.Restarts: 4, search.Temperature: 0.5, search.Cooling: 0.999,
		search.Population: 48, search.Mutation: 0.7,
	}
	eachProgram(t, func(t *testing.T, a search.Algorithm, listing Listing) {
		if a.Exhaustive() {
			return
		}
		t.Parallel()
		setup := a.Setup()
		if tuned := listing.Tuned(a, &setup); tuned.Source() != listing.Source() {
			t.Errorf("the constants are not the usual ones:\n%s", tuned.Source())
		}
		setup.Seed = 77
		for _, setting := range a.Settings() {
			setup.Set(setting, tunings[setting])
		}
		command := build(t, listing.Tuned(a, &setup))
		for _, arguments := range [][]string{{"7"}, {"8", "78"}, {"9", "79"}} {
			size, _ := strconv.Atoi(arguments[0])
			want := strings.Join(solutionsWith(t, a, size, setup), "")
			if got := run(t, ".", slices.Concat(command, arguments)...); got != want {
				t.Errorf("%v: printed %q, want %q", arguments, got, want)
			}
			setup.Seed++
		}
	})
}
