package notation

import (
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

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
