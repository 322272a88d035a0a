//go:build linux

package realwindow

import (
	"flag"
	"os"
	"path/filepath"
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

	d.tourTheViews("")

	d.launchUnderWine("--lang", "zh")
	d.keys("ctrl+1", "ctrl+z")
	d.awaitBoard(engine.Placement{0, 1, -1, -1, -1, -1, -1, -1})
	d.photograph("play-zh.png")
	d.quit()
}
