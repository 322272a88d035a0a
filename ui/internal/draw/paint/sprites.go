package paint

import (
	"image"
	"strings"
	"sync"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// A cache remembers what is costly to make. Resizing a window asks for ever new sizes,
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

var sprites = cache[spriteKey, *image.RGBA]{limit: 32}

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

type motifKey struct {
	size  image.Point
	motif Motif
}

var motifs = cache[motifKey, Raster]{limit: 4}

func motifSprite(size image.Point, motif Motif) Raster {
	return motifs.get(motifKey{size, motif}, func() Raster {
		sprite := NewRaster(size.X, size.Y)
		motif.Paint(sprite, sprite.Area())
		return sprite
	})
}

// must is for reading what is compiled into the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
