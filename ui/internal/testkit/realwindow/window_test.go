//go:build linux

package realwindow

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"queens/engine"
)

func (d *desktop) awaitBoard(want engine.Placement) {
	d.tb.Helper()
	d.await("the board to be saved", func() bool {
		state := d.savedState()
		position := state.History.Position()
		got, _ := position.Placement()
		return slices.Equal(got, want)
	})
}

// awaitSave saves the board on show through the dialog, and returns its rows.
func (d *desktop) awaitSave(name string) []string {
	d.settle(wholeWindow, 500*time.Millisecond)
	d.keys("ctrl+s")
	d.settle(wholeWindow, 300*time.Millisecond)
	d.keys(strings.Split(name, "")...)
	d.keys("Return")
	var data []byte
	d.await("the file", func() bool {
		data, _ = os.ReadFile(filepath.Join(d.home, name+".txt"))
		return len(data) > 0
	})
	return strings.Fields(string(data))
}

func columnsOf(grid []string) (columns []int) {
	for _, row := range grid {
		columns = append(columns, strings.Index(row, "Q")+1)
	}
	return columns
}

func TestPlayWatchBrowseAndComeBackAfterAKill(t *testing.T) {
	binary, d := build(t, "queens"), newDesktop(t)
	d.launch(binary)

	d.click(square(1, 1))
	d.click(square(2, 2))
	d.drag(square(2, 2), square(2, 5))
	d.awaitBoard(engine.Placement{0, 4, -1, -1, -1, -1, -1, -1})

	d.keys("p")
	d.await("Watch", func() bool { return d.savedState().Settings.View == "watch" })
	d.keys("r", "n")
	if got := columnsOf(d.awaitSave("a")); !slices.Equal(got, []int{1, 5, 8, 6, 3, 7, 2, 4}) {
		t.Errorf("the search stopped at %v", got)
	}

	d.keys("ctrl+3")
	d.settle(wholeWindow, 500*time.Millisecond)
	d.keys("Down", "Down", "Down", "Down") // the first, mirrored
	if got := columnsOf(d.awaitSave("b")); !slices.Equal(got, []int{8, 4, 1, 3, 6, 2, 7, 5}) {
		t.Errorf("the last solution is %v", got)
	}

	d.kill()
	d.launch(binary)
	d.keys("ctrl+1", "ctrl+z")
	d.awaitBoard(engine.Placement{0, 1, -1, -1, -1, -1, -1, -1})
	d.quit()
}

func (d *desktop) quit() {
	d.tb.Helper()
	d.keys("ctrl+q")
	select {
	case <-d.exited:
		if !d.app.ProcessState.Success() || d.stderr.Len() > 0 {
			d.tb.Errorf("the app ended with %v and said %q", d.app.ProcessState, &d.stderr)
		}
	case <-time.After(patience):
		d.tb.Error("Quit did not end the app")
	}
}

// Raising the size of the type once crashed Fyne on screens from 2256x1504 up.
func TestPresentingEachViewOnALargeScreen(t *testing.T) {
	d := newManagedDesktop(t, 2256, 1504)
	d.launch(build(t, "queens"))
	d.keys("F5")
	corner := d.screen.Max.Sub(image.Pt(2, 2))
	d.await("a full screen", func() bool { return d.at(corner).R > 200 })
	for _, view := range []struct{ key, name string }{
		{"ctrl+2", "watch"}, {"ctrl+3", "solutions"}, {"ctrl+1", "play"},
	} {
		d.keys(view.key)
		d.await(view.name, func() bool { return d.savedState().Settings.View == view.name })
	}
	d.settle(d.screen, 500*time.Millisecond)
	d.quit()
}

func TestWithoutADisplay(t *testing.T) {
	binary := build(t, "queens")
	run := func(args ...string) (stdout, stderr string, status int) {
		var out, complaints strings.Builder
		app := exec.Command(binary, args...)
		app.Env, app.Stdout, app.Stderr = []string{"LANG=C.UTF-8", "HOME=" + t.TempDir()}, &out, &complaints
		if err := app.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
			t.Fatal(err)
		}
		return out.String(), complaints.String(), app.ProcessState.ExitCode()
	}
	if stdout, stderr, status := run("count"); stdout != "92\n" || stderr != "" || status != 0 {
		t.Errorf("count: %q, %q, status %d", stdout, stderr, status)
	}
	_, stderr, status := run()
	if strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "no display") || status != 2 {
		t.Errorf("the window: %q, status %d", stderr, status)
	}
}

func TestAltTabOpensNoMenuAndTheKeypadHasArrows(t *testing.T) {
	binary, d := build(t, "queens"), newManagedDesktop(t, 1600, 1000)
	d.run("xdotool", "mousemove", "0", "0") // or the square under it would be the one that the keys move from
	d.open(binary)
	other := exec.CommandContext(t.Context(), binary)
	other.Env = []string{d.display, "HOME=" + t.TempDir()}
	d.must(other.Start())
	t.Cleanup(func() { _ = other.Wait() }) // the end of the test has killed it
	found := d.run("xdotool", "search", "--sync", "--onlyvisible", "--pid", strconv.Itoa(other.Process.Pid))
	otherID := strings.Fields(found)[0]
	d.run("xdotool", "windowactivate", "--sync", d.windowID)
	d.settle(d.screen, 700*time.Millisecond)
	// The window manager takes the Tab, so the window sees only Alt and the loss of its focus.
	d.run("xdotool", "keydown", "alt", "sleep", "0.2", "windowactivate", "--sync", otherID, "sleep", "0.2")
	d.run("xdotool", "keyup", "alt", "windowactivate", "--sync", d.windowID, "sleep", "0.4")
	d.keys("KP_Down", "KP_Right", "KP_Right", "space")
	d.awaitBoard(engine.Placement{-1, 2, -1, -1, -1, -1, -1, -1})
}
