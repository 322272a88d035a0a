package paint

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// digitHeight is the height of the font's digits as a share of its size.
const digitHeight = 0.71

var (
	regularFace = builtIn(theme.DefaultTextFont)
	boldFace    = builtIn(theme.DefaultTextBoldFont)
	monoFace    = builtIn(theme.DefaultTextMonospaceFont)
	// systemFonts serve the letters that the built-in fonts lack.
	systemFonts = sync.OnceValue(findSystemFonts)
	// chineseFamilies come first, since other fonts give the characters Japanese forms.
	// From macOS 15 PingFang is out of reach, and Hiragino and Heiti stand in.
	chineseFamilies = []string{
		"Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Heiti SC", "WenQuanYi Micro Hei",
		fontscan.SansSerif,
	}
)

// fontLock guards the fonts and the shaper, which are not safe for concurrent use.
var fontLock sync.Mutex

func builtIn(file func() fyne.Resource) func() *font.Face {
	return sync.OnceValue(func() *font.Face { return must(font.ParseTTF(bytes.NewReader(file().Content()))) })
}

// LoadFonts does ahead of time, on any goroutine, what the first text would wait for.
func LoadFonts() {
	FindFonts()
	regularFace()
	boldFace()
	monoFace()
}

// FindFonts must come before Fyne's first text: go-text indexes the fonts once, for both of us.
func FindFonts() { systemFonts() }

// findSystemFonts makes sure of a folder, as go-text forgets every font if it cannot save its index.
func findSystemFonts() *fontscan.FontMap {
	folder, writable := cacheFolder()
	if !writable {
		folder, _ = os.MkdirTemp("", "queens-fonts-")
		defer os.RemoveAll(folder)
	}
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts(folder) // with none, CanSet says no
	return fonts
}

// cacheFolder returns a folder of our own in the user's cache, and whether it takes files.
func cacheFolder() (folder string, writable bool) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", false
	}
	folder = filepath.Join(cache, "queens")
	_ = os.MkdirAll(folder, 0o700) // the trial below tells
	trial, err := os.MkdirTemp(folder, "trial-")
	return folder, err == nil && os.Remove(trial) == nil
}

// A cut is a style of type, whatever its size and colour.
type cut struct{ bold, mono bool }

// ResolveFace implements shaping.Fontmap.
func (c cut) ResolveFace(letter rune) *font.Face {
	face, weight := regularFace, font.WeightNormal
	switch {
	case c.mono:
		face = monoFace
	case c.bold:
		face, weight = boldFace, font.WeightBold
	}
	if has(face(), letter) {
		return face()
	}
	systemFonts().SetQuery(fontscan.Query{Families: chineseFamilies, Aspect: font.Aspect{Weight: weight}})
	if other := systemFonts().ResolveFace(letter); other != nil && has(other, letter) {
		return other
	}
	return face()
}

func has(face *font.Face, letter rune) bool {
	_, found := face.NominalGlyph(letter)
	return found
}

// CanSet reports whether there is a font for every letter of the text.
func CanSet(text string) bool {
	fontLock.Lock()
	defer fontLock.Unlock()
	for _, letter := range text {
		if !has(cut{}.ResolveFace(letter), letter) {
			return false
		}
	}
	return true
}
