package ui

import (
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"queens/engine/notation"
	"queens/ui/internal/control"
	"queens/ui/internal/session"
)

var fileDialogSize = fyne.NewSize(820, 520)

func (w *window) paste() {
	w.session.Import(session.FromText(w.app.Clipboard().Content()), notation.Options{})
}

func (w *window) copyAs(formats ...session.Format) {
	w.session.CopyAs(w.app.Clipboard().SetContent, formats...)
}

func (w *window) askOpen() {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.session.Complain(w.words().Get("import.failed", w.words().Error(err)))
		} else if file != nil {
			_ = file.Close() // the session opens it again, in the background
			w.folder = filepath.Dir(file.URI().Path())
			w.session.Import(session.FromFile(file.URI().Path()), notation.Options{})
		}
	}, w.native)
	w.showFileDialog(picker, w.words().Get("dialog.open"), w.startFolder())
}

func (w *window) showFileDialog(picker *dialog.FileDialog, title, folder string) {
	if location, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		picker.SetLocation(location)
	}
	picker.SetTitleText(title)
	picker.Show()
	picker.Resize(fileDialogSize)
}

func (w *window) startFolder() string {
	if w.folder != "" {
		return w.folder
	}
	home, _ := os.UserHomeDir() // without one, paths are relative to the working folder
	return home
}

func (w *window) saveBoard(format session.Format) {
	w.askSave(fmt.Sprintf("queens-%d%s", w.session.Scene().Board.Size, format.Extension()), w.session.ExportBoard(format))
}

func (w *window) saveList(format session.Format) {
	w.askSave("queens-list"+format.Extension(), w.session.ExportList(format))
}

func (w *window) saveFilm() {
	w.askSave(fmt.Sprintf("queens-%d-%s.gif", w.session.Size(), w.session.Settings().Algorithm), w.session.ExportFilm())
}

// askSave asks for a name and a folder. It does not use Fyne's save dialog,
// which empties the chosen file before anything is ready to be written.
func (w *window) askSave(suggested string, export session.Export) {
	if export == nil {
		return
	}
	words := w.words()
	name, folder := newField(suggested), newField(w.startFolder())
	browse := control.NewButton(words.Get("dialog.browse"), nil, func() {
		w.showFileDialog(dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				folder.SetText(chosen.Path())
			}
		}, w.native), words.Get("dialog.folder"), folder.Text)
	})
	form := widget.NewForm(
		widget.NewFormItem(words.Get("dialog.name"), name),
		widget.NewFormItem(words.Get("dialog.folder"), container.NewBorder(nil, nil, nil, browse, folder)),
	)
	w.ask(words.Get("dialog.save"), control.Fixed(480, 0, form), []*field{name, folder}, answer{words.Get("dialog.save"), func() {
		path := name.Text
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder.Text, path)
		}
		if filepath.Ext(name.Text) == "" && name.Text != "" {
			path += filepath.Ext(suggested)
		}
		w.folder = filepath.Dir(path)
		if info, err := os.Stat(path); err != nil || info.IsDir() {
			export(path) // which reports what is wrong, if anything
			return
		}
		question := control.Fixed(380, 0, control.Paragraph(words.Get("dialog.replace.question", filepath.Base(path))))
		w.ask(words.Get("dialog.save"), question, nil, answer{words.Get("dialog.replace"), func() { export(path) }})
	}})
}
