//go:build linux

// Package realwindow tests and measures the real binary in a real window. It
// starts Xvfb, sends input through xdotool, and reads the screen from Xvfb's
// frame buffer, so the app needs no hooks and cannot flatter itself.
package realwindow

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/hangup"
)

// patience only ends a test that has failed; nothing is timed against it.
const patience = 60 * time.Second

// Places in the window at its default size.
var (
	wholeWindow   = image.Rect(0, 0, 1280, 800)
	triedCounter  = image.Rect(975, 760, 1065, 785)
	solveButton   = image.Rect(545, 45, 640, 70)
	solutionTiles = image.Rect(100, 160, 890, 770)
	cardBoard     = image.Rect(950, 170, 1235, 450)
	turnButton    = image.Pt(980, 538)
)

// square returns the middle of a square of Play's 8×8 board, counted from 1.
func square(row, col int) image.Point { return image.Pt(103+77*col, 122+77*row) }

func build(tb testing.TB, pkg string, flags ...string) string {
	tb.Helper()
	binary := filepath.Join(tb.TempDir(), "app")
	args := slices.Concat([]string{"build", "-o", binary}, flags, []string{pkg})
	if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		tb.Fatalf("go build: %v\n%s", err, out)
	}
	return binary
}

type desktop struct {
	tb      testing.TB
	display string
	home    string
	screen  image.Rectangle
	pixels  []byte // blue, green, red and a spare byte each
	input   io.Writer
	// scale is the pixels to a unit of the window, and environment is added to the app's.
	scale       int
	environment []string

	app      *exec.Cmd
	windowID string
	exited   chan struct{} // closed when the app has ended
	stderr   bytes.Buffer
}

// newDesktop has just room for the window at its default size, and no window manager.
func newDesktop(tb testing.TB) *desktop { return newDesktopOf(tb, 1296, 848) }

// managerSettings give openbox one binding, which stray clicks and keys cannot reach.
const managerSettings = `<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="W-m"><action name="ToggleMaximize"/></keybind></keyboard>
  <applications><application class="*"><decor>%t</decor></application></applications>
</openbox_config>`

const toggleMaximized = "super+m"

// newManagedDesktop has a window manager, which a full screen and maximising need.
func newManagedDesktop(tb testing.TB, width, height int) *desktop {
	return newDesktopOf(tb, width, height).managed(true)
}

func (d *desktop) managed(withFrames bool) *desktop {
	settings, ready := filepath.Join(d.home, "rc.xml"), filepath.Join(d.home, "managed")
	d.must(os.WriteFile(settings, fmt.Appendf(nil, managerSettings, withFrames), 0o644))
	manager := exec.Command("openbox", "--config-file", settings, "--startup", "touch "+ready)
	manager.Env = append(os.Environ(), d.display, "HOME="+d.home)
	d.own(manager)
	d.await("the window manager", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return d
}

func newDesktopOf(tb testing.TB, width, height int) *desktop {
	tb.Helper()
	d := &desktop{tb: tb, home: tb.TempDir(), screen: image.Rect(0, 0, width, height), scale: 1}
	screen := fmt.Sprintf("%dx%dx24", width, height)
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", d.home, "-screen", "0", screen)
	announcement, err := server.StdoutPipe()
	d.must(err)
	d.own(server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	d.must(err)
	d.display = "DISPLAY=:" + strings.TrimSpace(number)

	file, err := os.Open(filepath.Join(d.home, "Xvfb_screen0"))
	d.must(err)
	defer file.Close()
	info, err := file.Stat()
	d.must(err)
	dump, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	d.must(err)
	tb.Cleanup(func() { d.must(syscall.Munmap(dump)) })
	// An X window dump: a header that gives its own size, a colour table, the pixels.
	d.pixels = dump[binary.BigEndian.Uint32(dump)+12*binary.BigEndian.Uint32(dump[76:]):]

	typist := exec.Command("xdotool", "-")
	typist.Env = append(os.Environ(), d.display)
	d.input, err = typist.StdinPipe()
	d.must(err)
	d.own(typist)
	return d
}

func (d *desktop) must(err error) {
	if err != nil {
		d.tb.Helper()
		d.tb.Fatal(err)
	}
}

// own starts a helper that ends with the test.
func (d *desktop) own(helper *exec.Cmd) {
	d.must(helper.Start())
	d.tb.Cleanup(func() {
		_ = helper.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(5*time.Second, func() { _ = helper.Process.Kill() }).Stop() // a signal can be missed
		_ = helper.Wait()
	})
}

func (d *desktop) statePath() string { return filepath.Join(d.home, "queens", "state.json") }

// configure writes the settings that the next launch starts with.
func (d *desktop) configure(change func(*store.Settings)) {
	settings := store.Fresh().Settings
	change(&settings)
	data, err := json.Marshal(map[string]any{"version": 2, "settings": settings})
	d.must(err)
	d.must(os.MkdirAll(filepath.Dir(d.statePath()), 0o755))
	d.must(os.WriteFile(d.statePath(), data, 0o644))
}

func (d *desktop) savedState() store.State {
	state, err := (&store.File{Path: d.statePath()}).Load()
	d.must(err)
	return state
}

func (d *desktop) start(binary string, args ...string) {
	d.tb.Helper()
	d.app = exec.Command(binary, args...)
	d.app.Dir, d.app.Stderr = d.home, &d.stderr
	d.app.Env = append(os.Environ(), d.display, "HOME="+d.home, "XDG_CONFIG_HOME="+d.home)
	d.app.Env = append(d.app.Env, "LC_ALL=C.UTF-8", "LANGUAGE=", "FYNE_SCALE=1")
	d.app.Env = append(d.app.Env, d.environment...)
	d.must(hangup.Start(d.app))
	app, exited := d.app, make(chan struct{})
	d.exited = exited
	go func() { _ = app.Wait(); close(exited) }() // ProcessState has the outcome
	d.tb.Cleanup(func() { _ = app.Process.Kill(); <-exited })
}

// launch starts a program, and waits until its window is drawn and has the keyboard.
func (d *desktop) launch(binary string, args ...string) {
	d.tb.Helper()
	d.open(binary, args...)
	d.send("windowmove %s 0 0", d.windowID)
	d.send("windowfocus %s", d.windowID)
	d.send("mousemove 700 10")
	d.await("the first frame", func() bool { return d.at(image.Pt(640, 400)) != color.RGBA{A: 255} })
	d.settle(d.screen, 700*time.Millisecond)
}

// open starts a program, and leaves its window where it appears.
func (d *desktop) open(binary string, args ...string) {
	d.tb.Helper()
	d.start(binary, args...)
	var window []byte
	d.await("a window", func() bool {
		find := exec.Command("xdotool", "search", "--onlyvisible", "--pid", strconv.Itoa(d.app.Process.Pid))
		find.Env = append(os.Environ(), d.display)
		window, _ = find.Output() // it fails until there is one
		return len(window) > 0
	})
	d.windowID = strings.Fields(string(window))[0]
}

// window returns where the window is, as xdotool counts.
func (d *desktop) window() image.Rectangle {
	var id, x, y, width, height int
	geometry := d.run("xdotool", "getwindowgeometry", "--shell", d.windowID)
	_, err := fmt.Sscanf(geometry, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	d.must(err)
	return image.Rect(x, y, x+width, y+height)
}

func (d *desktop) kill() {
	d.must(d.app.Process.Kill())
	<-d.exited
	d.await("the window to go", func() bool { return d.at(image.Pt(640, 400)) == color.RGBA{A: 255} })
}

func (d *desktop) send(format string, values ...any) {
	_, err := fmt.Fprintf(d.input, format+"\n", values...)
	d.must(err)
}

func (d *desktop) keys(keys ...string) {
	for _, key := range keys {
		d.send("key %s", key)
	}
}

// Fyne reads the pointer once a frame, so a move needs a moment to arrive.
func (d *desktop) point(at image.Point) {
	d.send("mousemove %d %d sleep 0.06", at.X*d.scale, at.Y*d.scale)
}

func (d *desktop) click(at image.Point) {
	d.point(at)
	d.send("click 1")
}

func (d *desktop) drag(from, to image.Point) {
	d.point(from)
	d.send("mousedown 1")
	d.point(from.Add(to).Div(2))
	d.point(to)
	d.send("mouseup 1")
}

func (d *desktop) await(what string, happened func() bool) {
	d.tb.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (d *desktop) at(p image.Point) color.RGBA {
	pixel := d.pixels[4*(p.Y*d.screen.Dx()+p.X):]
	return color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 255}
}

func (d *desktop) fingerprint(part image.Rectangle) (sum uint32) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		sum = crc32.Update(sum, crc32.IEEETable, d.pixels[4*(y*d.screen.Dx()+part.Min.X):][:4*part.Dx()])
	}
	return sum
}

// changes calls each with the time of every change to a part of the screen,
// until each returns false or the part has been still for the given time.
func (d *desktop) changes(part image.Rectangle, still time.Duration, each func(time.Time) bool) {
	// A frame takes a moment to copy to the screen, and must count only once.
	const copying = 4 * time.Millisecond
	for before, last := d.fingerprint(part), time.Now(); time.Since(last) < still; time.Sleep(2 * time.Millisecond) {
		if d.fingerprint(part) != before {
			if last = time.Now(); !each(last) {
				return
			}
			time.Sleep(copying)
			before = d.fingerprint(part)
		}
	}
}

// settle waits until a part of the screen is still, and returns when it last changed.
func (d *desktop) settle(part image.Rectangle, still time.Duration) (last time.Time) {
	deadline := time.Now().Add(patience)
	d.changes(part, still, func(at time.Time) bool { last = at; return at.Before(deadline) })
	return last
}

// procField returns a number from /proc/PID/stat, by its position in proc(5).
func (d *desktop) procField(position int) float64 {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", d.app.Process.Pid))
	d.must(err)
	value, err := strconv.ParseFloat(strings.Fields(string(data))[position-1], 64)
	d.must(err)
	return value
}

func (d *desktop) megabytes() float64 { return d.procField(24) * float64(os.Getpagesize()) / 1e6 }

func (d *desktop) cpuSeconds() float64 { return (d.procField(14) + d.procField(15)) / 100 }
