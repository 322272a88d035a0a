package cli

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var programFolder = flag.String("folder", "",
	"run the scripts on the queens in this folder, such as a packaged one")

// TestMain puts this binary on the PATH as queens, without a window.
func TestMain(m *testing.M) {
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each run would linger for a second
	testscript.Main(m, map[string]func(){"queens": func() {
		os.Exit(Main(os.Args[1:], "1.0.0", func(Launch) error { return errors.New("no window") }))
	}})
}

// The scripts named released-* hold what users' scripts rely on. A change to
// one of them needs an upgrade step in CHANGELOG.md.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
		// The one condition of our own is [packaged]: a program that may be for another system.
		Condition: func(name string) (bool, error) { return name == "packaged" && *programFolder != "", nil },
		Setup: func(env *testscript.Env) error {
			if *programFolder != "" {
				env.Setenv("PATH", *programFolder+string(os.PathListSeparator)+env.Getenv("PATH"))
			}
			return nil
		},
	})
}

// wantStatus is "status N PROGRAM ARG...", which is exec with an exact exit status.
func wantStatus(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("status %d, want %s", status, args[0])
	}
}

// The example runs with a stand-in for GNU parallel, whose status likewise
// counts the jobs that failed.
func TestTheRecipeForPartsFailsWithAPart(t *testing.T) {
	for _, program := range []string{"sh", "paste"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	const standIns = `
		parallel() { failed=0; for k in 1 2 3 4; do
			[ $k != "$broken" ] && queens count -n 12 --part $k/4 || failed=1
		done; return $failed; }
		bc() { read -r sum; echo $(($sum)); }
	`
	for broken, want := range map[string]string{"none": "14200", "3": ""} {
		out, err := exec.Command("sh", "-c", "broken="+broken+standIns+countCommand(nil).Example).Output()
		if strings.TrimSpace(string(out)) != want || (err == nil) != (want != "") {
			t.Errorf("with part %s broken: %q, %v", broken, out, err)
		}
	}
}
