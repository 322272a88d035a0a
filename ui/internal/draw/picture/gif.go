package picture

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"math"
	"slices"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

const (
	// maxFilmWork is how many operations a search may take to its first solution: a few seconds.
	maxFilmWork = 1_000_000_000

	picturesASecond = 8
	filmSide        = 560
	// captionHeight holds two lines below the board.
	captionHeight = 56
	// Delays are in hundredths of a second.
	lastDelay = 400
)

// ErrFilmTooLong says that a search found nothing within maxFilmWork.
var ErrFilmTooLong = errors.New("the search is too long to film")

// A still is one picture of a film.
type still struct {
	search.Frame
	phase playback.Phase
	delay int
}

// WriteGIF writes an animation of a search, up to its first solution or, if it has
// none, its end. It has the pace and the sentences of the window's Auto speed.
func WriteGIF(ctx context.Context, w io.Writer, task search.Task, opts Options) error {
	s, err := search.Start(task)
	if err != nil {
		return err
	}
	defer s.Close()
	var story playback.Story
	report := func(done search.Counters) { opts.progress(0.3 * float64(done.Work) / maxFilmWork) }
	for s.Step().Op&(search.OpSolution|search.OpEnd) == 0 {
		if err := s.RunTo(ctx, search.Until{Work: maxFilmWork, Ops: story.Goal()}, report); err != nil {
			return err
		}
		if s.Counters().Work >= maxFilmWork {
			return ErrFilmTooLong
		}
		story.Note(s)
	}
	last := still{s.Frame(), playback.Reading, lastDelay}
	s.Restore(search.Checkpoint{})

	var stills []still
	for step := int64(1); step < last.Counters.Steps; {
		if err := s.RunTo(ctx, search.Until{Steps: step}, nil); err != nil {
			return err
		}
		stage := story.StageAt(step)
		speed := float64(stage.Speed(step))
		steps := min(int64(math.Ceil(speed/picturesASecond)), stage.End-step)
		delay := max(int(math.Ceil(100*float64(steps)/speed)), 100/picturesASecond)
		stills = append(stills, still{s.FrameAt(stage.Beat(s)), stage.Phase, delay})
		step += steps
	}
	return encodeFilm(ctx, w, append(stills, last), opts)
}

func encodeFilm(ctx context.Context, w io.Writer, frames []still, opts Options) error {
	words := text.Catalog{Language: cmp.Or(opts.Language, text.English), ChessNames: opts.ChessNames}
	shoot := func(shown *still) *image.RGBA {
		frame := &shown.Frame
		raster, scene := paint.NewRaster(filmSide, captionHeight+filmSide), OfSearch(frame)
		scene.ChessNames = opts.ChessNames
		raster.Fill(raster.Area(), 0, paper)
		below := paint.Box{X: 12, Y: filmSide - 6, W: filmSide - 24, H: captionHeight}
		Caption(raster, below, narrate.Phase(words, shown.phase, frame), paint.Type{Size: 18, Bold: true})
		board := paint.Box{W: filmSide, H: filmSide}
		if frame.State.Generation != nil && frame.Act != 0 && !scene.Solved {
			canvas := style.Canvas{Surface: raster, Area: board.Inset(10), Unit: 1, Colors: style.Light}
			Breeding{frame, words}.Draw(canvas)
		} else {
			Painter{raster, scene.Fit(board.Inset(10), 1), &scene, style.Light}.Draw()
		}
		return raster.RGBA
	}
	uses := map[color.RGBA]int{}
	for i := len(frames) - 1; i >= 0; i -= 1 + len(frames)/16 {
		for pixel := range slices.Chunk(shoot(&frames[i]).Pix, 4) {
			uses[color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: 255}]++
		}
	}
	colors := newColorTable(uses)

	var film gif.GIF
	var previous *image.RGBA
	for i := range frames {
		if err := ctx.Err(); err != nil {
			return err
		}
		shot := shoot(&frames[i])
		film.Image = append(film.Image, colors.convert(shot, changedRows(previous, shot)))
		film.Delay = append(film.Delay, frames[i].delay)
		previous = shot
		opts.progress(0.3 + 0.7*float64(i)/float64(len(frames)))
	}
	film.Config = image.Config{ColorModel: colors.palette, Width: filmSide, Height: captionHeight + filmSide}
	return gif.EncodeAll(cancellable{ctx, w}, &film)
}

// changedRows returns the band of the picture that differs from the one before.
func changedRows(before, after *image.RGBA) image.Rectangle {
	band := after.Rect
	row := func(of *image.RGBA, y int) []byte { return of.Pix[y*of.Stride:][:of.Stride] }
	same := func(y int) bool { return before != nil && band.Dy() > 1 && bytes.Equal(row(before, y), row(after, y)) }
	for same(band.Min.Y) {
		band.Min.Y++
	}
	for same(band.Max.Y - 1) {
		band.Max.Y--
	}
	return band
}

// A colorTable holds the 256 colours most used, so flat areas stay exact and
// need no dithering.
type colorTable struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

func newColorTable(uses map[color.RGBA]int) colorTable {
	ranked := slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int {
		return cmp.Or(uses[b]-uses[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	table := colorTable{nearest: map[color.RGBA]uint8{}}
	for _, c := range ranked[:min(256, len(ranked))] {
		table.palette = append(table.palette, c)
	}
	return table
}

func (t colorTable) convert(shot *image.RGBA, part image.Rectangle) *image.Paletted {
	frame := image.NewPaletted(part, t.palette)
	var latest color.RGBA
	var index uint8
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if c := shot.RGBAAt(x, y); c != latest {
				known := false
				if index, known = t.nearest[c]; !known {
					index = uint8(t.palette.Index(c))
					t.nearest[c] = index
				}
				latest = c
			}
			frame.SetColorIndex(x, y, index)
		}
	}
	return frame
}
