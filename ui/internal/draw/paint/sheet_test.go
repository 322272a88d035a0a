package paint

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const sheetWidth, sheetHeight = 200, 130

type pebble struct{ radius float64 }

func (p pebble) Paint(s Surface, box Box) { s.Fill(box, p.radius, RGB(0x336699)) }

func TestARepeatedMotifLooksAsIfPaintedInPlace(t *testing.T) {
	repeated, painted := NewRaster(60, 60), NewRaster(60, 60)
	repeated.Fill(repeated.Area(), 0, RGB(0xffeedd))
	painted.Fill(painted.Area(), 0, RGB(0xffeedd))
	for _, box := range []Box{{5, 5, 30, 30}, {40, 40, 30, 30}, {-25, 35, 30, 30}} {
		repeated.Repeat(box, pebble{9})
		pebble{9}.Paint(painted, box)
	}
	if !bytes.Equal(repeated.Pix, painted.Pix) {
		t.Error("the pixels differ")
	}
}

func drawShape(t *rapid.T) func(Screen) {
	number := func(least, most float64) float64 {
		return float64(rapid.IntRange(int(4*least), int(4*most)).Draw(t, "quarters")) / 4
	}
	point := func() Point { return Point{number(-30, sheetWidth+30), number(-30, sheetHeight+30)} }
	at, to, third, size := point(), point(), point(), number(1, 40)
	box, clip := Box{at.X, at.Y, number(0, 120), number(0, 120)}, Box{to.X - 90, to.Y - 60, 150, 100}
	color := Color{R: 200, G: 90, B: 30, A: rapid.SampledFrom([]uint8{255, 100}).Draw(t, "opacity")}
	words := rapid.SampledFrom([]string{"fjord", "Åg|", "10⁵⁷"}).Draw(t, "words")
	font := Type{Size: size, Color: color, Bold: rapid.Bool().Draw(t, "bold"), Anchor: Middle}
	shapes := []func(Screen){
		func(s Screen) { s.Fill(box, 0, color) },
		func(s Screen) { s.Within(clip).Fill(box, size, color) },
		func(s Screen) { s.Outline(box, size, size/5, color) },
		func(s Screen) { s.Line(at, to, size/4, color) },
		func(s Screen) { s.Quad([4]Point{at, to, third, {at.X + third.X - to.X, at.Y + third.Y - to.Y}}, color) },
		func(s Screen) { s.Queen(Around(at, 20.25), Piece{RGB(0x102030), RGB(0xffffff)}, size/40) },
		func(s Screen) { s.Text(at, words, font) },
		func(s Screen) { s.Within(clip).Repeat(box, pebble{size}) },
	}
	return shapes[rapid.IntRange(0, len(shapes)-1).Draw(t, "kind")]
}

func TestASheetAlwaysHasThePixelsOfAFreshPainting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sheet Sheet
		var shapes []func(Screen)
		draw := func(s Screen) {
			for _, shape := range shapes {
				shape(s)
			}
		}
		for range 12 {
			switch at := rapid.IntRange(0, len(shapes)).Draw(t, "where"); rapid.IntRange(0, 4).Draw(t, "change") {
			case 0:
				shapes = slices.Delete(shapes, at, min(at+1, len(shapes)))
			case 1:
				slices.Reverse(shapes)
			default:
				shapes = slices.Insert(shapes, at, drawShape(t))
			}
			fresh := NewRaster(sheetWidth, sheetHeight)
			draw(fresh)
			if !bytes.Equal(sheet.Draw(sheetWidth, sheetHeight, draw).Pix, fresh.Pix) {
				t.Fatal("the sheet differs")
			}
		}
	})
}

func TestASheetLeavesAloneWhatHasNotChanged(t *testing.T) {
	var sheet Sheet
	drawAt := func(x float64) func(Screen) {
		return func(s Screen) {
			s.Fill(Box{W: sheetWidth, H: sheetHeight}, 0, RGB(0xffffff))
			s.Fill(Box{x, 5, 10, 10}, 0, RGB(0))
		}
	}
	pixels := sheet.Draw(sheetWidth, sheetHeight, drawAt(5))
	const smudge = 7
	pixels.Pix[len(pixels.Pix)-1] = smudge
	if again := sheet.Draw(sheetWidth, sheetHeight, drawAt(20)); again.Pix[len(again.Pix)-1] != smudge {
		t.Error("the far corner was repainted")
	}
}

func TestScalingAPixelRoundsEachChannel(t *testing.T) {
	for value := range 256 {
		for share := range 256 {
			v, want := uint8(value), uint8(math.Round(float64(value*share)/255))
			if got := packed(v, v, v, v).times(uint8(share)); got != packed(want, want, want, want) {
				t.Fatalf("%d × %d/255 is %08x", value, share, got)
			}
		}
	}
}

func TestAQuadCoversItsArea(t *testing.T) {
	r := NewRaster(100, 100)
	r.Quad([4]Point{{50, 10}, {90, 40}, {60, 80}, {20, 50}}, RGB(0)) // a square with sides of 50
	covered := 0.0
	for at := 3; at < len(r.Pix); at += 4 {
		covered += float64(r.Pix[at]) / 255
	}
	if math.Abs(covered-2500) > 5 {
		t.Errorf("it covers %.1f pixels", covered)
	}
}
