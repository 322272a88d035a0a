package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/notation"
	"queens/ui/internal/picture"
)

// The formats that are pictures, beside notation's.
const (
	formatPNG notation.Format = "png"
	formatSVG notation.Format = "svg"
)

func formatFlag(cmd *cobra.Command, usage string) *notation.Format {
	return choiceFlag(cmd, "format", append(notation.Formats(), formatPNG, formatSVG), usage)
}

// A boardWriter writes boards in any format. Close finishes the output.
type boardWriter interface {
	WriteBoard(*engine.Board) error
	WritePlacement(engine.Placement) error
	Close() error
}

func newBoardWriter(ctx context.Context, w io.Writer, format notation.Format) boardWriter {
	draw := picture.WritePNG
	switch format {
	case formatPNG:
	case formatSVG:
		draw = picture.WriteSVG
	default:
		return notation.NewWriter(w, format)
	}
	return &pictureWriter{format: format, draw: func(boards []engine.Board) error { return draw(ctx, w, boards, picture.Options{}) }}
}

// checkStdout keeps binary output off a terminal.
func (con *console) checkStdout(format notation.Format) error {
	if format == formatPNG && isTerminal(con.stdout) {
		return errors.New("a terminal cannot show a PNG; send it to a file with > board.png")
	}
	return nil
}

// A pictureWriter gathers the boards, as a sheet is laid out by their number.
type pictureWriter struct {
	format notation.Format
	draw   func([]engine.Board) error
	boards []engine.Board
}

func (w *pictureWriter) WriteBoard(board *engine.Board) error {
	if len(w.boards) == picture.MaxSheetBoards {
		return fmt.Errorf("%s cannot hold more than %d boards; use fewer, or a text format such as grid", w.format, picture.MaxSheetBoards)
	}
	w.boards = append(w.boards, *board)
	return nil
}

func (w *pictureWriter) WritePlacement(p engine.Placement) error {
	if len(p) > engine.MaxSize {
		return &notation.Error{Cause: notation.CauseCannotHoldSize, Format: w.format, Instead: notation.List, Want: engine.MaxSize}
	}
	board := p.Board()
	return w.WriteBoard(&board)
}

func (w *pictureWriter) Close() error {
	if len(w.boards) == 0 {
		return nil
	}
	return w.draw(w.boards)
}
