package paint

import (
	"bytes"
	"image"
	"image/draw"
	"io"
	"log"
	"math"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/vector"
)

const (
	// digitHeight is the height of the font's digits as a share of its size.
	digitHeight = 0.71
	// phases is the number of places within one pixel at which a letter can start.
	phases = 3
)

var (
	regularFace = builtIn(theme.DefaultTextFont)
	boldFace    = builtIn(theme.DefaultTextBoldFont)
	monoFace    = builtIn(theme.DefaultTextMonospaceFont)
	// systemFonts serve the letters that the built-in fonts lack.
	systemFonts = sync.OnceValue(func() *fontscan.FontMap {
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = fonts.UseSystemFonts("") // with none, CanSet says no
		return fonts
	})
	// chineseFamilies come first, since other fonts give the characters Japanese forms.
	chineseFamilies = []string{
		"Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "WenQuanYi Micro Hei", fontscan.SansSerif,
	}
)

func builtIn(file func() fyne.Resource) func() *font.Face {
	return sync.OnceValue(func() *font.Face { return must(font.ParseTTF(bytes.NewReader(file().Content()))) })
}

// A shape is a letter's outline, with y upwards. Its advance is in ems.
type shape struct {
	outline    []font.Segment
	unitsPerEm float64
	advance    float64
	missing    bool
	// thickened stands in for a bold that the font lacks.
	thickened bool
}

type shapeKey struct {
	letter     rune
	bold, mono bool
}

// The cache's lock also guards the fonts, which are not safe for concurrent use.
var shapes = cache[shapeKey, shape]{limit: 4096}

func shapeOf(letter rune, t Type) shape {
	key := shapeKey{letter, t.Bold, t.Mono}
	return shapes.get(key, func() shape {
		face := faceFor(key)
		id, found := face.NominalGlyph(letter)
		outline, _ := face.GlyphData(id).(font.GlyphOutline) // a coloured emoji has none
		unitsPerEm := float64(face.Upem())
		return shape{
			outline:    outline.Segments,
			unitsPerEm: unitsPerEm,
			advance:    float64(face.HorizontalAdvance(id)) / unitsPerEm,
			missing:    !found,
			thickened:  t.Bold && face.Describe().Aspect.Weight < font.WeightSemibold,
		}
	})
}

func faceFor(key shapeKey) *font.Face {
	face, weight := regularFace, font.WeightNormal
	switch {
	case key.mono:
		face = monoFace
	case key.bold:
		face, weight = boldFace, font.WeightBold
	}
	if _, found := face().NominalGlyph(key.letter); found {
		return face()
	}
	systemFonts().SetQuery(fontscan.Query{Families: chineseFamilies, Aspect: font.Aspect{Weight: weight}})
	if other := systemFonts().ResolveFace(key.letter); other != nil {
		return other
	}
	return face()
}

// CanSet reports whether there is a font for every letter of the text.
func CanSet(text string) bool {
	for _, letter := range text {
		if shapeOf(letter, Type{}).missing {
			return false
		}
	}
	return true
}

type maskKey struct {
	shapeKey
	quarterPixels, phase int
}

var masks = cache[maskKey, *image.Alpha]{limit: 4096}

// glyphMask returns the pixels of a letter that starts a fraction of a pixel
// right of the mask's origin, which is on the baseline.
func glyphMask(letter rune, t Type, fraction float64) *image.Alpha {
	key := maskKey{shapeKey{letter, t.Bold, t.Mono}, round(4 * t.Size), int(fraction * phases)}
	return masks.get(key, func() *image.Alpha {
		s, size, shift := shapeOf(letter, t), float64(key.quarterPixels)/4, float64(key.phase)/phases
		mask := s.rasterize(size, shift)
		if s.thickened {
			return overlaid(mask, s.rasterize(size, shift+size/36))
		}
		return mask
	})
}

func overlaid(first, second *image.Alpha) *image.Alpha {
	both := image.NewAlpha(first.Rect.Union(second.Rect))
	draw.Draw(both, first.Rect, first, first.Rect.Min, draw.Src)
	draw.Draw(both, second.Rect, second, second.Rect.Min, draw.Over)
	return both
}

func (s shape) rasterize(size, shift float64) *image.Alpha {
	scale := size / s.unitsPerEm
	inPixels := func(p font.SegmentPoint) (x, y float64) { return float64(p.X)*scale + shift, -float64(p.Y) * scale }
	var bounds image.Rectangle
	for _, segment := range s.outline {
		for _, p := range segment.ArgsSlice() {
			x, y := inPixels(p)
			corner := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
			bounds = bounds.Union(image.Rectangle{corner, corner.Add(image.Pt(1, 1))})
		}
	}
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range s.outline {
		var x, y [3]float32
		for i, p := range segment.ArgsSlice() {
			px, py := inPixels(p)
			x[i], y[i] = float32(px)-float32(bounds.Min.X), float32(py)-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(bounds)
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
