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
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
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
	// Language is that of a film's captions.
	Language text.Language
	// Numbers are the captions on a sheet. Without them it counts from 1; 0 is no caption.
	Numbers []int
	// Title heads a sheet, and Captions take the place of its numbers.
	Title    string
	Captions []string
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
	return writeBoards(ctx, w, boards, opts, encodePNG)
}

// WriteSVG is WritePNG in vector form.
func WriteSVG(ctx context.Context, w io.Writer, boards []engine.Board, opts Options) error {
	return writeBoards(ctx, w, boards, opts, paint.WriteSVG)
}

// An encoder writes a drawing of some size in one format.
type encoder func(w io.Writer, width, height int, draw func(paint.Surface)) error

func encodePNG(w io.Writer, width, height int, draw func(paint.Surface)) error {
	raster := paint.NewRaster(width, height)
	draw(raster)
	return png.Encode(w, raster.RGBA)
}

func writeBoards(ctx context.Context, w io.Writer, boards []engine.Board, opts Options, encode encoder) error {
	switch {
	case len(boards) == 0:
		return errors.New("there is no board to draw")
	case len(boards) > MaxSheetBoards:
		return fmt.Errorf("a sheet holds at most %d boards", MaxSheetBoards)
	}
	p := newPage(boards, opts)
	return encode(cancellable{ctx, w}, p.width, p.height, func(s paint.Surface) { p.draw(ctx, s, opts) })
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
	// tile is the side of a board's room, and the others are heights.
	tile, caption, title float64
}

// newPage lays several boards out in about the shape of a sheet of paper.
func newPage(boards []engine.Board, opts Options) page {
	count := float64(len(boards))
	if count == 1 && opts.Title == "" {
		return page{boards: boards, width: pictureSide, height: pictureSide}
	}
	captionShare := 0.1
	if opts.Captions != nil {
		captionShare = 0.2
	}
	columns := math.Ceil(math.Sqrt(count * (1 + captionShare) / 1.5))
	rows := math.Ceil(count / columns)
	if opts.Title != "" && math.Mod(count, columns) != 0 && math.Mod(count, columns-1) == 0 {
		columns, rows = columns-1, count/(columns-1) // full rows look better on a handout
	}
	tile := math.Floor(min(max(smallestTile, sheetWidth/max(columns, 3)), math.Sqrt(sheetPixels/count)))
	width := int((columns + 0.2) * tile)
	p := page{boards: boards, width: width, columns: int(columns), tile: tile, caption: captionShare * tile}
	if opts.Title != "" {
		p.title = float64(p.width) / 14
	}
	p.height = int(p.title + rows*(tile+p.caption) + 0.2*tile)
	return p
}

// draw leaves off once cancelled, as nothing more can then be written.
func (p page) draw(ctx context.Context, surface paint.Surface, opts Options) {
	whole := paint.Box{W: float64(p.width), H: float64(p.height)}
	surface.Fill(whole, 0, paper)
	if opts.Title != "" {
		top := paint.Box{Y: 0.1 * p.tile, W: whole.W, H: p.title}
		Caption(surface, top, opts.Title, paint.Type{Size: p.title / 2, Bold: true})
	}
	for i, board := range p.boards {
		if ctx.Err() != nil {
			return
		}
		scene := Plain(board)
		scene.ChessNames = opts.ChessNames
		layout := Fit(whole.Inset(24), board.Size, 2)
		if p.columns > 0 {
			tile := paint.Box{X: 0.1 * p.tile, Y: p.title + 0.1*p.tile, W: p.tile, H: p.tile}
			tile = tile.Moved(float64(i%p.columns)*p.tile, float64(i/p.columns)*(p.tile+p.caption))
			layout = FitBare(tile.Inset(p.tile*0.06), board.Size)
			p.drawCaption(surface, tile, i, opts)
		}
		Painter{surface, layout, &scene, style.Light}.Draw()
		opts.progress(float64(i+1) / float64(len(p.boards)))
	}
}

func (p page) drawCaption(surface paint.Surface, tile paint.Box, i int, opts Options) {
	if opts.Captions != nil {
		below := paint.Box{X: tile.X, Y: tile.Y + 0.95*p.tile, W: p.tile, H: p.caption}
		Caption(surface, below, opts.Captions[i], paint.Type{Size: p.tile * 0.06})
		return
	}
	number := i + 1
	if opts.Numbers != nil {
		number = opts.Numbers[i]
	}
	if number > 0 {
		surface.Text(paint.Point{X: tile.Center().X, Y: tile.Y + p.tile*1.01}, strconv.Itoa(number),
			paint.Type{Size: p.tile * 0.08, Color: style.Light.Text, Anchor: paint.Middle})
	}
}
