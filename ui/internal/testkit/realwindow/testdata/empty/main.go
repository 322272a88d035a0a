// Command empty opens an empty Fyne window, to compare idle costs with.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(1280, 800))
	window.ShowAndRun()
}
