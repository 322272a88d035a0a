//go:build linux

package realwindow

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"queens/engine"
)

var (
	wineProgram = flag.String("wine-program", "", "a script that runs queens.exe under wine")
	wineProfile = flag.String("wine-profile", "", "the folder of wine's user")
)

func (d *desktop) launchUnderWine(args ...string) {
	d.launch(*wineProgram, args...)
	// Wine has since moved the window, to make room for a title bar.
	window := d.run("xdotool", "search", "--onlyvisible", "--pid", strconv.Itoa(d.app.Process.Pid))
	d.send("windowmove %s 0 0", strings.Fields(window)[0])
	d.settle(d.screen, time.Second)
}

func TestTheThreeViewsUnderWine(t *testing.T) {
	if *wineProgram == "" {
		t.Skip("run by `make test-windows`")
	}
	d := newDesktop(t)
	d.home = *wineProfile
	d.must(os.Symlink(filepath.Join("AppData", "Roaming", "queens"), filepath.Dir(d.statePath())))
	d.launchUnderWine()

	d.click(square(1, 1))
	d.click(square(2, 2))
	d.drag(square(2, 2), square(2, 5))
	d.awaitBoard(engine.Placement{0, 4, -1, -1, -1, -1, -1, -1})
	d.photograph("play.png")

	d.keys("p")
	d.await("Watch", func() bool { return d.savedState().Settings.View == "watch" })
	d.keys("r", "n")
	if got := columnsOf(d.awaitSave("a")); !slices.Equal(got, []int{1, 5, 8, 6, 3, 7, 2, 4}) {
		t.Errorf("the search stopped at %v", got)
	}
	d.photograph("watch.png")

	d.keys("ctrl+3")
	d.await("Solutions", func() bool { return d.savedState().Settings.View == "solutions" })
	d.settle(wholeWindow, 500*time.Millisecond)
	d.keys("Down", "Down", "Down", "Down") // the first, mirrored
	if got := columnsOf(d.awaitSave("b")); !slices.Equal(got, []int{8, 4, 1, 3, 6, 2, 7, 5}) {
		t.Errorf("the last solution is %v", got)
	}
	d.photograph("solutions.png")
	before := d.fingerprint(wholeWindow)
	d.keys("ctrl+o")
	d.await("the file dialog", func() bool { return d.fingerprint(wholeWindow) != before })
	d.photograph("open.png")
	d.quit()

	d.launchUnderWine("--lang", "zh")
	d.keys("ctrl+1", "ctrl+z")
	d.awaitBoard(engine.Placement{0, 1, -1, -1, -1, -1, -1, -1})
	d.photograph("play-zh.png")
	d.quit()
}
