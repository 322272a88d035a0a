package ui

import (
	"image"

	"fyne.io/fyne/v2"
)

// An App is Fyne's, with what Fyne cannot do. Package desktop has the real one.
type App interface {
	fyne.App
	// CopyPicture puts a PNG on the clipboard.
	CopyPicture(png []byte) error
	// MendKeys corrects a window's keys before Fyne sees them.
	MendKeys(fyne.Window)
	// USKey says what a key would be on a US keyboard.
	USKey(scanCode int) fyne.KeyName

	// Places are in the desktop's coordinates. The last three methods need a window that Locate has found.
	WorkAreas() []image.Rectangle
	Locate(fyne.Window) (corner image.Point, maximized, found bool)
	Move(fyne.Window, image.Point)
	Maximize(fyne.Window)
	OnMoved(fyne.Window, func())
}
