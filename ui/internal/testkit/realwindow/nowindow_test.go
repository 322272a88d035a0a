//go:build linux

package realwindow

import (
	"bytes"
	"debug/elf"
	"image/png"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestTheBuildWithNoWindowNeedsNothingOfTheSystem(t *testing.T) {
	t.Setenv("CGO_ENABLED", "0")
	binary := build(t, "queens", "-tags", "nowindow")
	file, err := elf.Open(binary)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if slices.ContainsFunc(file.Progs, func(part *elf.Prog) bool { return part.Type == elf.PT_INTERP }) {
		t.Error("it is linked dynamically")
	}
	run := func(args ...string) (output []byte, status int) {
		command := exec.Command(binary, args...)
		command.Env = []string{}
		output, _ = command.CombinedOutput()
		return output, command.ProcessState.ExitCode()
	}
	if total, _ := run("count", "-n", "8"); string(total) != "92\n" {
		t.Errorf("it counts %q", total)
	}
	picture, _ := run("solve", "-n", "6", "--format", "png")
	if _, err := png.Decode(bytes.NewReader(picture)); err != nil {
		t.Error(err)
	}
	if said, status := run(); status != 2 || !strings.Contains(string(said), "no window") {
		t.Errorf("with no subcommand it says %q, with status %d", said, status)
	}
}
