package style

import (
	"math"
	"testing"

	"queens/ui/internal/draw/paint"
)

// luminance and contrast are as WCAG 2 defines them.
func luminance(c paint.Color) float64 {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(a, b paint.Color) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestContrasts(t *testing.T) {
	for name, p := range map[string]*Palette{"light": Light, "dark": Dark} {
		board := p.Board
		for _, pair := range []struct {
			what  string
			a, b  paint.Color
			least float64
		}{
			{"the attacked chequer", board.Attacked.Light, board.Attacked.Dark, 1.4},
			{"the free chequer", board.Free.Light, board.Free.Dark, 2.2},
			{"a queen on a dark square", board.Queen.Body, board.Free.Dark, 4.5},
			{"muted text", p.Muted, p.Background, 4.5},
			{"the accent", p.Accent, p.Raised, 4.5},
			{"a warning", p.Danger, p.Background, 4.5},
			{"the prominent button", p.OnAccent, p.Accent, 4.5},
		} {
			if got := contrast(pair.a, pair.b); got < pair.least {
				t.Errorf("%s, %s: %.2f to 1", name, pair.what, got)
			}
		}
	}
}
