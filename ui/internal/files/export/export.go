// Package export writes boards and searches in every format, as text or as pictures.
package export

import (
	"context"
	"errors"
	"io"
	"slices"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/words/text"
)

// A Format is one of notation's, or a kind of picture.
type Format string

// The kinds of picture.
const (
	PNG Format = "png"
	SVG Format = "svg"
	GIF Format = "gif"
)

// CSV also serves for figures.
const CSV = Format(notation.CSV)

// BoardFormats lists the formats that boards can be written in.
func BoardFormats() []Format {
	var formats []Format
	for _, f := range notation.Formats() {
		formats = append(formats, Format(f))
	}
	return append(formats, PNG, SVG)
}

// Extension returns the ending of a file's name.
func (f Format) Extension() string {
	switch notation.Format(f) {
	case notation.List, notation.Squares, notation.Grid:
		return ".txt"
	}
	return "." + string(f)
}

// A Document is something to write. It holds what was on show when it was
// made, and may be written on any goroutine.
type Document struct {
	// Name is the suggested name of its file, without an extension.
	Name string
	// Note, if set, is one sentence about what the file will hold, for the Save dialog.
	Note string
	// Formats are those that it can take, and Usual is the one to offer first.
	Formats []Format
	Usual   Format
	Write   func(ctx context.Context, w io.Writer, format Format, opts picture.Options) error
}

// Boards are a series of boards with their numbers.
type Boards struct {
	Count int
	// Each calls visit for every board, and stops at the first error.
	Each func(ctx context.Context, visit func(number int, board *engine.Board) error) error
	// Title and Caption, if set, make a sheet of them a handout.
	Title   string
	Caption func(board *engine.Board) string
}

// ErrSheetTooFull says that there are more than picture.MaxSheetBoards boards.
var ErrSheetTooFull = errors.New("too many boards for one sheet")

// reportEvery is the number of boards between two reports of progress.
const reportEvery = 20_000

// OfBoard returns the document of one board.
func OfBoard(name string, board engine.Board) Document {
	each := func(_ context.Context, visit func(int, *engine.Board) error) error { return visit(1, &board) }
	return Document{Name: name, Formats: BoardFormats(), Usual: Format(notation.Grid), Write: Boards{Each: each}.write}
}

// OfBoards returns the document of a list. One too long for a sheet is offered only as text.
func OfBoards(words text.Catalog, name string, boards Boards) Document {
	document := Document{Name: name, Formats: BoardFormats(), Usual: Format(notation.List), Write: boards.write}
	document.Note = words.Plural("export.holds.boards", int64(boards.Count))
	if boards.Count > picture.MaxSheetBoards {
		document.Formats = slices.DeleteFunc(document.Formats, func(f Format) bool { return f == PNG || f == SVG })
		document.Note = words.Sentences(document.Note, words.Get("export.sheet", picture.MaxSheetBoards))
	}
	return document
}

// OfSearch returns the animation of a search up to its first solution.
func OfSearch(name string, task search.Task) Document {
	write := func(ctx context.Context, w io.Writer, _ Format, opts picture.Options) error {
		return picture.WriteGIF(ctx, w, task, opts)
	}
	return Document{Name: name, Formats: []Format{GIF}, Usual: GIF, Write: write}
}

func (b Boards) write(ctx context.Context, w io.Writer, format Format, opts picture.Options) error {
	isSheet := format == PNG || format == SVG
	opts.Title = b.Title
	out, written := NewWriter(ctx, w, format, &opts), 0
	err := b.Each(ctx, func(number int, board *engine.Board) error {
		if isSheet {
			opts.Numbers = append(opts.Numbers, number)
		}
		if isSheet && b.Caption != nil {
			opts.Captions = append(opts.Captions, b.Caption(board))
		}
		written++
		if written%reportEvery == 0 && opts.Progress != nil {
			opts.Progress(float64(written) / float64(b.Count))
		}
		return out.WriteBoard(board)
	})
	if err != nil {
		return err
	}
	return out.Close()
}
