package store

import (
	"errors"
	"reflect"
	"time"

	"queens/ui/internal/files/safefile"
)

// pause gathers a burst of changes to the settings, as from dragging a slider
// or the window's edge, into one write. Moves never wait.
const pause = 200 * time.Millisecond

// A Saver owns the goroutine that writes one window's changes to the file.
type Saver struct {
	path   string
	failed func(error)
	latest chan State
	done   chan struct{}

	// These belong to the goroutine.
	base    State // the window's state when it was last saved, or loaded
	failing bool
}

// NewSaver starts a saver for a window with the state that it loaded. It calls
// failed, on its own goroutine, when a write fails and the one before did not.
func NewSaver(path string, loaded State, failed func(error)) *Saver {
	s := &Saver{path: path, failed: failed, latest: make(chan State, 1), done: make(chan struct{}), base: loaded}
	go s.loop()
	return s
}

// Save returns at once. It must always be called from the same goroutine.
func (s *Saver) Save(state State) {
	select {
	case <-s.latest:
	default:
	}
	s.latest <- state
}

// Close writes what is still unsaved, and stops the goroutine.
func (s *Saver) Close() {
	close(s.latest)
	<-s.done
}

func (s *Saver) loop() {
	defer close(s.done)
	var (
		state State
		due   <-chan time.Time // nil unless settings are waiting
	)
	for {
		select {
		case next, open := <-s.latest:
			if !open {
				if due != nil || s.failing {
					_ = s.write(state) // it has been reported
				}
				return
			}
			state = next
			if s.differsOnlyInSettings(state) {
				if due == nil {
					due = time.After(pause)
				}
				continue
			}
		case <-due:
		}
		due = nil
		if err := s.write(state); errors.Is(err, safefile.ErrBusy) {
			due = time.After(pause) // a backup or a virus scanner is reading the file
		}
	}
}

func (s *Saver) differsOnlyInSettings(state State) bool {
	state.Settings = s.base.Settings
	return reflect.DeepEqual(state, s.base)
}

func (s *Saver) write(state State) error {
	err := save(s.path, s.base, state)
	if err == nil {
		s.base = state
	} else if !s.failing {
		s.failed(err)
	}
	s.failing = err != nil
	return err
}
