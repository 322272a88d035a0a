package ui

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/safefile"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// A saveDialog asks for a name, a format and a folder. It stands in for Fyne's,
// which empties the chosen file before anything is ready to be written.
type saveDialog struct {
	*files
	document export.Document
	// picked is the format last picked. The name's extension overrules it.
	picked export.Format

	name, folderName *ask.Field
	formats          *control.Picker
	browse           *command.Command
}

func (f *files) askSave(document export.Document) {
	words := f.host.Words()
	if f.writing.Running() {
		f.host.Complain(words.Get("export.busy"))
		return
	}
	d := &saveDialog{files: f, document: document, picked: document.Usual}
	d.name = ask.NewField(words, document.Name+d.picked.Extension(), d.checkName)
	d.folderName = ask.NewField(words, f.startFolder(), func(string) string { return "" })
	d.formats = control.NewPicker(d.formatItems)
	d.browse = &command.Command{Run: d.askFolder}
	f.host.Dialogs.Show(ask.Question{
		Title: words.Get("dialog.save"), Width: 500, Height: 3*ask.RowHeight - 16,
		Body: d.describe, Fields: []*ask.Field{d.name, d.folderName},
		Answers: []ask.Answer{{Label: words.Get("dialog.save"), Act: d.confirm}},
	})
}

func (d *saveDialog) checkName(name string) string {
	words := d.host.Words()
	if strings.TrimSpace(name) == "" {
		return words.Get("dialog.no-name")
	}
	if _, known := d.document.FormatFor(name, d.picked); known {
		return ""
	}
	var extensions []string
	for _, format := range d.document.Formats {
		if !slices.Contains(extensions, format.Extension()) {
			extensions = append(extensions, format.Extension())
		}
	}
	return words.Get("dialog.extensions", strings.Join(extensions, " "))
}

func (d *saveDialog) format() export.Format {
	if format, known := d.document.FormatFor(d.name.Text, d.picked); known {
		return format
	}
	return d.picked
}

func (d *saveDialog) formatItems() (items []*fyne.MenuItem) {
	for _, format := range d.document.Formats {
		label := d.host.Words().Format(string(format))
		items = append(items, &fyne.MenuItem{Label: label, Checked: format == d.format(), Action: func() {
			d.picked = format
			d.name.SetText(strings.TrimSuffix(d.name.Text, filepath.Ext(d.name.Text)) + format.Extension())
			d.host.Redraw()
		}})
	}
	return items
}

func (d *saveDialog) describe(body control.Area) {
	words := d.host.Words()
	d.name.Row(&body, words.Get("dialog.name"), "").Put(d.name)
	format := d.formats.Showing(words.Format(string(d.format())))
	ask.Row(&body, words.Get("dialog.format"), "", control.Muted).Put(format)
	row := d.folderName.Row(&body, words.Get("dialog.folder"), "")
	browse := row.Right(100)
	row.Right(control.Gap)
	row.Put(d.folderName)
	browse.Button(words.Get("dialog.browse"), d.browse, control.Ordinary)
}

func (d *saveDialog) askFolder() {
	picker := dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
		if chosen != nil {
			d.folderName.SetText(chosen.Path())
		}
	}, d.native)
	d.showFileDialog(picker, d.host.Words().Get("dialog.folder"), d.folderName.Text)
}

// confirm writes the file, after asking if that would replace another.
func (d *saveDialog) confirm() {
	words, path, format := d.host.Words(), d.name.Text, d.format()
	if filepath.Ext(path) == "" {
		path += format.Extension()
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(d.folderName.Text, path)
	}
	d.folder = filepath.Dir(path)
	write := func() { d.write(d.document, format, path) }
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		write() // which reports what is wrong, if anything
		return
	}
	question := words.Get("dialog.replace.question", filepath.Base(path))
	replace := ask.Answer{Label: words.Get("dialog.replace"), Act: write}
	d.host.Dialogs.Confirm(words.Get("dialog.save"), question, replace)
}

func (f *files) write(document export.Document, format export.Format, path string) {
	label, opts := f.host.Words().Get("task.writing"), f.pictureOptions()
	f.host.Jobs.Start(&f.writing, func(ctx context.Context, deliver jobs.Deliver) {
		opts.Progress = func(done float64) {
			deliver(func() { f.writing.Report(jobs.Progress{Label: label, Done: done}) })
		}
		err := safefile.Write(path, func(w io.Writer) error { return document.Write(ctx, w, format, opts) })
		deliver(func() { f.reportWriting(path, err) })
	})
}

func (f *files) reportWriting(path string, err error) {
	switch words := f.host.Words(); {
	case errors.Is(err, picture.ErrFilmTooLong):
		f.host.Complain(words.Get("export.film", picture.MaxFilmSteps))
	case errors.Is(err, export.ErrSheetTooFull):
		f.host.Complain(words.Get("export.sheet", picture.MaxSheetBoards))
	case err != nil:
		f.host.Complain(words.Get("export.failed", words.Error(err)))
	default:
		saved := words.Get("export.saved", filepath.Base(path), filepath.Dir(path))
		f.host.Announce(view.Sentence{Text: saved, Tone: view.Good})
	}
}
