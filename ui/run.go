package ui

import (
	"io"
	"os"
	"sync"

	"fyne.io/fyne/v2"

	"queens/engine/notation"
	"queens/ui/cli"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/files/safefile"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/heap"
	_ "queens/ui/internal/system/locale" // for its init function
	"queens/ui/internal/views/core"
)

// Run opens the window on the app that newApp makes, and returns when it has
// been closed.
func Run(launch cli.Launch, newApp func() App) error {
	defer heap.KeepSmall()()
	var fonts sync.WaitGroup // they load while the system makes the window
	fonts.Go(paint.LoadFonts)
	defer fonts.Wait()
	app := newApp()
	native, err := openNative(app)
	if err != nil {
		return err
	}
	paint.FindFonts()
	f := newFrame(app, native, fyne.Do, store.DefaultPath())
	defer f.close() // a signal ends the event loop without closing the window
	f.apply(launch, launchSource(launch.File))

	f.appearance.placement.resize()
	app.Lifecycle().SetOnStarted(func() {
		// Fyne holds back a bar that was set before the window existed, and then puts it over any newer one.
		f.menus.update(true)
		f.appearance.start()
		app.MendKeys(native)
	})
	if err := showNative(native); err != nil {
		alert(err)
		return err
	}
	defer quitOnHangUp(app)()
	app.Run()
	return nil
}

// launchSource returns the file, pipe or standard input that the command line names, or nil.
func launchSource(path string) *intake.Source {
	switch info, err := os.Stat(path); {
	case path == "":
		return nil
	case path == "-":
		return intake.FromPipe(func() (io.ReadCloser, error) { return os.Stdin, nil })
	case err != nil || !safefile.IsSpecial(info):
		return intake.FromFile(path)
	}
	return intake.FromPipe(func() (io.ReadCloser, error) { return os.Open(path) })
}

// apply does what the command line asks.
func (f *frame) apply(launch cli.Launch, source *intake.Source) {
	notice := f.host.Notice()
	if launch.Algorithm != "" {
		f.host.Adjust(func(s *store.Settings) { s.Algorithm = launch.Algorithm })
		f.openView()
	}
	if launch.Language != "" {
		f.language.speak(store.Language(launch.Language))
	}
	if launch.View != "" {
		f.show(viewNamed(launch.View))
	}
	if source != nil {
		f.files.read(request{source, notation.Options{Size: launch.Size}, func() { f.passBoardTo(launch.View) }})
	} else if launch.Size != 0 {
		f.resize(launch.Size)
	}
	if launch.Lesson != 0 {
		f.teach(launch.Lesson)
	}
	if notice.Text != "" { // about the saved state, and dropped by the actions above
		f.host.Notify(notice)
	}
	if launch.Language != "" {
		f.language.reportMissingFont()
	}
}

// passBoardTo opens the view that --view named, with the board that a file has just brought to another.
func (f *frame) passBoardTo(name string) {
	index, board := viewNamed(name), f.board()
	if index < 0 || index == f.open {
		return
	}
	// A board that cannot be searched stays where its clash can be seen.
	if f.host.Settings().Algorithm.On(board).Refusal() != nil {
		return
	}
	f.switchTo(index)
	switch v := f.view().(type) {
	case core.Player:
		v.Play(board)
	case core.Watcher:
		v.Solve(board)
	case core.Browser:
		v.Browse(board)
	}
}
