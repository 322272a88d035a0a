package export

import (
	"cmp"
	"context"
	"encoding/csv"
	"io"
	"iter"
	"strings"

	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/program"
)

// OfDrawing returns the document of a drawing.
func OfDrawing(name string, handout picture.Handout) Document {
	write := func(ctx context.Context, w io.Writer, format Format, _ picture.Options) error {
		if format == PNG {
			return handout.WritePNG(ctx, w)
		}
		return handout.WriteSVG(w)
	}
	return Document{Name: name, Formats: []Format{PNG, SVG}, Usual: PNG, Write: write}
}

// OfScene is OfBoard, but its pictures keep the scene's marks and have a caption.
func OfScene(name string, scene picture.Scene, caption string) Document {
	const side = 508
	document := OfBoard(name, scene.Board)
	writeText := document.Write
	drawing := OfDrawing(name, picture.Handout{Title: caption, Width: side, Height: side, Draw: func(c style.Canvas) {
		layout := scene.Fit(c.Area, c.Unit)
		picture.Painter{Surface: c, Layout: layout, Scene: &scene, Colors: c.Colors}.Draw()
	}})
	document.Write = func(ctx context.Context, w io.Writer, format Format, opts picture.Options) error {
		if format == PNG || format == SVG {
			return drawing.Write(ctx, w, format, opts)
		}
		return writeText(ctx, w, format, opts)
	}
	return document
}

// OfListing returns the document of a program, under the name that its language needs.
func OfListing(listing program.Listing) Document {
	name, extension, _ := strings.Cut(listing.Language.FileName(), ".")
	write := func(_ context.Context, w io.Writer, _ Format, _ picture.Options) error {
		_, err := io.WriteString(w, listing.Source())
		return err
	}
	return Document{Name: name, Formats: []Format{Format(extension)}, Usual: Format(extension), Write: write}
}

// WithFigures lets a drawing also be saved as the CSV of its figures, which are worked out as they are written.
func WithFigures(drawing Document, figures func(context.Context) iter.Seq[[]string]) Document {
	writePicture := drawing.Write
	drawing.Formats = append(drawing.Formats, CSV)
	drawing.Write = func(ctx context.Context, w io.Writer, format Format, opts picture.Options) error {
		if format != CSV {
			return writePicture(ctx, w, format, opts)
		}
		out := csv.NewWriter(w)
		for record := range figures(ctx) {
			if err := out.Write(record); err != nil {
				return err
			}
		}
		out.Flush()
		return cmp.Or(ctx.Err(), out.Error())
	}
	return drawing
}
