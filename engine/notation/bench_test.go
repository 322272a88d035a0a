package notation

import (
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

// BenchmarkReadPrinted reads the grids of 0 and 1 that many programs print.
func BenchmarkReadPrinted(b *testing.B) {
	var text strings.Builder
	cells := strings.NewReplacer(".", "0 ", "Q", "1 ", "/", "\n")
	for _, solution := range enginetest.Completions(engine.Board{Size: 11}) {
		text.WriteString(cells.Replace(draw(solution.Board())) + "\n\n")
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := readAll(text.String(), Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	solutions := enginetest.Completions(engine.Board{Size: 11})
	for _, format := range Formats() {
		var text strings.Builder
		w := NewWriter(&text, format)
		for _, solution := range solutions {
			if err := w.WritePlacement(solution); err != nil {
				b.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			b.Fatal(err)
		}
		b.Run(string(format), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				input := strings.NewReader(text.String())
				if _, err := Read(b.Context(), input, Options{}, func(Entry) error { return nil }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
