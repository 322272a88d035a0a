package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// An outcome is all that a command leaves behind.
type outcome struct {
	status         int
	stdout, stderr string
}

// invoke runs a command line, whose arguments hold no spaces, on the input.
func invoke(tb testing.TB, input, commandLine string, more ...string) outcome {
	tb.Helper()
	var stdout, stderr strings.Builder
	con := &console{stdin: strings.NewReader(input), stdout: &stdout, stderr: &stderr}
	status := run(tb.Context(), con, append(strings.Fields(commandLine), more...))
	return outcome{status, stdout.String(), stderr.String()}
}

func wantOutcome(t *testing.T, input, commandLine string, want outcome) {
	t.Helper()
	if got := invoke(t, input, commandLine); got != want {
		t.Errorf("%s\n got %+v\nwant %+v", commandLine, got, want)
	}
}

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBadUsageOrInputGivesOneLineAndStatus2(t *testing.T) {
	for _, test := range []struct{ commandLine, input, cause string }{
		{"solve -n 0", "", `-n "0": must be a whole number from 1 to 10,000,000`},
		{"solve -n -1", "", "whole number"},
		{"solve -n=abc", "", "whole number"},
		{"solve -n", "", "-n needs a value"},
		{"solve -n 65", "", "the limit is 64"},
		{"trace -n 65", "", "from 1 to 64"},
		{"solve --fast", "", "unknown flag --fast"},
		{"solve 8", "", `unexpected argument "8"`},
		{"solve --algorithm magic", "", "must be one of matrix, recursive"},
		{"solve --any --unique", "", "--any prints one solution"},
		{"solve --algorithm min-conflicts --limit 2", "", "cannot list all"},
		{"solve --algorithm mirror --from - -n 8", "b4 d5", "mirror"},
		{"solve --any -n 27 --format squares", "", "squares cannot hold a board larger than 26; use fen"},
		{"solve --any -n 65 --format png", "", "png cannot hold a board larger than 64; use list"},
		{"solve -n 11 --format svg", "", "more than 1000 boards"},
		{"solve --from -", "2 4 1 3\n3 1 4 2", "line 2: a second board"},
		{"solve --from - -n 5", "2 4 1 3", "line 1: the board has size 4, not 5"},
		{"trace --from -", "1 5 0 0 0 0 0 0", "write an empty row as -"},
		{"trace --from -", "1 1 - 2", "attack"},
		{"check", "1 5 0 0 0 0 0 0", "line 1: 0 may be the first column or an empty row; give --base"},
		{"check", "2 4 1 3\n.Q..\n..Q", "line 3: the row has 3 squares, not 4"},
		{"check", "", "no board found"},
		{"check absent.txt", "", "queens: absent.txt: no such file"},
		{"check a b", "", `unexpected argument "b"`},
		{"check --base 2", "", "must be one of 0, 1"},
		{"convert", "2413", "needs --format"},
		{"convert --format list", "QQ\n..", "list cannot hold two queens in a row; use grid"},
	} {
		got := invoke(t, test.input, test.commandLine)
		if got.status != statusBadInput || got.stdout != "" || !isOneLineWith(got.stderr, test.cause) {
			t.Errorf("%s: %+v, want %q", test.commandLine, got, test.cause)
		}
	}
}

func TestEachCommandHasHelp(t *testing.T) {
	main := invoke(t, "", "--help")
	for _, name := range commandNames(rootCommand(&console{})) {
		got := invoke(t, "", name+" --help")
		if got.status != statusDone || got.stderr != "" || !strings.HasPrefix(got.stdout, "Usage: queens "+name) {
			t.Errorf("%s --help: %+v", name, got)
		}
		wantOutcome(t, "", "help "+name, got)
		if strings.Count(main.stdout, "\n  "+name+" ") != 1 {
			t.Errorf("the main help does not list %s once", name)
		}
	}
}

func TestLaunch(t *testing.T) {
	file := fileWith(t, "2413")
	try := func(args ...string) (opened *Launch, got outcome) {
		var stdout, stderr strings.Builder
		con := &console{stdout: &stdout, stderr: &stderr, version: "1.2.3", openWindow: func(l Launch) error {
			opened = &l
			return nil
		}}
		status := run(t.Context(), con, args)
		return opened, outcome{status, stdout.String(), stderr.String()}
	}
	for want, args := range map[Launch][]string{
		{}:                        nil,
		{File: "-"}:               {"-"},
		{View: "watch"}:           {"--view", "watch"},
		{Size: 5, Language: "en"}: {"-n", "5", "--lang", "en"},
		{File: file, Size: 12, Algorithm: "stack", Language: "zh"}: {
			"-n=12", file, "--algorithm", "stack", "--lang=zh",
		},
	} {
		if opened, got := try(args...); got != (outcome{}) || opened == nil || *opened != want {
			t.Errorf("%q: opened %+v with %+v, want %+v", args, opened, got, want)
		}
	}
	for cause, args := range map[string][]string{
		"neither a file nor a command; did you mean solve?": {"slove", "--any"},
		"command comes before":                              {"-n", "4", "solve"},
		"absent.txt":                                        {"absent.txt"},
		"folder":                                            {filepath.Dir(file)},
		"from 1 to 64":                                      {"-n", "65"},
		"one of en, zh":                                     {"--lang", "fr"},
	} {
		opened, got := try(args...)
		if opened != nil || got.status != statusBadInput || !strings.Contains(got.stderr, cause) {
			t.Errorf("%q: opened %+v with %+v, want %q", args, opened, got, cause)
		}
	}
	if opened, got := try("--version"); opened != nil || got != (outcome{stdout: "queens 1.2.3\n"}) {
		t.Errorf("--version: opened %+v with %+v", opened, got)
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

// These would run for years if they missed their end.
var endlessCommands = []string{"solve -n 24", "solve -n 20 --algorithm bitmask", "trace -n 30"}

func TestOutputThatFailsEndsTheCommand(t *testing.T) {
	for _, commandLine := range endlessCommands {
		for failure, want := range map[error]outcome{
			syscall.EPIPE:           {},
			errors.New("disk full"): {status: statusBadInput, stderr: "queens: disk full\n"},
		} {
			var stderr strings.Builder
			con := &console{stdout: writerFunc(func([]byte) (int, error) { return 0, failure }), stderr: &stderr}
			status := run(t.Context(), con, strings.Fields(commandLine))
			if status != want.status || stderr.String() != want.stderr {
				t.Errorf("%s with %v: status %d and %q", commandLine, failure, status, stderr.String())
			}
		}
	}
}

func TestInterruptEndsTheCommandQuietly(t *testing.T) {
	for _, commandLine := range endlessCommands {
		ctx, interrupt := context.WithCancel(t.Context())
		var stderr strings.Builder
		con := &console{stderr: &stderr, stdout: writerFunc(func(data []byte) (int, error) {
			interrupt()
			return io.Discard.Write(data)
		})}
		if status := run(ctx, con, strings.Fields(commandLine)); status != statusInterrupted || stderr.Len() > 0 {
			t.Errorf("%s: status %d and %q", commandLine, status, stderr.String())
		}
		interrupt()
	}
}
