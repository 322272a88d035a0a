//go:build linux

package realwindow

import (
	"encoding/json"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"queens/ui/internal/files/store"
)

// The window of these benchmarks fills a 4K screen.
const largeWidth, largeHeight = 3840, 2160

func newLargeDesktop(b *testing.B, change func(*store.Settings)) *desktop {
	d := newDesktopOf(b, largeWidth+16, largeHeight+48)
	d.configure(func(s *store.Settings) {
		s.Width, s.Height = largeWidth, largeHeight
		change(s)
	})
	return d
}

// buildProfiled builds the real app, with a file added that profiles it on a signal.
func buildProfiled(b *testing.B) string {
	added, err := filepath.Abs("testdata/profiled/profile.go")
	if err != nil {
		b.Fatal(err)
	}
	target := filepath.Join(added, "../../../../../../../profile.go")
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": {target: added}}) // strings cannot fail
	path := filepath.Join(b.TempDir(), "overlay.json")
	if err := os.WriteFile(path, overlay, 0o644); err != nil {
		b.Fatal(err)
	}
	return build(b, "queens", "-overlay", path)
}

// uiMilliseconds returns the processor time in the profile that the UI goroutine
// spent in Go, and so outside OpenGL and GLFW, which are C.
func (d *desktop) uiMilliseconds() float64 {
	profile := filepath.Join(d.home, "cpu.pprof")
	d.await("the profile", func() bool {
		_, err := os.Stat(profile)
		return err == nil
	})
	report, err := exec.Command("go", "tool", "pprof", "-top", "-unit=ms", "-nodefraction=0", "-cum",
		`-focus=^main\.main$`, `-ignore=^runtime\.cgocall$`, profile).Output()
	d.must(err)
	if testing.Verbose() {
		d.tb.Logf("%.9000s", report)
	}
	spent, err := strconv.ParseFloat(string(regexp.MustCompile(`accounting for ([\d.]+)`).FindSubmatch(report)[1]), 64)
	d.must(err)
	return spent
}

// BenchmarkFrameAt4K reports the UI goroutine's mean time for a frame, while each view is kept busy.
func BenchmarkFrameAt4K(b *testing.B) {
	const length, every = 20 * time.Second, 200 * time.Millisecond
	binary := buildProfiled(b)
	middle := image.Pt(1500, 1100)
	for _, c := range []struct {
		name   string
		args   []string
		inputs []string
	}{
		{"play", nil, []string{"key space", "key Right", "key space", "key Left"}},
		{"watch-step", []string{"--view", "watch"}, []string{"key Right"}},
		{"watch-flat-out", []string{"--view", "watch", "-n", "16"}, nil},
		{"solutions-choose", []string{"--view", "solutions"}, []string{"key Right", "key Down", "key Left", "key Up"}},
		{"solutions-turn", []string{"--view", "solutions"}, []string{"mousemove 2970 1505 click 1"}},
		{"solutions-scroll", []string{"--view", "solutions", "-n", "12"}, []string{"click 5"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			d := newLargeDesktop(b, func(s *store.Settings) { s.ShowsCode = true })
			d.launch(binary, c.args...)
			d.point(middle)
			if c.inputs == nil {
				d.speedUp(toFlatOut)
				d.keys("p")
			}
			for i := 0; i < int(length/every) && c.inputs != nil; i++ {
				d.send("%s sleep %.3f", c.inputs[i%len(c.inputs)], every.Seconds())
			}
			d.must(d.app.Process.Signal(syscall.SIGUSR1))
			frames := d.countFrames(length)
			d.must(d.app.Process.Signal(syscall.SIGUSR1))
			b.ReportMetric(d.uiMilliseconds()/float64(frames), "ms/frame")
			b.ReportMetric(float64(frames), "frames")
		})
	}
}

// countFrames watches the whole screen, by every eighth row. A large frame takes
// a while to copy, so a change counts only after the screen has been still.
func (d *desktop) countFrames(length time.Duration) (frames int) {
	fingerprint := func() (sum uint32) {
		for y := 0; y < largeHeight; y += 8 {
			sum = 31*sum + d.fingerprint(image.Rect(0, y, largeWidth, y+1))
		}
		return sum
	}
	before, wasStill := fingerprint(), true
	for deadline := time.Now().Add(length); time.Now().Before(deadline); time.Sleep(15 * time.Millisecond) {
		now := fingerprint()
		if now != before && wasStill {
			frames++
		}
		before, wasStill = now, now == before
	}
	return frames
}

// BenchmarkFirstFrameAt4K times from starting the program to its first pixels on the screen.
func BenchmarkFirstFrameAt4K(b *testing.B) {
	size := []string{"-width", strconv.Itoa(largeWidth), "-height", strconv.Itoa(largeHeight)}
	queens, empty := build(b, "queens"), build(b, "./testdata/empty")
	waits := map[string][]float64{}
	d := newLargeDesktop(b, func(*store.Settings) {})
	for range 7 { // in turn, so that a busy moment costs them all alike
		waits["empty"] = append(waits["empty"], d.firstFrameTime(empty, size...))
		for _, view := range []string{"play", "watch", "solutions"} {
			waits[view] = append(waits[view], d.firstFrameTime(queens, "--view", view))
		}
	}
	for name, all := range waits {
		slices.Sort(all)
		b.ReportMetric(all[len(all)/2], name+"-ms")
	}
}

func (d *desktop) firstFrameTime(binary string, args ...string) float64 {
	isBlack := func() bool { return d.at(image.Pt(largeWidth-100, largeHeight-100)) == color.RGBA{A: 255} }
	began := time.Now()
	d.start(binary, args...)
	d.await("the first frame", func() bool { return !isBlack() })
	took := time.Since(began)
	d.kill()
	d.await("the window to go", isBlack)
	return took.Seconds() * 1000
}
