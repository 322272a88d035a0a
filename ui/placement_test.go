package ui

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"queens/ui/internal/files/store"
)

// A fakeDesktop has screens, and one window.
type fakeDesktop struct {
	fyne.App
	areas             []image.Rectangle
	corner            image.Point
	maximized, hidden bool
}

func (d *fakeDesktop) WorkAreas() []image.Rectangle       { return d.areas }
func (d *fakeDesktop) Move(_ fyne.Window, to image.Point) { d.corner = to }
func (d *fakeDesktop) Maximize(fyne.Window)               { d.maximized = true }
func (d *fakeDesktop) CopyPicture([]byte) error           { return nil }
func (d *fakeDesktop) MendKeys(fyne.Window)               {}
func (d *fakeDesktop) USKey(int) fyne.KeyName             { return "" }
func (d *fakeDesktop) OnMoved(fyne.Window, func())        {}

func (d *fakeDesktop) Locate(fyne.Window) (image.Point, bool, bool) {
	return d.corner, d.maximized, !d.hidden
}

func TestTheWindowFitsTheScreen(t *testing.T) {
	u := newUser(t)
	for _, screen := range []struct {
		width, height int
		scale         float32
	}{{1024, 768, 1}, {1920, 1080, 2}, {1366, 768, 1}} {
		u.native.Canvas().(test.WindowlessCanvas).SetScale(screen.scale)
		area := image.Rect(0, 0, screen.width, screen.height)
		u.appearance.placement.app = &fakeDesktop{areas: []image.Rectangle{area}}
		u.appearance.placement.resize()
		size := u.native.Canvas().Size().Max(u.native.Content().MinSize())
		if int(size.Width*screen.scale) > screen.width || int(size.Height*screen.scale) > screen.height {
			t.Errorf("%+v gets a window of %v", screen, size)
		}
	}
}

func TestAWindowIsNeverOffScreenAndStaysIfItCan(t *testing.T) {
	areas := []image.Rectangle{image.Rect(0, 30, 1920, 1080), image.Rect(-1024, 200, 0, 968)}
	rapid.Check(t, func(t *rapid.T) {
		place, length := rapid.IntRange(-3000, 3000), rapid.IntRange(400, 2500)
		corner := image.Pt(place.Draw(t, "x"), place.Draw(t, "y"))
		window := image.Rectangle{corner, corner.Add(image.Pt(length.Draw(t, "width"), length.Draw(t, "height")))}
		inSight := func(content image.Rectangle) bool {
			content.Min.Y -= titleBar / 2
			return content.In(areas[0]) || content.In(areas[1])
		}
		got := onScreen(window, areas, border, titleBar)
		if !inSight(got) || got.Empty() || inSight(window) && got != window {
			t.Fatalf("%v becomes %v", window, got)
		}
	})
}

func TestOnlyAPlaceWhereTheWindowStayedIsRemembered(t *testing.T) {
	u, desktop := newUser(t), &fakeDesktop{corner: image.Pt(50, 70)}
	p := u.appearance.placement
	p.app = desktop
	p.enter()
	p.start()
	p.moved()
	want := store.Corner{Known: true, X: 50, Y: 70}
	u.Await("the place", func() bool { return u.host.Settings().Corner == want })

	desktop.corner = image.Pt(0, 20) // on the way to being maximised
	p.moved()
	desktop.maximized = true
	p.moved()
	desktop.hidden, desktop.maximized = true, false
	p.moved()
	u.close()
	if state, _ := (&store.File{Path: u.statePath}).Load(); state.Settings.Corner != want || !state.Settings.Maximized {
		t.Errorf("the settings are %+v", state.Settings)
	}
}

func TestTheFirstWindowSuitsTheScreen(t *testing.T) {
	usual := image.Pt(1280, 800)
	for screen, want := range map[image.Point]image.Point{
		{1920, 1080}: usual, {3840, 2160}: {2560, 1440}, {5120, 1440}: {1706, 960},
	} {
		if got := firstSize(usual, screen); got != want {
			t.Errorf("on %v it is %v, want %v", screen, got, want)
		}
	}
}
