package ui

import (
	"errors"

	"queens/ui/internal/files/store"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A savedState connects the window to the file of its saved state.
type savedState struct {
	path    string
	loaded  store.State
	loadErr error
	// saver is nil while nothing may be written.
	saver *store.Saver
}

func loadState(path string) *savedState {
	m := &savedState{path: path, loaded: store.Fresh()}
	if path != "" {
		m.loaded, m.loadErr = store.Load(path)
	}
	return m
}

// start reports what went wrong in loading, and begins to save unless that would destroy the file.
func (m *savedState) start(host *view.Host) {
	_, setAside := errors.AsType[*store.DamagedError](m.loadErr)
	if m.path != "" && (m.loadErr == nil || setAside) {
		m.saver = store.NewSaver(m.path, m.loaded, func(err error) {
			host.Jobs.Post(func() { host.Complain(explainStoreError(host.Words(), err)) })
		})
	}
	if m.loadErr != nil {
		host.Complain(explainStoreError(host.Words(), m.loadErr))
	}
}

func explainStoreError(words text.Catalog, err error) string {
	if damaged, ok := errors.AsType[*store.DamagedError](err); ok {
		if damaged.Partly {
			return words.Get("store.partly-damaged", damaged.MovedTo)
		}
		return words.Get("store.damaged", damaged.MovedTo)
	}
	if errors.Is(err, store.ErrNewer) {
		return words.Get("store.newer")
	}
	return words.Get("store.failed", narrate.Error(words, err))
}

func (m *savedState) save(state store.State) {
	if m.saver != nil {
		m.saver.Save(state)
	}
}

func (m *savedState) close() {
	if m.saver != nil {
		m.saver.Close()
		m.saver = nil
	}
}
