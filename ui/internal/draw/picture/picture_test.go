package picture

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/testkit/golden"
)

// queensIn reads a picture back: a queen's stem covers the lower middle of her square.
func queensIn(picture image.Image, layout Layout) engine.Board {
	board := engine.Board{Size: layout.size}
	for row := range layout.size {
		for col := range layout.size {
			box := layout.Box(engine.Square{Row: row, Col: col})
			pixel := color.NRGBAModel.Convert(picture.At(int(box.Center().X), int(box.Y+box.H*0.68)))
			board.Queens.Set(engine.Square{Row: row, Col: col}, pixel == style.Light.Board.Queen.Body)
		}
	}
	return board
}

var firstOfEight = engine.Placement{0, 4, 7, 5, 2, 6, 1, 3}.Board()

func TestAPNGHasTheQueensOnTheirSquares(t *testing.T) {
	var out bytes.Buffer
	if err := WritePNG(t.Context(), &out, []engine.Board{firstOfEight}, Options{}); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	layout := Fit(paint.Box{W: pictureSide, H: pictureSide}.Inset(24), 8, 2)
	if got := queensIn(picture, layout); got != firstOfEight {
		t.Errorf("the picture shows %v", got.Queens[:8])
	}
}

func TestAnSVGSheetIsWellFormedAndNumbered(t *testing.T) {
	var out bytes.Buffer
	boards := []engine.Board{firstOfEight, firstOfEight}
	if err := WriteSVG(t.Context(), &out, boards, Options{Numbers: []int{7, 31}}); err != nil {
		t.Fatal(err)
	}
	var document struct {
		Queens   []struct{} `xml:"use"`
		Captions []string   `xml:"text"`
	}
	err := xml.Unmarshal(out.Bytes(), &document)
	if err != nil || len(document.Queens) != 16 || !slices.Equal(document.Captions, []string{"7", "31"}) {
		t.Errorf("%d queens, captions %v, error %v", len(document.Queens), document.Captions, err)
	}
	if WriteSVG(t.Context(), io.Discard, make([]engine.Board, MaxSheetBoards+1), Options{}) == nil {
		t.Error("an overfull sheet was accepted")
	}
}

func TestAFilmIsBoundedAndEndsOnTheFirstSolution(t *testing.T) {
	// N=4 takes 26 tries, 8 placements, 4 backtracks and the solution.
	firstOfFour := engine.Placement{1, 3, 0, 2}.Board()
	for board, frames := range map[engine.Board][2]int{firstOfFour: {39, 39}, firstOfEight: {100, 250}} {
		var out bytes.Buffer
		task := search.Default.On(engine.Board{Size: board.Size})
		if err := WriteGIF(t.Context(), &out, task, Options{}); err != nil {
			t.Fatal(err)
		}
		film, err := gif.DecodeAll(&out)
		if err != nil {
			t.Fatal(err)
		}
		screen := paint.NewRaster(filmSide, filmSide)
		for _, frame := range film.Image {
			draw.Draw(screen.RGBA, frame.Rect, frame, frame.Rect.Min, draw.Src)
		}
		got := queensIn(screen, Fit(screen.Area().Inset(10), board.Size, 1))
		if got != board || len(film.Image) < frames[0] || len(film.Image) > frames[1] {
			t.Errorf("%d frames that end on %v", len(film.Image), got.Queens[:board.Size])
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	task := search.Default.On(engine.Board{Size: 40})
	err := WriteGIF(cancelled, io.Discard, task, Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled film ended with %v", err)
	}
}

func TestEveryPointOfASquareLeadsBackToIt(t *testing.T) {
	for size := 1; size <= engine.MaxSize; size++ {
		area := paint.Box{W: float64(400 + 7*size), H: 533}
		layout, last := Fit(area, size, 1.5), engine.Square{Row: size - 1, Col: size / 2}
		box := layout.Box(last)
		for _, p := range []paint.Point{{X: box.X, Y: box.Y}, {X: box.X + box.W - 0.5, Y: box.Y + box.H - 0.5}} {
			if got, ok := layout.SquareAt(p); !ok || got != last || !area.Contains(p) {
				t.Fatalf("size %d: %v is in %v, want %v", size, p, got, last)
			}
		}
	}
}

func TestFineBoardsLookRight(t *testing.T) {
	const side = 680
	sheet := paint.NewRaster(2*side, side)
	sheet.Fill(sheet.Area(), 0, style.Light.Background)
	for i, size := range []int{32, 64} {
		board := engine.Board{Size: size}
		for row := range size / 4 {
			board.Queens.Set(engine.Square{Row: 2 * row, Col: (5*row + 1) % size}, true)
		}
		board.Queens.Set(engine.Square{Row: size - 2, Col: 6}, true)
		scene := Plain(board)
		scene.Attacked, scene.Given = board.Attacked(), engine.Squares{0b10}
		area := paint.Box{X: float64(i * side), W: side, H: side}
		Painter{sheet, Fit(area, size, 1), &scene, style.Light}.Draw()
	}
	golden.Check(t, "fine-boards", sheet)
}
