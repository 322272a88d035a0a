//go:build unix

package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"queens/engine/count"
	"queens/ui/internal/testkit/hangup"
)

// A process is a running command whose input stays open, and whose output
// nobody reads unless the test does.
type process struct {
	*exec.Cmd
	tb     testing.TB
	input  io.WriteCloser
	output *bufio.Reader
	errors strings.Builder
}

func startProcess(tb testing.TB, commandLine string) *process {
	ctx, cancel := context.WithTimeout(tb.Context(), time.Minute) // kills one that hangs
	tb.Cleanup(cancel)
	args := strings.Fields(commandLine)
	p := &process{Cmd: exec.CommandContext(ctx, args[0], args[1:]...), tb: tb}
	p.Dir, p.Stderr = tb.TempDir(), &p.errors
	var err error
	p.input, err = p.StdinPipe()
	p.must(err)
	output, err := p.StdoutPipe()
	p.must(err)
	p.output = bufio.NewReader(output)
	p.must(hangup.Start(p.Cmd))
	return p
}

func (p *process) must(err error) {
	if err != nil {
		p.tb.Helper()
		p.tb.Fatal(err)
	}
}

func (p *process) files() []os.DirEntry {
	files, err := os.ReadDir(p.Dir)
	p.must(err)
	return files
}

func (p *process) awaitFile() {
	for deadline := time.Now().Add(time.Minute); len(p.files()) == 0; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.tb.Fatal("no file appeared")
		}
	}
}

func (p *process) end(signal syscall.Signal, wantStatus int) {
	p.tb.Helper()
	p.must(p.Process.Signal(signal))
	_ = p.Wait() // the status is checked next
	if p.ProcessState.ExitCode() != wantStatus || p.errors.Len() > 0 {
		p.tb.Errorf("after %v: %v and %q, want status %d", signal, p.ProcessState, &p.errors, wantStatus)
	}
}

func TestSIGTERMEndsACommandWhosePipeIsFull(t *testing.T) {
	p := startProcess(t, "queens solve --any -n 1000000") // one line, far longer than a pipe
	_, err := p.output.ReadByte()
	p.must(err)
	p.end(syscall.SIGTERM, statusInterrupted)
}

func TestASignalLeavesNoTemporaryFile(t *testing.T) {
	for signal, status := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 130, syscall.SIGHUP: 129} {
		p := startProcess(t, "queens convert --format fen -o boards.fen") // waits for input
		p.awaitFile()
		p.end(signal, status)
		if left := p.files(); len(left) > 0 {
			t.Errorf("%v left %v", signal, left)
		}
	}
}

func TestSIGHUPLeavesOnlyTheCheckpoint(t *testing.T) {
	p := startProcess(t, "queens count -n 24 --threads 1 --checkpoint saved")
	p.awaitFile()
	p.end(syscall.SIGHUP, statusHungUp)
	saved, err := loadCheckpoint(filepath.Join(p.Dir, "saved"))
	if err != nil || saved == (count.Checkpoint{}) || len(p.files()) != 1 {
		t.Errorf("left %v, with the checkpoint %+v (error %v)", p.files(), saved, err)
	}
}

func TestNohupIsObeyed(t *testing.T) {
	p := startProcess(t, "nohup queens convert --format fen -o boards.fen")
	p.awaitFile()
	p.must(p.Process.Signal(syscall.SIGHUP))
	time.Sleep(2 * grace)
	_, err := io.WriteString(p.input, "2413")
	p.must(err)
	p.must(p.input.Close())
	p.must(p.Wait())
}

// BenchmarkInterrupt reports the longest time from Ctrl-C to the end of the
// process, over interruptions at several stages of the work.
func BenchmarkInterrupt(b *testing.B) {
	huge := filepath.Join(b.TempDir(), "huge.txt")
	if err := os.WriteFile(huge, []byte(invoke(b, "", "solve --any -n 10000000").stdout), 0o600); err != nil {
		b.Fatal(err)
	}
	for name, commandLine := range map[string]string{
		"check":   "check " + huge,
		"convert": "convert --format json -o out " + huge,
		"solve":   "solve -n 10000000 --algorithm min-conflicts",
		"count":   "count -n 24 --checkpoint saved",
		"trace":   "trace -n 30",
	} {
		b.Run(name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				for _, delay := range []time.Duration{100, 300, 600, 1000} {
					p := startProcess(b, "queens "+commandLine)
					time.Sleep(delay * time.Millisecond)
					began := time.Now()
					p.must(p.Process.Signal(syscall.SIGINT))
					_ = p.Wait() // it was interrupted, or had finished
					worst = max(worst, time.Since(began))
				}
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
