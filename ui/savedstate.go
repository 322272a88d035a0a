package ui

import (
	"errors"
	"path/filepath"

	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// A savedState connects the window to the file of its saved state.
type savedState struct {
	file    *store.File
	loaded  store.State
	loadErr error
	// saver is nil before start and after close.
	saver *store.Saver
	// failure is why the state is not being saved, for as long as that is so.
	failure store.Failure
}

func loadState(path string) *savedState {
	s := &savedState{file: &store.File{Path: path}}
	s.loaded, s.loadErr = s.file.Load()
	return s
}

// start tells of any damage to the file, and begins to save.
func (s *savedState) start(host *view.Host) {
	s.saver = store.NewSaver(s.file, s.loaded, func(failure store.Failure) {
		host.Jobs.Post(func() {
			before := s.failure
			s.failure = failure
			if failure != before {
				host.Redraw()
			}
		})
	})
	if damage, ok := errors.AsType[*store.DamagedError](s.loadErr); ok {
		host.Announce(core.Sentence{Text: explainDamage(host.Words(), damage)})
	} else if s.loadErr != nil {
		s.failure.Err = s.loadErr
		host.Redraw()
	}
}

func explainDamage(words text.Catalog, damage *store.DamagedError) string {
	switch name, saved := filepath.Base(damage.MovedTo), damage.CopyTime; {
	case !saved.IsZero():
		return words.Get("store.restored", words.Date(saved, false), saved.Format("15:04"), name)
	case damage.Partly:
		return words.Get("store.partly-damaged", name)
	default:
		return words.Get("store.damaged", name)
	}
}

// warning is "" while the state is being saved.
func (s *savedState) warning(words text.Catalog) string {
	switch err := s.failure.Err; {
	case err == nil:
		return ""
	case errors.Is(err, store.ErrNewer):
		return words.Get("store.newer")
	default:
		return words.Get("store.failed", words.FileError(err))
	}
}

func (s *savedState) save(state store.State) {
	if s.saver != nil {
		s.saver.Save(state)
	}
}

func (s *savedState) close() {
	if s.saver != nil {
		s.saver.Close()
		s.saver = nil
	}
}
