package store

import (
	"cmp"
	"reflect"
	"time"
)

const (
	// pause gathers a burst of changes to the settings, as from dragging a slider
	// or the window's edge, into one write. Moves never wait.
	pause = 200 * time.Millisecond
	// retryAfter is how soon a save that has failed is tried again.
	retryAfter = 2 * time.Second
)

// A Failure says why the state is not saved. The zero value says that it is.
type Failure struct {
	Err error
	// LosesWork says that more than settings are unsaved.
	LosesWork bool
}

// A Saver owns the goroutine that writes one window's changes to the file.
type Saver struct {
	latest chan State
	done   chan struct{}

	// These belong to the goroutine.
	file   *File
	report func(Failure)
	base   State // the window's state when it was last saved, or loaded
}

// NewSaver takes over a file, from which a window has loaded a state. It calls
// report, on its own goroutine, after each write.
func NewSaver(file *File, loaded State, report func(Failure)) *Saver {
	s := &Saver{file: file, report: report, latest: make(chan State, 1), done: make(chan struct{}), base: loaded}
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
		due   <-chan time.Time // nil while all is saved
	)
	for {
		select {
		case next, open := <-s.latest:
			if !open {
				if due != nil {
					s.write(state)
				}
				return
			}
			state = next
			if s.differsOnlyInSettings(state) {
				due = cmp.Or(due, time.After(pause))
				continue
			}
		case <-due:
		}
		due = nil
		if !s.write(state) {
			due = time.After(retryAfter)
		}
	}
}

func (s *Saver) differsOnlyInSettings(state State) bool {
	state.Settings = s.base.Settings
	return reflect.DeepEqual(state, s.base)
}

func (s *Saver) write(state State) (isSaved bool) {
	err := s.file.save(s.base, state)
	if err == nil {
		s.base = state
	}
	s.report(Failure{err, !s.differsOnlyInSettings(state)})
	return err == nil
}
