package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// smallestWindow, at the least zoom, still holds every view.
var smallestWindow = fyne.NewSize(640, 400)

// An appearance keeps the look in step with the settings, the desktop and the window's size.
type appearance struct {
	app    fyne.App
	native fyne.Window
	host   *view.Host

	placement *placement

	presenting bool
	// windowed is the size to go back to after presenting.
	windowed fyne.Size

	// themed says that Fyne has been given our theme, and theming that it is being given it now.
	themed, theming bool
	// desktopHasSpoken says that Fyne's variant is the desktop's. On Linux it is
	// dark until the desktop's portal answers, and there may be none.
	desktopHasSpoken bool
}

func newAppearance(app App, native fyne.Window, host *view.Host) *appearance {
	a := &appearance{app: app, native: native, host: host}
	a.desktopHasSpoken = runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	a.placement = &placement{app: app, native: native, host: host, presenting: func() bool { return a.presenting }}
	app.Settings().AddListener(func(fyne.Settings) {
		if !a.theming {
			a.desktopHasSpoken = true
			host.Jobs.Post(host.Redraw)
		}
	})
	return a
}

// start must wait until the app runs: a theme set earlier keeps Fyne from
// watching the desktop's preference.
func (a *appearance) start() {
	a.themed = true
	a.setTheme()
	a.placement.start()
	a.host.Redraw()
}

func (a *appearance) setTheme() {
	a.theming = true
	a.app.Settings().SetTheme(control.Theme{})
	a.theming = false
}

func (a *appearance) colors() *style.Palette {
	prefersDark := a.desktopHasSpoken && a.app.Settings().ThemeVariant() == theme.VariantDark
	if choice := a.host.Settings().Theme; choice == store.Dark || choice == store.SystemTheme && prefersDark {
		return style.Dark
	}
	return style.Light
}

// update reports whether the look has changed, so that everything must be repainted.
func (a *appearance) update() bool {
	canvas, before := a.native.Canvas(), style.Current()
	size := canvas.Size()
	look := style.Look{
		Colors: a.colors(),
		Zoom:   style.ZoomFor(float64(size.Width), float64(size.Height), a.presenting),
		Scale:  pixelsPerUnit(canvas),
		Still:  a.host.Settings().Still || !a.app.Settings().ShowAnimations(),
	}
	style.Use(look)
	// Only new colours set the theme. Doing so for a new zoom would reload every font.
	if look.Colors != before.Colors && a.themed {
		a.setTheme()
	}
	return look != before
}

// pixelsPerUnit includes the doubling of a Mac's screen, which the canvas's scale leaves out.
func pixelsPerUnit(canvas fyne.Canvas) float64 {
	const far = 1000
	pixels, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float64(pixels) / far
}

// togglePresenting switches to a full screen with large type, or back.
func (a *appearance) togglePresenting() {
	a.presenting = !a.presenting
	if a.presenting {
		a.windowed = a.native.Canvas().Size()
	}
	a.host.Acted()
	a.native.SetFullScreen(a.presenting)
	if !a.presenting {
		a.native.Resize(a.windowed)
	}
}

// A sizeWatcher is the layout of the window's content. A layout may change no state, so it only posts each new size.
type sizeWatcher struct {
	*appearance
	size  fyne.Size
	scale float32
}

func (w *sizeWatcher) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (w *sizeWatcher) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	w.placement.enter()
	if scale := w.native.Canvas().Scale(); size != w.size || scale != w.scale {
		w.size, w.scale = size, scale
		w.host.Jobs.Post(func() {
			w.placement.moved()
			w.host.Redraw()
		})
	}
}

func (a *appearance) themeCommand() *command.Command {
	choice := func(label text.Key, theme store.Theme) *command.Command {
		return &command.Command{
			Label:   label,
			Run:     func() { a.host.Adjust(func(s *store.Settings) { s.Theme = theme }) },
			Checked: func() bool { return a.host.Settings().Theme == theme },
		}
	}
	return &command.Command{Label: "menu.theme", Choices: []*command.Command{
		choice("choice.system", store.SystemTheme),
		choice("theme.light", store.Light),
		choice("theme.dark", store.Dark),
	}}
}
