//go:build linux

package realwindow

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"queens/engine"
	"queens/ui/internal/files/store"
)

var editMenu = image.Pt(62, 12)

// run runs a program on the desktop to its end, and returns its output.
func (d *desktop) run(program string, args ...string) string {
	d.tb.Helper()
	helper := exec.Command(program, args...)
	helper.Env = append(os.Environ(), d.display)
	out, err := helper.Output()
	d.must(err)
	return string(out)
}

func (d *desktop) awaitSize(want int) {
	d.tb.Helper()
	d.await("size "+strconv.Itoa(want), func() bool { return d.savedState().Settings.Size == want })
}

func TestOnAForeignDesktop(t *testing.T) {
	d := newDesktop(t)
	d.configure(func(s *store.Settings) { s.Language = store.Chinese })
	d.launch(build(t, "queens"))
	if d.run("xdotool", "search", "--class", "^Queens$") == "" {
		t.Error("no window has the class of the desktop entry")
	}

	// The first menu bar must follow the state too: Undo was disabled at the start.
	d.click(square(1, 1))
	d.awaitBoard(engine.Placement{0, -1, -1, -1, -1, -1, -1, -1})
	d.click(editMenu)
	d.settle(wholeWindow, 500*time.Millisecond)
	d.click(editMenu.Add(image.Pt(20, 28)))
	d.awaitBoard(slices.Repeat(engine.Placement{-1}, 8))

	// The numbers are X's codes for the places of the keys; 108 is the right Alt.
	for _, keyboard := range []struct{ layout, larger, smaller string }{
		{"us", "35", "34"},
		{"ru", "35", "34"},
		{"de", "108+18", "108+17"},
		{"fr", "108+20", "108+14"},
	} {
		d.run("setxkbmap", keyboard.layout)
		d.keys(keyboard.larger)
		d.awaitSize(9)
		d.keys(keyboard.smaller)
		d.awaitSize(8)
		d.keys("33") // P
		d.await("Watch", func() bool { return d.savedState().Settings.View == "watch" })
		d.keys("37+10") // Ctrl+1
		d.await("Play", func() bool { return d.savedState().Settings.View == "play" })
	}

	d.must(d.app.Process.Signal(syscall.SIGHUP))
	d.await("the end", func() bool { return d.app.Process.Signal(syscall.Signal(0)) != nil })
	<-d.exited
	if !d.app.ProcessState.Success() {
		t.Errorf("SIGHUP ended the app with %v", d.app.ProcessState)
	}
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	binary := build(t, "queens")
	for cause, environment := range map[string]string{
		"no OpenGL":   displayWithoutOpenGL(t),
		"no XWayland": "WAYLAND_DISPLAY=wayland-0",
	} {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		app := exec.CommandContext(ctx, binary)
		app.Env = []string{environment, "LANG=de_DE@euro", "HOME=" + t.TempDir()}
		said, _ := app.CombinedOutput() // the status is checked next
		cancel()
		namesCause := strings.Count(string(said), "\n") == 1 && strings.Contains(string(said), cause)
		if app.ProcessState.ExitCode() != 2 || !namesCause {
			t.Errorf("with %s: %v and %q", cause, app.ProcessState, said)
		}
	}
}

func displayWithoutOpenGL(t *testing.T) string {
	d := &desktop{tb: t}
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-extension", "GLX")
	announcement, err := server.StdoutPipe()
	d.must(err)
	d.own(server)
	var number string
	_, err = fmt.Fscanln(announcement, &number)
	d.must(err)
	return "DISPLAY=:" + number
}

// tourTheViews is the pass that each system must take, from a fresh start to Quit. It leaves pictures.
func (d *desktop) tourTheViews(prefix string) {
	d.click(square(1, 1))
	d.click(square(2, 2))
	d.drag(square(2, 2), square(2, 5))
	d.awaitBoard(engine.Placement{0, 4, -1, -1, -1, -1, -1, -1})
	d.photograph(prefix + "play.png")

	d.keys("p")
	d.await("Watch", func() bool { return d.savedState().Settings.View == "watch" })
	d.keys("r", "n")
	if got := columnsOf(d.awaitSave("a")); !slices.Equal(got, []int{1, 5, 8, 6, 3, 7, 2, 4}) {
		d.tb.Errorf("the search stopped at %v", got)
	}
	d.photograph(prefix + "watch.png")

	d.keys("ctrl+3")
	d.await("Solutions", func() bool { return d.savedState().Settings.View == "solutions" })
	d.settle(wholeWindow, 500*time.Millisecond)
	d.keys("Down", "Down", "Down", "Down") // the first, mirrored
	if got := columnsOf(d.awaitSave("b")); !slices.Equal(got, []int{8, 4, 1, 3, 6, 2, 7, 5}) {
		d.tb.Errorf("the last solution is %v", got)
	}
	d.photograph(prefix + "solutions.png")
	before := d.fingerprint(wholeWindow)
	d.keys("ctrl+o")
	d.await("the file dialog", func() bool { return d.fingerprint(wholeWindow) != before })
	d.photograph(prefix + "open.png")
	d.quit()
}
