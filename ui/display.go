package ui

import (
	"errors"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// cannotOpen explains why there is no window.
func cannotOpen(cause string) error {
	return errors.New("cannot open a window: " + cause + "; the subcommands still work, see 'queens --help'")
}

// silenceLog hides the lines that Fyne logs when it cannot have a window, until restore is called.
func silenceLog() (restore func()) {
	before := log.Writer()
	log.SetOutput(io.Discard)
	return func() { log.SetOutput(before) }
}

// openNative makes the window, without showing it. Without a display, Fyne panics.
func openNative(app fyne.App) (native fyne.Window, err error) {
	defer silenceLog()()
	defer func() {
		switch {
		case recover() == nil:
		case os.Getenv("WAYLAND_DISPLAY") != "":
			const remedy = "on Debian or Ubuntu, the package xwayland"
			err = cannotOpen("this Wayland desktop offers no XWayland, which Queens needs (" + remedy + ")")
		default:
			err = cannotOpen("there is no display")
		}
	}()
	return app.NewWindow(app.Metadata().Name), nil
}

// showNative shows the window. Without OpenGL, Fyne would run on with none.
func showNative(native fyne.Window) error {
	defer silenceLog()()
	native.Show()
	if isOnDesktop(native) {
		return nil
	}
	remedy := "install the driver of the graphics card"
	if runtime.GOOS == "linux" {
		remedy = "it needs GLX and a driver (on Debian or Ubuntu, the package libgl1-mesa-dri)"
	}
	return cannotOpen("the display has no OpenGL 2; " + remedy)
}

// isOnDesktop reports whether the system has made the window.
func isOnDesktop(native fyne.Window) bool {
	made := true
	if window, ok := native.(driver.NativeWindow); ok {
		window.RunNative(func(handle any) {
			switch handle {
			case driver.X11WindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				made = false
			}
		})
	}
	return made
}

// quitOnHangUp ends the app in good order when its terminal is closed, as Fyne
// does for Ctrl-C and SIGTERM. The function returned stops watching.
func quitOnHangUp(app fyne.App) (stop func()) {
	hangUps := make(chan os.Signal, 1)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(hangUps, syscall.SIGHUP)
	}
	go func() {
		if _, received := <-hangUps; received {
			fyne.Do(app.Quit)
		}
	}()
	return func() {
		signal.Stop(hangUps)
		close(hangUps)
	}
}
