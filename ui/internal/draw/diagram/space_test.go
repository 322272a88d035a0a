package diagram

import (
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// The costliest is the finished tree of brute force, with 3,125 crosses.
func BenchmarkSpace(b *testing.B) {
	for _, a := range []search.Algorithm{search.Default, "brute-force"} {
		s, _ := search.Start(a.On(engine.Board{Size: search.LargestSpace}))
		s.Advance(search.Until{})
		frame, raster := s.Frame(), paint.NewRaster(760, 460)
		s.Close()
		b.Run(string(a), func(b *testing.B) {
			c := style.Canvas{Surface: raster, Area: raster.Area(), Unit: 1, Colors: style.Light}
			for b.Loop() {
				Space{Fates: search.SpaceOf(&frame)}.Draw(c)
			}
		})
	}
}
