package paint

import (
	"image"
	"strings"
	"sync"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// cached returns a function that remembers what is costly to make, for any goroutine.
// Resizing a window asks for ever new sizes, so it starts afresh when it holds limit values.
func cached[K comparable, V any](limit int, render func(K) V) func(K) V {
	var lock sync.Mutex
	values := map[K]V{}
	return func(key K) V {
		lock.Lock()
		defer lock.Unlock()
		value, ok := values[key]
		if !ok {
			if len(values) == limit {
				clear(values)
			}
			value = render(key)
			values[key] = value
		}
		return value
	}
}

type queenKey struct {
	side  int
	piece Piece
}

var queenSprites = cached(32, func(k queenKey) *image.RGBA {
	icon := must(oksvg.ReadIconStream(strings.NewReader(k.piece.svg())))
	icon.SetTarget(0, 0, float64(k.side), float64(k.side))
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= float64(k.side) / icon.ViewBox.W // oksvg scales paths but not pens
	}
	sprite := image.NewRGBA(image.Rect(0, 0, k.side, k.side))
	icon.Draw(rasterx.NewDasher(k.side, k.side, rasterx.NewScannerGV(k.side, k.side, sprite, sprite.Rect)), 1)
	return sprite
})

type motifKey struct {
	size  image.Point
	motif Motif
}

var motifSprites = cached(4, func(k motifKey) Raster {
	sprite := NewRaster(k.size.X, k.size.Y)
	k.motif.Paint(sprite, sprite.Area())
	return sprite
})

// must is for reading what is compiled into the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
