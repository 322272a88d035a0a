package ui

import (
	"context"
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// The room to leave for the window's frame, in Fyne's units.
const border, titleBar = 4, 36

// settlingTime outlasts the places that a window passes through while it is
// maximised, whose news can come before that of being maximised.
const settlingTime = 400 * time.Millisecond

// A placement opens the window where it last was, and remembers where it goes.
type placement struct {
	app        App
	native     fyne.Window
	host       *view.Host
	presenting func() bool

	entered, started bool
	settling         jobs.Job
	// latest puts the window's last known place in the settings. It is nil once it has.
	latest func(*store.Settings)
}

// saved returns where the window was, or the nearest place that the screens now have.
func (p *placement) saved() image.Rectangle {
	settings, scale := p.host.Settings(), p.native.Canvas().Scale()
	pixels := func(units int) int { return int(float32(units) * scale) }
	corner := image.Pt(settings.Corner.X, settings.Corner.Y)
	window := image.Rectangle{corner, corner.Add(image.Pt(pixels(settings.Width), pixels(settings.Height)))}
	areas := p.app.WorkAreas()
	if !settings.Corner.Known { // the desktop will choose, most likely the main screen
		areas = areas[:min(1, len(areas))]
	}
	if fresh := store.Fresh().Settings; !settings.Corner.Known && settings.Width == fresh.Width && len(areas) > 0 {
		window.Max = firstSize(window.Size(), areas[0].Size())
	}
	return onScreen(window, areas, pixels(border), pixels(titleBar))
}

// firstSize is two thirds of the screen, but no less than the usual size, and no wider than 16:9.
func firstSize(usual, screen image.Point) image.Point {
	height := max(usual.Y, screen.Y*2/3)
	return image.Pt(max(usual.X, min(screen.X*2/3, height*16/9)), height)
}

// onScreen moves a window wholly into the work area that has most of it, or
// else the first, and shrinks it if it must.
func onScreen(window image.Rectangle, areas []image.Rectangle, border, titleBar int) image.Rectangle {
	var room image.Rectangle
	most := -1
	for _, area := range areas {
		if shared := area.Intersect(window).Size(); !area.Empty() && shared.X*shared.Y > most {
			room, most = area, shared.X*shared.Y
		}
	}
	// Title bars differ, so a window stays if there is room above it for the lowest.
	if room.Empty() || window.In(room) && window.Min.Y >= room.Min.Y+titleBar/2 {
		return window
	}
	room.Min = room.Min.Add(image.Pt(border, titleBar))
	room.Max = room.Max.Sub(image.Pt(border, border))
	size := image.Pt(min(window.Dx(), room.Dx()), min(window.Dy(), room.Dy()))
	corner := image.Pt(
		min(max(window.Min.X, room.Min.X), room.Max.X-size.X),
		min(max(window.Min.Y, room.Min.Y), room.Max.Y-size.Y),
	)
	return image.Rectangle{corner, corner.Add(size)}
}

func (p *placement) resize() {
	size, scale := p.saved().Size(), p.native.Canvas().Scale()
	units := func(pixels int) float32 { return float32(math.Round(float64(pixels) / float64(scale))) }
	p.native.Resize(fyne.NewSize(units(size.X), units(size.Y)).Max(smallestWindow))
}

// enter moves the window as soon as it exists. Fyne lays it out once before it
// shows it, and that is the only chance to do so unseen.
func (p *placement) enter() {
	if p.entered {
		return
	}
	_, _, p.entered = p.app.Locate(p.native)
	if p.entered && p.host.Settings().Corner.Known {
		p.app.Move(p.native, p.saved().Min)
	}
}

// start is for when the app runs, as only then is the screen's scale known.
func (p *placement) start() {
	p.resize()
	if !p.entered {
		return
	}
	p.started = true
	p.app.OnMoved(p.native, func() { p.host.Jobs.Post(p.moved) })
	if p.host.Settings().Maximized {
		p.host.Jobs.Post(func() { p.app.Maximize(p.native) }) // after Fyne has applied the size
	}
}

// moved notes the window's place and size, and remembers them once it has stayed there.
func (p *placement) moved() {
	if !p.started || p.presenting() {
		return
	}
	size := p.native.Canvas().Size()
	corner, maximized, found := p.app.Locate(p.native)
	if !found {
		return
	}
	p.latest = func(s *store.Settings) {
		s.Maximized = maximized
		if !maximized {
			s.Corner = store.Corner{Known: true, X: corner.X, Y: corner.Y}
			s.Width, s.Height = int(size.Width), int(size.Height)
		}
	}
	p.host.Jobs.Start(&p.settling, func(ctx context.Context, deliver jobs.Deliver) {
		select {
		case <-ctx.Done():
		case <-time.After(settlingTime):
			deliver(p.remember)
		}
	})
}

func (p *placement) remember() {
	if p.latest != nil {
		p.host.Remember(func(state *store.State) { p.latest(&state.Settings) })
		p.latest = nil
	}
}
