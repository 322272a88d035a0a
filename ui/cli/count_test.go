package cli

import (
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"queens/engine/count"
)

// The totals in this file are from OEIS A000170 and A002562.

func runCount(ctx context.Context, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	con := &console{stdin: strings.NewReader(""), stdout: &out, stderr: &errs}
	status = run(ctx, con, append([]string{"count"}, args...))
	return status, out.String(), errs.String()
}

func wantCount(t *testing.T, want string, args ...string) {
	t.Helper()
	status, stdout, stderr := runCount(t.Context(), args...)
	if status != statusDone || stdout != want+"\n" || stderr != "" {
		t.Errorf("count %v: status %d, output %q, errors %q; want %s", args, status, stdout, stderr, want)
	}
}

func wantCountRefused(t *testing.T, cause string, args ...string) {
	t.Helper()
	status, stdout, stderr := runCount(t.Context(), args...)
	if status != statusBadInput || stdout != "" || !isOneLineWith(stderr, cause) {
		t.Errorf("count %v: status %d, output %q, errors %q; want a line with %q", args, status, stdout, stderr, cause)
	}
}

func isOneLineWith(said, cause string) bool {
	return strings.Count(said, "\n") == 1 && strings.Contains(said, cause)
}

func TestCountPrintsOneNumber(t *testing.T) {
	wantCount(t, "92")
	wantCount(t, "12", "--unique")
	wantCount(t, "0", "-n", "3")
	wantCount(t, "14200", "-n", "12", "--threads", "1", "--kernel", "portable")
	wantCount(t, "1787", "-n", "12", "--unique", "--kernel", "auto", "--part", "1/1")
}

func TestCountKernelWorksOrIsRefused(t *testing.T) {
	for _, kernel := range []string{"avx512", "avx2", "neon"} {
		if status, _, _ := runCount(t.Context(), "--kernel", kernel); status == statusDone {
			wantCount(t, "724", "-n", "10", "--kernel", kernel)
		} else {
			wantCountRefused(t, kernel+": this processor cannot", "--kernel", kernel)
		}
	}
}

func TestCountBadFlags(t *testing.T) {
	wantCountRefused(t, "from 1 to 27", "-n", "28")
	wantCountRefused(t, "--threads", "--threads", "0")
	wantCountRefused(t, "auto, avx512, avx2, neon, portable", "--kernel", "sse")
	for _, part := range []string{"", "3", "0/7", "8/7", "1/0", "-1/-1", "a/b", "1/2/3"} {
		wantCountRefused(t, "K from 1 to M", "--part", part)
	}
}

func TestCountInSevenParts(t *testing.T) {
	total := 0
	for part := range 7 {
		_, stdout, _ := runCount(t.Context(), "-n", "13", "--part", strconv.Itoa(part+1)+"/7")
		share, err := strconv.Atoi(strings.TrimSpace(stdout))
		if err != nil || share == 0 {
			t.Fatalf("part %d printed %q", part+1, stdout)
		}
		total += share
	}
	if total != 73712 {
		t.Errorf("the parts add up to %d", total)
	}
}

func TestCountRefusesAndKeepsWrongCheckpoints(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "saved")
	wantCount(t, "724", "-n", "10", "--checkpoint", path)
	wantCount(t, "724", "-n", "10", "--checkpoint", path)
	good, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for cause, content := range map[string]string{
		"another count":    string(good),
		"damaged":          strings.Replace(string(good), "count 724", "count 725", 1),
		"not a checkpoint": "Dear diary\n",
		"newer version":    "queens checkpoint 2\n",
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		wantCountRefused(t, cause, "-n", "11", "--checkpoint", path)
		if after, _ := os.ReadFile(path); string(after) != content {
			t.Errorf("%s: the file became %q", cause, after)
		}
	}
	wantCountRefused(t, "not an ordinary file", "--checkpoint", folder)
	wantCountRefused(t, "missing", "-n", "27", "--checkpoint", filepath.Join(folder, "missing", "saved"))

	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	wantCount(t, "92", "--checkpoint", path)
}

// waitForSavedWork returns once the checkpoint at path holds some solutions.
func waitForSavedWork(ctx context.Context, path string) {
	for ctx.Err() == nil {
		if content, _ := os.ReadFile(path); len(content) > 0 && !strings.Contains(string(content), "count 0\n") {
			return
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func TestCountInterrupted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saved")
	ctx, interrupt := context.WithTimeout(t.Context(), time.Minute)
	go func() {
		waitForSavedWork(ctx, path)
		interrupt()
	}()
	status, stdout, stderr := runCount(ctx, "-n", "20", "--checkpoint", path)
	if status != statusInterrupted || stdout != "" || stderr != "" {
		t.Errorf("status %d, output %q, errors %q", status, stdout, stderr)
	}
	if saved, err := loadCheckpoint(path); err != nil || saved == (count.Checkpoint{}) {
		t.Errorf("left the checkpoint %+v, %v", saved, err)
	}
}

func TestCountKilledAndResumed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saved")
	slowCount := []string{"count", "-n", "16", "--kernel", "portable", "--threads", "1", "--checkpoint", path}
	victim := exec.CommandContext(t.Context(), "queens", slowCount...)
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	waitForSavedWork(ctx, path)
	_ = victim.Process.Kill() // it may have finished, on a very fast machine
	_ = victim.Wait()         // its error says that it was killed
	if ctx.Err() != nil {
		t.Fatal("no work was saved")
	}
	wantCount(t, "14772512", "-n", "16", "--checkpoint", path)
}

// Only Windows minds a reader; make test-windows runs this there.
func TestCountOutlastsAReaderOfItsCheckpoint(t *testing.T) {
	path := fileWith(t, "")
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	status, stdout, stderr := runCount(t.Context(), "--checkpoint", path)
	warned := strings.Contains(stderr, "another program has it open")
	if status != statusDone || stdout != "92\n" || warned != (runtime.GOOS == "windows") {
		t.Errorf("status %d, output %q, errors %q", status, stdout, stderr)
	}
}

func TestCountProgressBar(t *testing.T) {
	var terminal strings.Builder
	bar := progressBar{terminal: &terminal}
	bar.show(count.Progress{Fraction: 1})
	bar.erase()
	if terminal.Len() != 0 {
		t.Errorf("a finished count drew %q", terminal.String())
	}
	bar.show(count.Progress{})
	bar.show(count.Progress{Fraction: 0.5, Left: 90 * time.Second})
	bar.erase()
	want := "\r[                        ]  0.0%  estimating the time left" +
		"\r[############            ] 50.0%  about 90 s left         " +
		"\r" + strings.Repeat(" ", 60) + "\r"
	if terminal.String() != want {
		t.Errorf("drew %q, want %q", terminal.String(), want)
	}
	for left, want := range map[time.Duration]string{
		time.Millisecond:   "about 1 s left",
		100 * time.Minute:  "about 100 min left",
		47 * time.Hour:     "about 47 hours left",
		100 * time.Hour:    "about 4 days left",
		90_000 * time.Hour: "about 10 years left",
		math.MaxInt64:      "centuries left",
	} {
		if got := describeTimeLeft(left); got != want {
			t.Errorf("%v: %q, want %q", left, got, want)
		}
	}
}
