// Package ui is the window. It has one file per panel; each builds its widgets
// and has a render method that brings them up to date with the session.
package ui

import (
	"io"
	"os"

	"fyne.io/fyne/v2"

	"queens/engine/notation"
	"queens/ui/cli"
	_ "queens/ui/internal/locale" // for its init function
	"queens/ui/internal/session"
	"queens/ui/internal/store"
)

// Run opens the window on the app that newApp makes, and returns when it has
// been closed.
func Run(launch cli.Launch, newApp func() fyne.App) error {
	source, err := launchSource(launch.File)
	if err != nil {
		return err
	}
	app := newApp()
	native, err := openNative(app)
	if err != nil {
		return err
	}
	statePath, pathErr := store.DefaultPath()
	if pathErr != nil {
		statePath = ""
	}
	w := newWindow(app, native, fyne.Do, statePath)
	defer w.session.Close() // a signal ends the event loop without closing the window
	w.apply(launch, source)
	if pathErr != nil {
		w.session.Complain(w.words().Get("store.failed", pathErr.Error()))
	}
	native.ShowAndRun()
	return nil
}

// launchSource reads standard input and pipes to their end now, while there is
// no window to block. A file is left to be read in the background.
func launchSource(path string) (session.Source, error) {
	input := os.Stdin
	switch info, err := os.Stat(path); {
	case path == "":
		return nil, nil
	case path == "-":
	case err != nil || info.Mode().IsRegular():
		return session.FromFile(path), nil
	default:
		if input, err = os.Open(path); err != nil {
			return nil, err
		}
		defer input.Close()
	}
	// One byte over the limit lets the reader refuse it by name.
	data, err := io.ReadAll(io.LimitReader(input, notation.MaxInputBytes+1))
	return session.FromText(string(data)), err
}

func (w *window) apply(launch cli.Launch, source session.Source) {
	if launch.Algorithm != "" {
		w.session.Adjust(func(s *store.Settings) { s.Algorithm = launch.Algorithm })
	}
	if source != nil {
		w.session.Import(source, notation.Options{Size: launch.Size})
	} else if launch.Size != 0 {
		w.session.Resize(launch.Size)
	}
	if launch.Language != "" {
		w.chooseLanguage(store.Language(launch.Language), false)
	}
}
