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
	s, err := search.Start(a, engine.Board{Size: size})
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
		for _, size := range sizes {
			arguments := []string{strconv.Itoa(size)}
			if size == 8 {
				arguments = nil // the default
			}
			got := run(t, ".", slices.Concat(command, arguments)...)
			if a.Exhaustive() || size == 3 {
				if want := strings.Join(solutions(t, a, size), ""); got != want {
					t.Errorf("N=%d: printed\n%swant\n%s", size, got, want)
				}
			} else if !slices.Contains(solutions(t, search.Default, size), got) { // it has random numbers of its own
				t.Errorf("N=%d: %q is not one solution", size, got)
			}
		}
	})
}
