//go:build linux

package realwindow

import (
	"cmp"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"queens/engine/search"
	"queens/ui/internal/files/store"
)

var enlargeLink, lessonsLink = image.Pt(1212, 117), image.Pt(1088, 477)

var picturesFolder = flag.String("pictures", "", "remake the manual's pictures in this folder")

func (d *desktop) shot() *image.RGBA {
	shot := image.NewRGBA(image.Rectangle{Max: wholeWindow.Max.Mul(d.scale)})
	for y := range shot.Rect.Dy() {
		for x := range shot.Rect.Dx() {
			shot.SetRGBA(x, y, d.at(image.Pt(x, y)))
		}
	}
	return shot
}

func (d *desktop) photograph(name string) {
	d.settle(wholeWindow, time.Second)
	file, err := os.Create(filepath.Join(*picturesFolder, name))
	d.must(err)
	d.must((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, d.shot()))
	d.must(file.Close())
}

func TestPictures(t *testing.T) {
	if *picturesFolder == "" {
		t.Skip("run by `make pictures`")
	}
	binary := build(t, "queens")
	toSolution, steps := slices.Repeat([]string{"n"}, 5), slices.Repeat([]string{"period"}, 12)
	midSearch := slices.Concat([]string{"ctrl+2"}, toSolution, steps)
	earlyInSearch := append([]string{"ctrl+2"}, slices.Repeat([]string{"period"}, 20)...)
	algorithms := map[string]search.Algorithm{"climb.png": "hill-climbing", "arcs.png": "arc-consistency"}
	browsing := []string{"ctrl+3", "Right", "Right", "Right", "Right", "Down"}
	for name, picture := range map[string]struct {
		theme    store.Theme
		language store.Language
		act      func(*desktop)
	}{
		"play.png": {store.Light, store.English, func(d *desktop) {
			d.click(square(1, 3))
			d.click(square(2, 6))
			d.point(square(3, 2))
		}},
		"hint.png": {store.Light, store.English, func(d *desktop) {
			d.keys("ctrl+n", "shift+Tab", "Right", "Right", "Tab", "Tab", "7", "Return")
			d.settle(wholeWindow, time.Second/2)
			d.keys("h")
			d.settle(wholeWindow, time.Second/2)
			d.keys("comma", "h", "h")
		}},
		"watch.png":     {store.Light, store.English, func(d *desktop) { d.keys(midSearch...) }},
		"solutions.png": {store.Light, store.English, func(d *desktop) { d.keys(browsing...) }},
		"watch-zh.png":  {store.Light, store.Chinese, func(d *desktop) { d.keys(midSearch...) }},
		"climb.png":     {store.Light, store.English, func(d *desktop) { d.keys(earlyInSearch...) }},
		"arcs.png":      {store.Light, store.English, func(d *desktop) { d.keys(earlyInSearch...) }},
		"lesson.png": {store.Light, store.English, func(d *desktop) {
			d.keys("ctrl+2")
			d.click(lessonsLink)
			d.settle(wholeWindow, 2*time.Second)
			d.keys("Return", "Next", "Next", "Next")
		}},
		"tree.png": {store.Dark, store.English, func(d *desktop) {
			d.keys("ctrl+2", "n")
			d.click(enlargeLink)
			d.point(image.Pt(700, 10))
		}},
	} {
		d := newDesktop(t)
		d.configure(func(s *store.Settings) {
			s.Theme, s.Language, s.Algorithm = picture.theme, picture.language, cmp.Or(algorithms[name], search.Default)
			s.ShowsCode = name != "watch.png" && name != "lesson.png"
		})
		d.launch(binary)
		picture.act(d)
		d.photograph(name)
	}
}
