package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"queens/ui/internal/files/safefile"
)

// largestFile holds about three million moves.
const largestFile = 64 << 20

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

// save writes what a window has changed since base, and keeps what other
// windows have written meanwhile.
func save(path string, base, state State) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	lock, err := lockBeside(path)
	if err != nil {
		return err
	}
	defer lock.Close()

	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		stored, err := Load(path)
		if err == nil {
			state = merge(stored, base, state)
		} else if _, setAside := errors.AsType[*DamagedError](err); !setAside {
			return err
		}
	}
	data, err := encode(state)
	if err != nil {
		return err
	}
	return safefile.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// lockBeside waits for its turn among the windows. The lock is on a file of its
// own, as each save replaces the other, and the system frees it after a kill.
func lockBeside(path string) (*flock.Flock, error) {
	const patience, retry = 3 * time.Second, 2 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(filepath.Dir(path), ".lock"))
	if _, err := lock.TryLockContext(ctx, retry); err != nil {
		return nil, fmt.Errorf("lock %s: %w", lock.Path(), err)
	}
	return lock, nil
}
