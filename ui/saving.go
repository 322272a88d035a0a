package ui

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/safefile"
	"queens/ui/internal/kit/filedialog"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
)

func (f *files) askSave(document export.Document) {
	words := f.host.Words()
	if f.writing.Running() {
		f.host.Complain(words.Get("export.busy"))
		return
	}
	offered := func(format export.Format) filedialog.Format {
		return filedialog.Format{ID: string(format), Name: words.Format(string(format)), Extension: format.Extension()}
	}
	offer := filedialog.Offer{Name: document.Name, Note: document.Note, Usual: offered(document.Usual)}
	for _, format := range document.Formats {
		offer.Formats = append(offer.Formats, offered(format))
	}
	f.chooser.Save(offer, func(path string, format filedialog.Format) {
		f.write(document, export.Format(format.ID), path)
	})
}

func (f *files) write(document export.Document, format export.Format, path string) {
	label, opts := f.host.Words().Get("task.writing"), f.pictureOptions()
	f.written = func() {}
	f.host.Jobs.Start(&f.writing, func(ctx context.Context, deliver jobs.Deliver) {
		opts.Progress = func(done float64) {
			deliver(func() { f.writing.Report(jobs.Progress{Label: label, Done: done}) })
		}
		err := safefile.Write(path, func(w io.Writer) error { return document.Write(ctx, w, format, opts) })
		deliver(func() {
			f.writing.Stop()
			f.reportWriting(path, err)
			if err == nil {
				f.written()
			}
		})
	})
}

// afterWriting calls a function once the file being written is saved, or at once if none is being written.
func (f *files) afterWriting(then func()) {
	f.written = then
	if !f.writing.Running() {
		then()
	}
}

func (f *files) reportWriting(path string, err error) {
	switch words := f.host.Words(); {
	case errors.Is(err, picture.ErrFilmTooLong):
		f.host.Complain(words.Get("export.film"))
	case err != nil:
		f.host.Complain(words.Get("export.failed", narrate.Error(words, err)))
	default:
		saved := words.Get("export.saved", filepath.Base(path), filepath.Dir(path))
		f.host.Announce(core.Sentence{Text: saved, Tone: core.Good})
	}
}
