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
	// Partly says that only a part was damaged, and the rest has been kept.
	Partly bool
}

func (e *DamagedError) Error() string { return fmt.Sprintf("%v; moved to %s", e.Cause, e.MovedTo) }

// Load always returns a usable state: what the file has that can be read, and
// a fresh one's values for the rest. After any error but a DamagedError the
// file is still in place, and must not be overwritten.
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
	partly := errors.Is(err, errPartLost)
	if partly {
		_ = write(path, state) // should this fail, the next save writes it all, or says why not
	}
	return state, &DamagedError{MovedTo: aside, Cause: err, Partly: partly}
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
	safefile.Sweep(filepath.Dir(path), 0) // no other save is under way, so these are of killed ones

	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		stored, err := Load(path)
		switch _, setAside := errors.AsType[*DamagedError](err); {
		case err == nil:
			state = merge(stored, base, state)
		case setAside:
			state.addProgress(stored)
			state.addPuzzles(stored.Puzzles)
		default:
			return err
		}
	}
	return write(path, state)
}

func write(path string, state State) error {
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
