package picture

import (
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math"
	"strconv"

	"queens/engine"
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
)

// MaxSheetBoards is the most boards on one sheet.
const MaxSheetBoards = 1000

const (
	pictureSide = 1080
	// A sheet's tiles are at least smallestTile wide, and it has at most
	// about sheetPixels, which is 160 MB while a PNG is being made.
	smallestTile = 300
	sheetPixels  = 40e6
	sheetWidth   = 2400
)

var paper = paint.RGB(0xffffff)

// Options adjust an exported picture.
type Options struct {
	ChessNames bool
	// Numbers are the captions on a sheet. Without them it counts from 1; 0 is no caption.
	Numbers []int
	// Progress, if set, is told the share that is done.
	Progress func(done float64)
}

func (o Options) progress(done float64) {
	if o.Progress != nil {
		o.Progress(done)
	}
}

// WritePNG writes a picture of one board, or a numbered sheet of several.
func WritePNG(ctx context.Context, w io.Writer, boards []engine.Board, opts Options) error {
	page, err := newPage(boards)
	if err != nil {
		return err
	}
	raster := paint.NewRaster(page.width, page.height)
	if err := page.draw(ctx, raster, opts); err != nil {
		return err
	}
	return png.Encode(cancellable{ctx, w}, raster.RGBA)
}

// WriteSVG is WritePNG in vector form.
func WriteSVG(ctx context.Context, w io.Writer, boards []engine.Board, opts Options) error {
	page, err := newPage(boards)
	if err != nil {
		return err
	}
	svg := paint.NewSVG(w, page.width, page.height)
	if err := page.draw(ctx, svg, opts); err != nil {
		return err
	}
	return svg.Close()
}

// cancellable stops an encoder that knows nothing of contexts.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(data)
}

type page struct {
	boards        []engine.Board
	width, height int
	columns       int
	tile          float64
}

// captionShare is the height of a tile's caption as a share of its width.
const captionShare = 0.1

// newPage lays several boards out in about the shape of a sheet of paper.
func newPage(boards []engine.Board) (page, error) {
	count := float64(len(boards))
	switch {
	case count == 0:
		return page{}, errors.New("there is no board to draw")
	case count > MaxSheetBoards:
		return page{}, fmt.Errorf("a sheet holds at most %d boards", MaxSheetBoards)
	case count == 1:
		return page{boards: boards, width: pictureSide, height: pictureSide}, nil
	}
	columns := math.Ceil(math.Sqrt(count * (1 + captionShare) / 1.5))
	rows := math.Ceil(count / columns)
	tile := math.Floor(min(max(smallestTile, sheetWidth/max(columns, 3)), math.Sqrt(sheetPixels/count)))
	return page{boards, int((columns + 0.2) * tile), int((rows*(1+captionShare) + 0.2) * tile), int(columns), tile}, nil
}

func (p page) draw(ctx context.Context, surface paint.Surface, opts Options) error {
	whole := paint.Box{W: float64(p.width), H: float64(p.height)}
	surface.Fill(whole, 0, paper)
	for i, board := range p.boards {
		if err := ctx.Err(); err != nil {
			return err
		}
		scene := Plain(board)
		scene.ChessNames = opts.ChessNames
		layout := Fit(whole.Inset(24), board.Size, 2)
		if len(p.boards) > 1 {
			number := i + 1
			if opts.Numbers != nil {
				number = opts.Numbers[i]
			}
			tile := paint.Box{X: (float64(i%p.columns) + 0.1) * p.tile, Y: (float64(i/p.columns)*(1+captionShare) + 0.1) * p.tile, W: p.tile, H: p.tile}
			layout = FitBare(tile.Inset(p.tile*0.06), board.Size)
			if number > 0 {
				surface.Text(paint.Point{X: tile.Center().X, Y: tile.Y + p.tile*1.01}, strconv.Itoa(number),
					paint.Type{Size: p.tile * 0.08, Color: style.Light.Text, Anchor: paint.Middle})
			}
		}
		Painter{surface, layout, &scene, style.Light}.Draw()
		opts.progress(float64(i+1) / float64(len(p.boards)))
	}
	return nil
}
