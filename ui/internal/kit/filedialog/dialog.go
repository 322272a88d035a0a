// Package filedialog asks for a file to open or to save, in one dialog: places,
// a folder's files, and a field for a name or a path. It touches the disk only
// in the background, and leaves the reading and the writing to its caller.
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

	"queens/ui/internal/files/safefile"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/words/text"
)

// A Chooser shows a window's file dialogs. Each starts where the last file was chosen.
type Chooser struct {
	Dialogs *ask.Dialogs
	Jobs    *jobs.Runner
	Words   func() text.Catalog

	// Folder is that of the last file, or "". Changed is told when it or ShowsHidden changes.
	Folder      string
	ShowsHidden bool
	Changed     func(folder string, showsHidden bool)
}

// A purpose is what differs between opening and saving.
type purpose interface {
	// arrived is told that another folder is on show.
	arrived(byTyping bool)
	// submit is given a path that is no folder.
	submit(file target)
	// describeRow puts what stands beside the field, and describeTools what stands beside the buttons.
	describeRow(row control.Area)
	describeTools(row control.Area)
}

type dialog struct {
	*Chooser
	purpose purpose
	words   text.Catalog
	home    string
	close   func()

	places []place
	folder string
	// entries are all that the folder holds, and shown those in the list. chosen is -1 for none.
	entries, shown []entry
	chosen         int
	// sought is the text that the names in the list must hold.
	sought string
	// unlisted says why the folder cannot be listed, and problem why the last answer was not taken.
	unlisted, problem string
	// note stands below the field while there is no problem.
	note string

	findingPlaces, listing, checking jobs.Job

	field               *ask.Field
	trail               *trail
	placeList, fileList *control.Tiles
	toggleHidden        *command.Command
}

func (c *Chooser) newDialog() *dialog {
	d := &dialog{Chooser: c, words: c.Words(), chosen: -1}
	d.home, _ = os.UserHomeDir() // without one, the dialog starts in the working folder
	d.home, _ = filepath.Abs(d.home)
	d.field = ask.NewField(d.words, "", nil)
	d.field.Changed = d.startOver
	d.trail = newTrail(d.visit)
	d.placeList = control.NewTiles(control.TileActions{
		Choose:   func(i, _ int) { d.visit(d.places[i].path) },
		Scrolled: func() {},
	})
	d.fileList = control.NewTiles(control.TileActions{
		Choose:   func(i, _ int) { d.choose(i) },
		Scrolled: func() {},
		Open:     d.answer,
	})
	d.toggleHidden = &command.Command{Run: func() {
		d.ShowsHidden = !d.ShowsHidden
		d.Changed(d.Folder, d.ShowsHidden)
		d.narrow()
	}}
	return d
}

func (d *dialog) show(title, verb string) {
	label := func() string {
		if d.hasChosenFolder() {
			return d.words.Get("dialog.open-folder")
		}
		return verb
	}
	canAnswer := func() bool { return d.chosen >= 0 || d.typed() != "" }
	d.close = d.Dialogs.Show(ask.Question{
		Title: title, Width: 780, Height: 452,
		Body: d.describe, Tools: d.describeTools, Fields: []*ask.Field{d.field},
		Answers: []ask.Answer{{Name: label, Enabled: canAnswer, Act: d.answer, Stays: true}},
		Key:     d.useKey,
		Closed:  d.stop,
	})
	d.Jobs.Start(&d.findingPlaces, func(_ context.Context, deliver jobs.Deliver) {
		places := findPlaces(d.words, d.home)
		deliver(func() {
			d.places = places
			d.placeList.Refresh()
		})
	})
	d.goTo(cmp.Or(d.Folder, d.home), false)
}

func (d *dialog) stop() {
	d.findingPlaces.Stop()
	d.listing.Stop()
	d.checking.Stop()
}

func (d *dialog) typed() string { return strings.TrimSpace(d.field.Text()) }

func (d *dialog) placeIndex() int {
	return slices.IndexFunc(d.places, func(p place) bool { return p.path == d.folder })
}

func (d *dialog) hasChosenFolder() bool { return d.chosen >= 0 && d.shown[d.chosen].isFolder }

// above returns the folder that holds the one on show, or "" at the top.
func (d *dialog) above() string {
	if parent := filepath.Dir(d.folder); parent != d.folder {
		return parent
	}
	return ""
}

func (d *dialog) visit(folder string) { d.goTo(folder, false) }

func (d *dialog) goTo(folder string, byTyping bool) {
	d.startOver()
	d.folder, d.entries, d.unlisted, d.sought = folder, nil, "", ""
	d.purpose.arrived(byTyping)
	d.Jobs.Start(&d.listing, func(ctx context.Context, deliver jobs.Deliver) {
		entries, err := list(ctx, folder)
		deliver(func() {
			if errors.Is(err, fs.ErrNotExist) && folder == d.Folder { // it has gone since
				d.Folder = ""
				d.visit(d.home)
				return
			}
			if err != nil {
				d.unlisted = d.words.FileError(err)
			}
			d.entries = entries
			d.narrow()
		})
	})
	d.narrow()
}

// narrow fills the list anew, with nothing chosen.
func (d *dialog) narrow() {
	d.shown, d.chosen = narrowed(d.entries, d.sought, d.ShowsHidden), -1
	d.fileList.Rewind()
	d.fileList.Refresh()
	d.Dialogs.Update()
}

// startOver forgets the chosen row and the last answer.
func (d *dialog) startOver() {
	d.checking.Stop()
	d.chosen, d.problem = -1, ""
}

// choose marks a row. A file's name goes into the field.
func (d *dialog) choose(i int) {
	d.startOver()
	d.chosen = i
	if !d.shown[i].isFolder {
		d.field.SetText(d.shown[i].name)
	}
	d.fileList.Reveal(i)
	d.Dialogs.Update()
}

// useKey gets the keys that the focused control has no use for.
func (d *dialog) useKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown:
		if len(d.shown) > 0 {
			d.fileList.TypedKey(&fyne.KeyEvent{Name: key})
		}
	case fyne.KeyBackspace:
		if d.above() != "" {
			d.visit(d.above())
		}
	}
}

// A target is a path, and what the disk says of it.
type target struct {
	path string
	// err is nil for an ordinary file or a folder.
	err      error
	isFolder bool
}

var errSpecial = errors.New("not an ordinary file")

func lookAt(path string) target {
	info, err := os.Stat(path)
	if err == nil && safefile.IsSpecial(info) {
		err = errSpecial
	}
	return target{path: path, err: err, isFolder: err == nil && info.IsDir()}
}

// answer enters the folder that is chosen or typed, or submits the file.
func (d *dialog) answer() {
	path := pathOf(d.typed(), d.folder, d.home)
	if d.chosen >= 0 { // its name may be one that cannot be typed
		path = filepath.Join(d.folder, d.shown[d.chosen].name)
	}
	if d.hasChosenFolder() {
		d.visit(path)
		return
	}
	meantAsFolder := strings.HasSuffix(filepath.ToSlash(d.typed()), "/")
	d.Jobs.Start(&d.checking, func(_ context.Context, deliver jobs.Deliver) {
		found := lookAt(path)
		deliver(func() {
			switch {
			case found.isFolder:
				d.goTo(path, true)
			case meantAsFolder:
				d.complain(d.words.Get("dialog.no-folder", path))
			default:
				d.purpose.submit(found)
			}
		})
	})
}

func (d *dialog) complain(problem string) {
	d.problem = problem
	d.field.FocusByKey()
}

// refuse says what is wrong with a file.
func (d *dialog) refuse(file target) {
	if errors.Is(file.err, errSpecial) {
		d.complain(d.words.Get("dialog.special", file.path))
	} else {
		d.complain(d.words.FileError(file.err))
	}
}

// finish closes the dialog on a file.
func (d *dialog) finish(path string) {
	d.Folder = filepath.Dir(path)
	d.Changed(d.Folder, d.ShowsHidden)
	d.close()
}
