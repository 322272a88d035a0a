//go:build linux

package realwindow

import (
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"queens/ui/internal/store"
)

var picturesFolder = flag.String("pictures", "", "remake the manual's pictures in this folder")

func (d *desktop) photograph(name string) {
	d.settle(wholeScreen, time.Second)
	shot := image.NewRGBA(wholeScreen)
	for y := range screenHeight {
		for x := range screenWidth {
			shot.SetRGBA(x, y, d.at(image.Pt(x, y)))
		}
	}
	file, err := os.Create(filepath.Join(*picturesFolder, name))
	d.must(err)
	d.must((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, shot))
	d.must(file.Close())
}

func TestPictures(t *testing.T) {
	if *picturesFolder == "" {
		t.Skip("run by `make pictures`")
	}
	binary := build(t, "queens")
	midSearch := slices.Concat(slices.Repeat([]string{"n"}, 11), slices.Repeat([]string{"period"}, 8))
	for name, picture := range map[string]struct {
		theme    store.Theme
		language store.Language
		keys     []string
	}{
		"window.png":    {store.Light, store.English, midSearch},
		"window-zh.png": {store.Light, store.Chinese, midSearch},
		"tree.png":      {store.Dark, store.English, []string{"ctrl+2", "n"}},
	} {
		d := newDesktop(t)
		d.configure(func(s *store.Settings) { s.Theme, s.Language = picture.theme, picture.language })
		d.launch(binary)
		d.keys(picture.keys...)
		d.photograph(name)
	}
}
