// Command empty opens an empty Fyne window, to compare costs with.
package main

import (
	"flag"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	width, height := flag.Int("width", 1280, "of the window"), flag.Int("height", 800, "of the window")
	flag.Parse()
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(float32(*width), float32(*height)))
	window.ShowAndRun()
}
