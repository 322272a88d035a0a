//go:build !nowindow

package desktop

import (
	"errors"
	"image"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"queens/ui"
	"queens/ui/cli"
)

// Run opens the window, and returns when it has been closed.
func Run(launch cli.Launch, about fyne.AppMetadata) error {
	if onWayland && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("cannot open a window: this build is for Wayland alone, and WAYLAND_DISPLAY is not set")
	}
	return ui.Run(launch, func() ui.App { return newApp(about) })
}

// newApp tells Fyne the ID only once the app is made. That keeps Fyne from
// opening a preferences file, which we do not use and which can crash it if damaged.
func newApp(about fyne.AppMetadata) ui.App {
	app.SetMetadata(fyne.AppMetadata{Name: about.Name, Migrations: about.Migrations})
	queens := app.NewWithID("")
	app.SetMetadata(about)
	// The hook that would save preferences races with Fyne's shutdown, and can hang it.
	if hooks, ok := queens.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooks.SetOnStoppedHookExecuted(nil)
	}
	return flatApp{queens}
}

// flatApp opens windows without the depth and stencil buffers that Fyne clears
// for each frame and never uses. Without a graphics card, that is a tenth of a frame.
type flatApp struct{ fyne.App }

func (a flatApp) NewWindow(title string) fyne.Window {
	window := a.App.NewWindow(title) // starts GLFW; the hints apply when the window is shown
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	// The class ties the window to its desktop entry, and must not follow a translated title.
	glfw.WindowHintString(glfw.X11ClassName, a.Metadata().Name)
	glfw.WindowHintString(glfw.X11InstanceName, a.Metadata().Name)
	return window
}

// WorkAreas returns what the desktop's panels leave free of each screen, the main one first.
func (flatApp) WorkAreas() (areas []image.Rectangle) {
	for _, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		areas = append(areas, image.Rect(x, y, x+width, y+height))
	}
	return areas
}

// handleOf returns GLFW's window, or nil if there is none. Fyne keeps it to
// itself, but makes it the current context while it paints, and on request.
func handleOf(window fyne.Window) *glfw.Window {
	handle := glfw.GetCurrentContext()
	if painter, ok := window.(interface{ RunWithContext(func()) }); ok && handle == nil {
		painter.RunWithContext(func() { handle = glfw.GetCurrentContext() })
	}
	return handle
}

// Locate says where the window is. A minimised one is nowhere.
func (flatApp) Locate(window fyne.Window) (corner image.Point, maximized, found bool) {
	handle := handleOf(window)
	if handle == nil || handle.GetAttrib(glfw.Iconified) == glfw.True {
		return corner, false, false
	}
	if !onWayland {
		corner = image.Pt(handle.GetPos())
	}
	return corner, handle.GetAttrib(glfw.Maximized) == glfw.True, true
}

// Move puts the top left of the window's content at a point.
func (flatApp) Move(window fyne.Window, corner image.Point) {
	if !onWayland {
		handleOf(window).SetPos(corner.X, corner.Y)
	}
}

// Maximize has the window fill its screen.
func (flatApp) Maximize(window fyne.Window) { handleOf(window).Maximize() }

// OnMoved has a function called when the window is moved, maximised or restored.
func (flatApp) OnMoved(window fyne.Window, moved func()) {
	handle := handleOf(window)
	var fynes glfw.PosCallback
	fynes = handle.SetPosCallback(func(w *glfw.Window, x, y int) {
		fynes(w, x, y)
		moved()
	})
	handle.SetMaximizeCallback(func(*glfw.Window, bool) { moved() })
}
