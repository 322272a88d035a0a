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
	host *view.Host
	// saver is nil before start and after close.
	saver *store.Saver
	// failure is why the state is not being saved, for as long as that is so.
	failure store.Failure
}

// start begins to save to a file, and tells of what went wrong in loading it.
func (s *savedState) start(file *store.File, loaded store.State, loadErr error) {
	s.saver = store.NewSaver(file, loaded, func(failure store.Failure) {
		s.host.Jobs.Post(func() { s.setFailure(failure) })
	})
	if damage, ok := errors.AsType[*store.DamagedError](loadErr); ok {
		s.host.Announce(core.Sentence{Text: explainDamage(s.host.Words(), damage)})
	} else {
		s.setFailure(store.Failure{Err: loadErr})
	}
}

func (s *savedState) setFailure(failure store.Failure) {
	if failure != s.failure {
		s.failure = failure
		s.host.Redraw()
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
	s.saver.Close()
	s.saver = nil
}
