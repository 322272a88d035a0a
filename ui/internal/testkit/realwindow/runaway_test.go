//go:build linux

package realwindow

import (
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"queens/engine"
)

// taskBar is where progress and Cancel show.
var taskBar = image.Rect(340, 690, 940, 790)

// launchOnPipe starts the app on a named pipe, and returns the end to print to.
func (d *desktop) launchOnPipe(binary string) *os.File {
	path := filepath.Join(d.home, "pipe")
	d.must(syscall.Mkfifo(path, 0o600))
	d.launch(binary, path)
	pipe, err := os.OpenFile(path, os.O_WRONLY, 0)
	d.must(err)
	d.tb.Cleanup(func() { _ = pipe.Close() })
	return pipe
}

// printForever returns once the app has had enough.
func printForever(pipe io.Writer, start, loop string) {
	_, err := io.WriteString(pipe, start)
	for loops := strings.Repeat(loop, 1+(64<<10)/len(loop)); err == nil; {
		_, err = io.WriteString(pipe, loops)
	}
}

func (d *desktop) terminate() {
	d.tb.Helper()
	d.must(d.app.Process.Signal(syscall.SIGTERM))
	select {
	case <-d.exited:
	case <-time.After(patience):
		d.tb.Fatal("SIGTERM did not end the app")
	}
}

func TestAWindowThatWaitsOnAPipeYieldsToASignal(t *testing.T) {
	d := newDesktop(t)
	pipe := d.launchOnPipe(build(t, "queens"))
	before := d.fingerprint(taskBar)
	_, err := io.WriteString(pipe, "place 0 0\n")
	d.must(err)
	d.await("the count of lines", func() bool { return d.fingerprint(taskBar) != before })
	d.terminate()
}

// widestTree fills every level of the largest tree with siblings.
func widestTree() string {
	var steps strings.Builder
	for i := range engine.MaxSize * engine.MaxSize {
		fmt.Fprintln(&steps, "place", i/engine.MaxSize, i%engine.MaxSize)
	}
	return steps.String()
}

// BenchmarkRunaway pipes in programs that never end, and plays what was read.
func BenchmarkRunaway(b *testing.B) {
	const solved = "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n"
	binary := build(b, "queens")
	for name, program := range map[string]struct{ start, loop string }{
		"one-square": {"", "place 0 0\n"},
		"resumes":    {"place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\n", "place 4 3\nremove 4 3\n"},
		"solutions":  {solved, "solution\n"},
		"widest":     {"", widestTree()},
	} {
		b.Run(name, func(b *testing.B) {
			d := newDesktop(b)
			pipe, began := d.launchOnPipe(binary), time.Now()
			printForever(pipe, program.start, program.loop)
			d.await("Watch", func() bool { return d.savedState().Settings.View == "watch" })
			b.ReportMetric(time.Since(began).Seconds(), "s-to-open")
			d.keys("w", "space", "End")
			time.Sleep(5 * time.Second)

			began = time.Now()
			d.terminate()
			b.ReportMetric(time.Since(began).Seconds(), "s-to-end")
			usage, _ := d.app.ProcessState.SysUsage().(*syscall.Rusage)
			b.ReportMetric(float64(usage.Maxrss)*1024/1e6, "MB-peak")
		})
	}
}
