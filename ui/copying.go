package ui

import (
	"bytes"
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
)

func (f *files) copyPicture() {
	document, opts, words := f.boardDocument(), f.pictureOptions(), f.host.Words()
	f.host.Jobs.Start(&f.copying, func(ctx context.Context, deliver jobs.Deliver) {
		var png bytes.Buffer
		err := document.Write(ctx, &png, export.PNG, opts)
		if err == nil {
			err = f.app.CopyPicture(png.Bytes())
		}
		deliver(func() {
			if err != nil {
				f.host.Complain(words.Get("export.failed", words.FileError(err)))
				return
			}
			f.host.Announce(f.host.Sentence(core.Neutral, "export.copied-picture"))
		})
	})
}

// The part of the text that the dialog shows.
const previewLines, previewColumns, previewPitch = 10, 52, 18

// A copyDialog shows the board in a chosen format, before it goes to the clipboard.
type copyDialog struct {
	*files
	document export.Document
	formats  *control.Picker

	format export.Format
	// text is the board in that format, unless err says why it cannot be.
	text string
	err  error
}

func (f *files) askCopy() {
	words := f.host.Words()
	d := &copyDialog{files: f, document: f.boardDocument()}
	d.formats = control.NewPicker(d.formatItems)
	d.choose(export.BoardFormats()[0])
	f.host.Dialogs.Show(ask.Question{
		Title: words.Get("command.copy"), Body: d.describe,
		Width: 440, Height: control.Height + control.Gutter + previewLines*previewPitch,
		Answers: []ask.Answer{{Label: words.Get("button.copy"), Act: func() { f.copyAs(d.format) }}},
	})
}

func (d *copyDialog) formatItems() (items []*fyne.MenuItem) {
	for _, format := range export.BoardFormats() {
		if format == export.PNG { // which has a command of its own
			continue
		}
		item := fyne.NewMenuItem(d.host.Words().Format(string(format)), func() { d.choose(format) })
		item.Checked = format == d.format
		items = append(items, item)
	}
	return items
}

func (d *copyDialog) choose(format export.Format) {
	var out strings.Builder
	d.err = d.document.Write(context.Background(), &out, format, d.pictureOptions())
	d.format, d.text = format, strings.TrimRight(out.String(), "\n")
	d.host.Redraw()
}

func (d *copyDialog) describe(body control.Area) {
	words := d.host.Words()
	row := body.Top(control.Height)
	row.Left(80).Text(words.Get("dialog.format"), control.Label)
	row.Put(d.formats.Showing(words.Format(string(d.format))))
	body.Top(control.Gutter)
	if d.err != nil {
		body.Paragraph(words.Get("export.unfit", narrate.Error(words, d.err)), control.Body.In(control.Danger))
		return
	}
	for _, line := range preview(d.text) {
		body.Top(previewPitch).Text(line, control.Font{Size: 13, Mono: true})
	}
}

// preview returns the top left corner of a text, with … wherever it is cut.
func preview(text string) []string {
	lines := strings.Split(text, "\n")
	if len(lines) > previewLines {
		lines = append(lines[:previewLines-1], "…")
	}
	for i, line := range lines {
		if letters := []rune(line); len(letters) > previewColumns {
			lines[i] = string(letters[:previewColumns-1]) + "…"
		}
	}
	return lines
}
