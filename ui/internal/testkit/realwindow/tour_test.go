//go:build linux

package realwindow

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// A film is the window's frames, each with how long it stands.
type film struct {
	*desktop
	frames []*image.RGBA
	delays []int // in hundredths of a second
}

// record films for a time.
func (f *film) record(length time.Duration) {
	const interval = 200 * time.Millisecond
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for range length / interval {
		<-ticker.C
		shot := f.shot()
		if len(f.frames) == 0 || !bytes.Equal(shot.Pix, f.frames[len(f.frames)-1].Pix) {
			f.frames, f.delays = append(f.frames, shot), append(f.delays, 0)
		}
		f.delays[len(f.delays)-1] += int(interval / (10 * time.Millisecond))
	}
}

// palette has a transparent colour, and then the commonest ones.
func (f *film) palette() color.Palette {
	counts := map[color.RGBA]int{}
	for _, frame := range f.frames {
		for at := 0; at < len(frame.Pix); at += 4 * 7 {
			counts[color.RGBA{frame.Pix[at], frame.Pix[at+1], frame.Pix[at+2], 255}]++
		}
	}
	colors := color.Palette{color.Transparent}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] }) {
		r, g, b, _ := colors.Convert(c).RGBA()
		apart := func(one uint32, other uint8) int { return max(int(one>>8)-int(other), int(other)-int(one>>8)) }
		if len(colors) < 256 && apart(r, c.R)+apart(g, c.G)+apart(b, c.B) > 9 {
			colors = append(colors, c)
		}
	}
	return colors
}

// save writes only the pixels that change, which keeps the file small.
func (f *film) save(name string) {
	animation, colors, indexOf := gif.GIF{Delay: f.delays}, f.palette(), map[color.RGBA]uint8{}
	for i, frame := range f.frames {
		changes := image.NewPaletted(frame.Rect, colors)
		for at := range changes.Pix {
			x, y := at%changes.Stride, at/changes.Stride
			c := frame.RGBAAt(x, y)
			if i > 0 && c == f.frames[i-1].RGBAAt(x, y) {
				continue
			}
			if indexOf[c] == 0 {
				indexOf[c] = uint8(1 + colors[1:].Index(c))
			}
			changes.Pix[at] = indexOf[c]
		}
		animation.Image = append(animation.Image, changes)
	}
	file, err := os.Create(filepath.Join(*picturesFolder, name))
	f.must(err)
	f.must(gif.EncodeAll(file, &animation))
	f.must(file.Close())
}

// TestPicturesOfATour films a clash, a search and the 92 solutions for the README.
func TestPicturesOfATour(t *testing.T) {
	if *picturesFolder == "" {
		t.Skip("run by `make pictures`")
	}
	f := film{desktop: newDesktop(t)}
	f.launch(build(t, "queens"))
	for _, queen := range []image.Point{square(1, 3), square(2, 6), square(4, 4)} {
		f.click(queen)
		f.point(image.Pt(700, 10))
		f.record(time.Second)
	}
	f.record(2 * time.Second)
	f.keys("ctrl+l", "p")
	f.record(5 * time.Second)
	f.speedUp(9)
	f.record(4 * time.Second)
	f.speedUp(20)
	f.record(4 * time.Second)
	f.save("tour.gif")
}
