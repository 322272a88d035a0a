//go:build !nowindow

package desktop

import (
	"errors"

	"golang.design/x/clipboard"
)

// CopyPicture puts a PNG on the clipboard, where Fyne can put only text. On X11 the
// library serves it from a goroutine, until something else is copied or the app ends.
func (flatApp) CopyPicture(png []byte) error {
	if clipboard.Init() != nil || clipboard.Write(clipboard.FmtImage, png) == nil {
		return errors.New("this desktop's clipboard cannot be reached")
	}
	return nil
}
