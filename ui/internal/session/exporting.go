package session

import (
	"context"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/notation"
	"queens/ui/internal/picture"
	"queens/ui/internal/safefile"
)

// A Format is one of notation's, or a kind of picture.
type Format string

// The kinds of picture.
const (
	PNG Format = "png"
	SVG Format = "svg"
)

// Formats lists the formats that boards can be saved in.
func Formats() []Format {
	var formats []Format
	for _, f := range notation.Formats() {
		formats = append(formats, Format(f))
	}
	return append(formats, PNG, SVG)
}

// Extension returns the usual ending of a file's name.
func (f Format) Extension() string {
	switch notation.Format(f) {
	case notation.List, notation.Squares, notation.Grid:
		return ".txt"
	}
	return "." + string(f)
}

// numberedBoards yields boards with their captions. It may run on any goroutine.
type numberedBoards func(ctx context.Context) iter.Seq2[int, engine.Board]

func (s *Session) shownBoard() numberedBoards {
	board := s.boardOnShow()
	return func(context.Context) iter.Seq2[int, engine.Board] { return slices.All([]engine.Board{board}) }
}

// listedBoards captures the list as it is now.
func (s *Session) listedBoards() numberedBoards {
	length, sh := s.ListLen(), s.shelf
	return func(ctx context.Context) iter.Seq2[int, engine.Board] {
		return func(yield func(int, engine.Board) bool) {
			if sh.imported == nil && sh.all != nil && !sh.filtered {
				number := 0
				for solution := range count.Solutions(ctx, sh.problem, 0) {
					if number++; !yield(number, sh.boardOf(solution)) {
						return
					}
				}
				return
			}
			for i := range length {
				if item, _ := sh.item(i); !yield(item.Number, item.Board) {
					return
				}
			}
		}
	}
}

func write(ctx context.Context, w io.Writer, format Format, boards numberedBoards, total int, opts picture.Options) error {
	if format == PNG || format == SVG {
		var sheet []engine.Board
		for number, board := range boards(ctx) {
			sheet, opts.Numbers = append(sheet, board), append(opts.Numbers, number)
		}
		if format == PNG {
			return picture.WritePNG(ctx, w, sheet, opts)
		}
		return picture.WriteSVG(ctx, w, sheet, opts)
	}
	writer, written := notation.NewWriter(w, notation.Format(format)), 0
	for _, board := range boards(ctx) {
		if err := writer.WriteBoard(&board); err != nil {
			return err
		}
		if written++; written%reportEvery == 0 {
			opts.Progress(float64(written) / float64(total))
		}
	}
	if err := ctx.Err(); err != nil {
		return err // the boards may have ended early
	}
	return writer.Close()
}

// CopyAs passes the board on show to put, as text in the first of the formats
// that can hold it.
func (s *Session) CopyAs(put func(string), formats ...Format) {
	var err error
	for _, format := range formats {
		var out strings.Builder
		if err = write(context.Background(), &out, format, s.shownBoard(), 1, picture.Options{ChessNames: s.settings.ChessNames}); err == nil {
			put(out.String())
			s.announce(Notice{Text: s.Words().Get("export.copied", s.Words().Format(string(format)))})
			return
		}
	}
	s.Complain(s.Words().Get("export.failed", s.Words().Error(err)))
}

// An Export writes a file, when it is given the path. It holds what was on show
// when it was made, which a running search does not change.
type Export func(path string)

// ExportBoard prepares to save the board on show.
func (s *Session) ExportBoard(format Format) Export {
	boards := s.shownBoard()
	return s.export(func(ctx context.Context, w io.Writer, opts picture.Options) error {
		return write(ctx, w, format, boards, 1, opts)
	})
}

// ExportList prepares to save the list. If the format cannot hold so many, it
// says so and returns nil.
func (s *Session) ExportList(format Format) Export {
	boards, total := s.listedBoards(), s.ListLen()
	if (format == PNG || format == SVG) && total > picture.MaxSheetBoards {
		s.Complain(s.Words().Get("export.sheet", picture.MaxSheetBoards, total))
		return nil
	}
	return s.export(func(ctx context.Context, w io.Writer, opts picture.Options) error {
		return write(ctx, w, format, boards, total, opts)
	})
}

// ExportFilm prepares to save an animation of the search that Solve would run.
// If there can be no such search, it says why and returns nil.
func (s *Session) ExportFilm() Export {
	algorithm, problem := s.settings.Algorithm, s.problem()
	if err := algorithm.Refusal(problem); err != nil {
		s.explainRefusal(err, problem)
		return nil
	}
	return s.export(func(ctx context.Context, w io.Writer, opts picture.Options) error {
		return picture.WriteGIF(ctx, w, algorithm, problem, opts)
	})
}

// Exporting reports whether a file is being written. There is one at a time.
func (s *Session) Exporting() bool { return s.files.writing.running() }

func (s *Session) export(fill func(context.Context, io.Writer, picture.Options) error) Export {
	opts := picture.Options{ChessNames: s.settings.ChessNames}
	return func(path string) {
		s.files.written = 0
		s.start(&s.files.writing, func(ctx context.Context, deliver deliver) {
			opts.Progress = func(done float64) { deliver(func() { s.files.written = done }) }
			err := safefile.Write(path, func(w io.Writer) error { return fill(ctx, w, opts) })
			deliver(func() {
				switch words := s.Words(); {
				case errors.Is(err, picture.ErrFilmTooLong):
					s.Complain(words.Get("export.film", picture.MaxFilmSteps))
				case err != nil:
					s.Complain(words.Get("export.failed", words.Error(err)))
				default:
					s.announce(Notice{Text: words.Get("export.saved", filepath.Base(path), filepath.Dir(path))})
				}
			})
		})
		s.changed()
	}
}
