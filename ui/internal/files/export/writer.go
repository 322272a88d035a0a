package export

import (
	"context"
	"io"

	"queens/engine"
	"queens/engine/notation"
	"queens/ui/internal/draw/picture"
)

// A Writer writes boards one by one, in any of the BoardFormats. Close finishes the output.
type Writer interface {
	WriteBoard(*engine.Board) error
	// WritePlacement also takes sizes beyond engine.MaxSize, if the format does.
	WritePlacement(engine.Placement) error
	Close() error
}

// NewWriter returns a writer. A picture is drawn by Close, with opts as they are then.
func NewWriter(ctx context.Context, w io.Writer, format Format, opts *picture.Options) Writer {
	draw := picture.WritePNG
	switch format {
	case PNG:
	case SVG:
		draw = picture.WriteSVG
	default:
		return notation.NewWriter(w, notation.Format(format))
	}
	return &sheet{format: format, draw: func(boards []engine.Board) error { return draw(ctx, w, boards, *opts) }}
}

// A sheet gathers the boards, as it is laid out by their number.
type sheet struct {
	format Format
	draw   func([]engine.Board) error
	boards []engine.Board
}

func (s *sheet) WriteBoard(board *engine.Board) error {
	if len(s.boards) == picture.MaxSheetBoards {
		return ErrSheetTooFull
	}
	s.boards = append(s.boards, *board)
	return nil
}

func (s *sheet) WritePlacement(p engine.Placement) error {
	if len(p) > engine.MaxSize {
		return &notation.Error{
			Cause:  notation.CauseTooLarge,
			Format: notation.Format(s.format), Instead: notation.List, Want: engine.MaxSize,
		}
	}
	board := p.Board()
	return s.WriteBoard(&board)
}

func (s *sheet) Close() error {
	if len(s.boards) == 0 {
		return nil
	}
	return s.draw(s.boards)
}

// CheckSize returns the error that writing a solution of some size would, so that nobody need wait for one.
func (f Format) CheckSize(size int) error {
	sample := make(engine.Placement, min(size, engine.MaxSize+1)) // no format has a limit beyond that
	return NewWriter(context.Background(), io.Discard, f, &picture.Options{}).WritePlacement(sample)
}
