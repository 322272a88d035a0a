package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"queens/ui/internal/safefile"
)

const (
	// largestFile holds about three million moves.
	largestFile = 64 << 20
	// pause gathers a burst of changes into one write. It is also the most
	// that a kill can lose.
	pause = 200 * time.Millisecond
)

// DefaultPath returns where the state is kept for this user.
func DefaultPath() (string, error) {
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "queens", "state.json"), err
}

// A DamagedError says that the file could not be understood, and where it was moved.
type DamagedError struct {
	MovedTo string
	Cause   error
}

func (e *DamagedError) Error() string { return fmt.Sprintf("%v; moved to %s", e.Cause, e.MovedTo) }

// Load always returns a usable state: a fresh one if there is no file, or if
// there is an error. After any error but a DamagedError the file is still in
// place, and must not be overwritten.
func Load(path string) (State, error) {
	data, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Fresh(), nil
	} else if err != nil {
		return Fresh(), err
	}
	state, err := decode(data)
	if err == nil || errors.Is(err, ErrNewer) {
		return state, err
	}
	aside := path + ".damaged-" + time.Now().Format("20060102-150405.000")
	if err := os.Rename(path, aside); err != nil {
		return state, err
	}
	return state, &DamagedError{aside, err}
}

func read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, largestFile))
}

func save(path string, state State) error {
	// A newer release may have written the file since this one read it.
	if old, err := read(path); err == nil && versionOf(old) > version {
		return ErrNewer
	}
	data, err := encode(state)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// A Saver owns the goroutine that writes the file. Each write replaces the
// whole file, so of two windows the last to change wins.
type Saver struct {
	latest chan State
	quit   chan struct{}
	done   chan struct{}
}

// NewSaver starts a saver. It calls failed, on its own goroutine, when a write
// fails and the one before did not.
func NewSaver(path string, failed func(error)) *Saver {
	s := &Saver{make(chan State, 1), make(chan struct{}), make(chan struct{})}
	go s.loop(path, failed)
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

// Close writes what is still waiting, and stops the goroutine.
func (s *Saver) Close() {
	close(s.quit)
	<-s.done
}

func (s *Saver) loop(path string, failed func(error)) {
	defer close(s.done)
	var previous error
	write := func(state State) {
		err := save(path, state)
		if err != nil && previous == nil {
			failed(err)
		}
		previous = err
	}
	for {
		select {
		case state := <-s.latest:
			write(state)
			select {
			case <-time.After(pause):
			case <-s.quit:
			}
		case <-s.quit:
			if len(s.latest) > 0 {
				write(<-s.latest)
			}
			return
		}
	}
}
