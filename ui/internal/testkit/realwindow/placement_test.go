//go:build linux

package realwindow

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"queens/engine"
	"queens/ui/internal/files/store"
)

func (d *desktop) awaitWindow(want image.Rectangle) {
	d.tb.Helper()
	defer func() {
		if got := d.window(); got != want {
			d.tb.Logf("the window is at %v, not %v", got, want)
		}
	}()
	d.await("the window to be in its place", func() bool { return d.window() == want })
	d.settle(d.screen, time.Second)
	if d.window() != want {
		d.tb.Fatal("the window did not stay")
	}
}

func (d *desktop) maximize() image.Rectangle {
	d.keys(toggleMaximized)
	d.await("a maximised window", func() bool { return d.window().Dx() == d.screen.Dx() })
	d.settle(d.screen, time.Second)
	return d.window()
}

func TestTheWindowReopensWhereItWas(t *testing.T) {
	binary, d := build(t, "queens"), newManagedDesktop(t, 1600, 1000)
	d.launch(binary)
	d.run("xdotool", "windowsize", d.windowID, "1000", "700")
	d.run("xdotool", "windowmove", d.windowID, "310", "120")
	d.await("the place to be saved", func() bool {
		saved := d.savedState().Settings
		return saved.Corner.X >= 310 && saved.Width == 1000
	})
	moved := d.window()
	d.quit()

	d.open(binary)
	d.awaitWindow(moved)
	maximized := d.maximize()
	d.keys("F5")
	d.await("a full screen", func() bool { return d.window().Size() == d.screen.Size() })
	d.settle(d.screen, time.Second)
	d.keys("F5")
	d.awaitWindow(maximized)
	d.quit()

	d.open(binary)
	d.awaitWindow(maximized)
	d.keys(toggleMaximized)
	d.awaitWindow(moved)
	d.quit()
}

func TestAWindowFromAScreenThatHasGoneOpensInSight(t *testing.T) {
	d := newDesktop(t)
	d.configure(func(s *store.Settings) {
		s.Corner, s.Width, s.Height = store.Corner{Known: true, X: 3000, Y: -900}, 2000, 700
	})
	d.open(build(t, "queens"))
	d.settle(d.screen, time.Second)
	d.await("the window to be on the screen", func() bool { return d.window().In(d.screen) })
}

func TestMaximisingUnderTheOpenDialog(t *testing.T) {
	d := newManagedDesktop(t, 2560, 1440)
	d.must(os.WriteFile(filepath.Join(d.home, "board.txt"), []byte("2 4 1 3"), 0o644))
	d.launch(build(t, "queens"))
	d.keys("ctrl+o")
	d.settle(d.screen, 500*time.Millisecond)
	d.maximize()
	d.keys("b", "o", "a", "Return")
	d.awaitBoard(engine.Placement{1, 3, 0, 2})
	d.quit()
}
