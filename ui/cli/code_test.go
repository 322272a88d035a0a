package cli

import (
	"strings"
	"testing"
)

func TestCodePrintsAProgramOrNamesThoseThatExist(t *testing.T) {
	for _, c := range []struct {
		line, stdout, stderr string
		status               int
	}{
		{"code", "      place(row + 1);\n", "", statusDone},
		{"code --algorithm stack --language java", "public class Queens {\n", "", statusDone},
		{
			"code --algorithm bitmask --language go", "",
			"bitmask comes in cpp and python, and go has matrix, recursive, iterative, stack\n", statusBadInput,
		},
		{"code --language rust", "", "cpp, python, java, go", statusBadInput},
	} {
		var out, errs strings.Builder
		status := run(t.Context(), &console{stdout: &out, stderr: &errs}, strings.Fields(c.line))
		saysBoth := strings.Contains(out.String(), c.stdout) && strings.Contains(errs.String(), c.stderr)
		if !saysBoth || status != c.status {
			t.Errorf("%s: got %q, %q, status %d", c.line, out.String(), errs.String(), status)
		}
	}
}
