package filedialog

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
)

// A Format is a kind of file. Several may have the same extension, which is in lower case with its dot.
type Format struct{ ID, Name, Extension string }

// An Offer describes what is to be saved.
type Offer struct {
	// Name is suggested for the file, without an extension. Note is a sentence about what it will hold.
	Name, Note string
	Formats    []Format
	// Usual is the one of the formats that is picked at first.
	Usual Format
}

// Save asks for a file to write, and whether to replace one that exists. It
// calls chosen unless the user cancels.
func (c *Chooser) Save(offer Offer, chosen func(path string, format Format)) {
	d := c.newDialog()
	s := &saving{dialog: d, offer: offer, done: chosen, picked: offer.Usual}
	s.picker = control.NewPicker(s.formatItems)
	s.newFolder = &command.Command{Run: s.askFolderName}
	s.suggest(offer.Name)
	d.purpose, d.note = s, offer.Note
	d.show(d.words.Get("dialog.save"), d.words.Get("dialog.save"))
}

type saving struct {
	*dialog
	offer Offer
	done  func(path string, format Format)
	// picked is the format last picked. The name's extension overrules it.
	picked    Format
	picker    *control.Picker
	newFolder *command.Command
}

// arrived keeps the name, unless it was the way to this folder.
func (s *saving) arrived(byTyping bool) {
	if byTyping {
		s.suggest(s.offer.Name)
	}
}

func (s *saving) suggest(stem string) { s.field.SetText(stem + s.picked.Extension) }

// formatOf returns the format that a name asks for. Where its extension fits
// several formats, or none, that is the picked one if possible.
func (s *saving) formatOf(name string) (format Format, known bool) {
	extension := strings.ToLower(filepath.Ext(name))
	for _, format := range slices.Concat([]Format{s.picked, s.offer.Usual}, s.offer.Formats) {
		if extension == format.Extension {
			return format, true
		}
	}
	return s.picked, false
}

func (s *saving) formatItems() (items []*fyne.MenuItem) {
	current, _ := s.formatOf(s.typed())
	for _, format := range s.offer.Formats {
		pick := func() { s.pick(format) }
		items = append(items, &fyne.MenuItem{Label: format.Name, Checked: format == current, Action: pick})
	}
	return items
}

func (s *saving) pick(format Format) {
	stem := s.typed()
	if _, known := s.formatOf(stem); known {
		stem = strings.TrimSuffix(stem, filepath.Ext(stem))
	}
	s.picked = format
	s.suggest(cmp.Or(stem, s.offer.Name))
	s.startOver()
	s.field.FocusByKey()
	s.Dialogs.Update()
}

func (s *saving) submit(typed target) {
	path := typed.path
	format, known := s.formatOf(path)
	if !known { // as in "lesson 3.2"
		path += format.Extension
	}
	s.Jobs.Start(&s.checking, func(_ context.Context, deliver jobs.Deliver) {
		file, folder := lookAt(path), lookAt(filepath.Dir(path))
		deliver(func() { s.decide(file, folder, format) })
	})
}

func (s *saving) decide(file, folder target, format Format) {
	save := func() {
		s.finish(file.path)
		s.done(file.path, format)
	}
	switch {
	case file.isFolder:
		s.goTo(file.path, true)
	case !folder.isFolder && !errors.Is(folder.err, fs.ErrPermission):
		s.complain(s.words.Get("dialog.no-folder", folder.path))
	case errors.Is(file.err, fs.ErrNotExist):
		save()
	case file.err != nil:
		s.refuse(file)
	default:
		question := s.words.Get("dialog.replace.question", filepath.Base(file.path))
		replace := ask.Answer{Label: s.words.Get("dialog.replace"), Act: save}
		s.Dialogs.Confirm(s.words.Get("dialog.save"), question, replace)
	}
}

func (s *saving) askFolderName() {
	name := ask.NewField(s.words, "", nil)
	typed := func() string { return strings.TrimSpace(name.Text()) }
	s.Dialogs.Show(ask.Question{
		Title: s.words.Get("dialog.new-folder"), Width: 400, Height: ask.RowHeight, Fields: []*ask.Field{name},
		Body: func(body control.Area) { name.Row(&body, s.words.Get("dialog.name"), "").Put(name) },
		Answers: []ask.Answer{{
			Label:   s.words.Get("dialog.create"),
			Enabled: func() bool { return typed() != "" },
			Act:     func() { s.makeFolder(pathOf(typed(), s.folder, s.home)) },
		}},
	})
}

func (s *saving) makeFolder(path string) {
	s.field.FocusByKey()
	s.Jobs.Start(&s.checking, func(_ context.Context, deliver jobs.Deliver) {
		err := os.MkdirAll(path, 0o777)
		deliver(func() {
			if err != nil {
				s.complain(s.words.FileError(err))
			} else {
				s.visit(path)
			}
		})
	})
}

func (s *saving) describeRow(row control.Area) {
	const pickerWidth = 180
	if len(s.offer.Formats) == 1 {
		row.Put(s.field)
		return
	}
	picker := row.Right(pickerWidth)
	row.Right(control.Gap)
	row.Put(s.field)
	format, _ := s.formatOf(s.typed())
	picker.Put(s.picker.Showing(format.Name))
}

func (s *saving) describeTools(row control.Area) {
	label := s.words.Get("dialog.new-folder")
	row.Left(control.ButtonWidth(label)).Button(label, s.newFolder, control.Ordinary)
}
