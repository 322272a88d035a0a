package ui

import (
	"errors"
	"io"
	"log"

	"fyne.io/fyne/v2"
)

var errNoDisplay = errors.New("cannot open a window: there is no display; the subcommands need none, see 'queens --help'")

// openNative makes the window. Fyne's only way of saying that there is no
// display is to log a few lines and panic.
func openNative(app fyne.App) (native fyne.Window, err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	return app.NewWindow(app.Metadata().Name), nil
}
