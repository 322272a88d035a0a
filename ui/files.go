package ui

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"queens/engine/notation"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/filedialog"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
)

// files moves boards in and out of the window, through files and the clipboard.
type files struct {
	host *view.Host
	app  App
	// view returns the view on show.
	view func() view.View

	reading, writing, copying jobs.Job
	// written is called once the file being written is saved.
	written func()
	chooser filedialog.Chooser
}

func newChooser(host *view.Host) filedialog.Chooser {
	return filedialog.Chooser{
		Dialogs: host.Dialogs, Jobs: host.Jobs, Words: host.Words,
		Folder: host.Settings().Folder, ShowsHidden: host.Settings().HiddenFiles,
		Changed: func(folder string, showsHidden bool) {
			host.Remember(func(s *store.State) { s.Settings.Folder, s.Settings.HiddenFiles = folder, showsHidden })
		},
	}
}

func (f *files) fileCommands() command.Group {
	return command.Group{
		{Label: "command.open", Keys: command.Control(fyne.KeyO), Run: f.askOpen},
		{Label: "command.save", Keys: command.Control(fyne.KeyS), Run: func() { f.askSave(f.boardDocument()) }},
	}
}

func (f *files) copyCommand() *command.Command {
	return &command.Command{Label: "command.copy", Keys: command.Control(fyne.KeyC), Run: func() {
		f.copyAs(export.Format(notation.List), export.Format(notation.Grid))
	}}
}

func (f *files) clipboardCommands() command.Group {
	copyAs := &command.Command{Label: "command.copy-as", Run: f.askCopy}
	copyPicture := &command.Command{Label: "command.copy-picture", Run: f.copyPicture}
	paste := &command.Command{Label: "command.paste", Keys: command.Control(fyne.KeyV), Run: f.paste}
	return command.Group{f.host.Copy, copyPicture, copyAs, paste}
}

// longestNamed is the largest solution that the Save dialog has room to spell out.
const longestNamed = 20

func (f *files) boardDocument() export.Document {
	if documenter, ok := f.view().(view.Documenter); ok {
		return documenter.Document()
	}
	board, words := f.view().Board(), f.host.Words()
	document := export.OfBoard(fmt.Sprintf("queens-%d", board.Size), board)
	document.Note = words.Get("dialog.holds.board")
	if solution, _ := board.Placement(); board.IsSolved() && board.Size <= longestNamed {
		document.Note = words.Get("dialog.holds.solution", narrate.Columns(words, solution))
	}
	return document
}

func (f *files) pictureOptions() picture.Options {
	return picture.Options{ChessNames: f.host.Settings().ChessNames, Language: f.host.Language}
}

// copyAs copies the board on show in the first of the formats that can hold it.
func (f *files) copyAs(formats ...export.Format) {
	words := f.host.Words()
	var err error
	for _, format := range formats {
		var out strings.Builder
		if err = f.boardDocument().Write(context.Background(), &out, format, f.pictureOptions()); err == nil {
			f.host.CopyText(out.String())
			f.host.Announce(f.host.Sentence(core.Neutral, "export.copied", words.Format(string(format))))
			return
		}
	}
	f.host.Complain(words.Get("export.failed", narrate.Error(words, err)))
}
