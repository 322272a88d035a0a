package paint

import (
	"image"
	"image/draw"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// digitHeight is the height of the font's digits as a share of its size.
const digitHeight = 0.71

// A cache remembers small images. Resizing a window asks for ever new sizes,
// so it starts afresh when it is full.
type cache[K comparable, V any] struct {
	limit  int
	mu     sync.Mutex
	values map[K]V
}

func (c *cache[K, V]) get(key K, render func() V) V {
	c.mu.Lock()
	defer c.mu.Unlock()
	value, ok := c.values[key]
	if !ok {
		if c.values == nil || len(c.values) == c.limit {
			c.values = map[K]V{}
		}
		value = render()
		c.values[key] = value
	}
	return value
}

type spriteKey struct {
	side  int
	piece Piece
}

var sprites = cache[spriteKey, *image.RGBA]{limit: 24}

func queenSprite(side int, piece Piece) *image.RGBA {
	return sprites.get(spriteKey{side, piece}, func() *image.RGBA {
		icon := must(oksvg.ReadIconStream(strings.NewReader(piece.svg())))
		icon.SetTarget(0, 0, float64(side), float64(side))
		for i := range icon.SVGPaths {
			icon.SVGPaths[i].LineWidth *= float64(side) / icon.ViewBox.W // oksvg scales paths but not pens
		}
		sprite := image.NewRGBA(image.Rect(0, 0, side, side))
		icon.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, sprite, sprite.Rect)), 1)
		return sprite
	})
}

type glyphKey struct {
	letter rune
	size   int
	bold   bool
}

// A glyph's mask has its origin on the baseline.
type glyph struct {
	mask    *image.Alpha
	advance float64
}

var (
	glyphs = cache[glyphKey, glyph]{limit: 2048}
	fonts  = map[bool]func() *opentype.Font{false: parsed(theme.DefaultTextFont), true: parsed(theme.DefaultTextBoldFont)}
)

func parsed(file func() fyne.Resource) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(file().Content())) })
}

func glyphOf(letter rune, t Type) glyph {
	key := glyphKey{letter, max(1, round(t.Size)), t.Bold}
	return glyphs.get(key, func() glyph {
		face := must(opentype.NewFace(fonts[key.bold](), &opentype.FaceOptions{Size: float64(key.size), DPI: 72, Hinting: font.HintingFull}))
		bounds, shape, corner, advance, _ := face.Glyph(fixed.Point26_6{}, letter)
		mask := image.NewAlpha(bounds)
		draw.Draw(mask, bounds, shape, corner, draw.Src)
		return glyph{mask, float64(advance) / 64}
	})
}

// Width returns how wide the text is when set in this type.
func (t Type) Width(text string) float64 {
	width := 0.0
	for _, letter := range text {
		width += glyphOf(letter, t).advance
	}
	return width
}

// Fitted returns the type, made smaller if the text would be wider than width.
func (t Type) Fitted(text string, width float64) Type {
	for t.Size > 1 && t.Width(text) > width {
		t.Size = min(t.Size-1, t.Size*width/t.Width(text)+1)
	}
	return t
}

// must is for reading what is compiled into the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
