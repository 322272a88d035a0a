package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"queens/engine/puzzle"
	"queens/ui/internal/files/safefile"
)

// largestFile holds about three million moves.
const largestFile = 64 << 20

// DefaultPath returns where the state is kept for this user, or "" for one who has no folder for settings.
func DefaultPath() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "queens", "state.json")
}

// ErrNoFolder is the error for the path "".
var ErrNoFolder = errors.New("there is no folder for settings")

// A DamagedError says that the file was damaged, where it was moved, and what was rescued.
type DamagedError struct {
	MovedTo string
	// Partly says that only some entries were damaged.
	Partly bool
	// CopyTime is when the copy was saved that has made up for the damage. It is zero if there was none.
	CopyTime time.Time
}

func (e *DamagedError) Error() string { return "the file was damaged, and is now " + e.MovedTo }

// A File is where the state is kept. Each save also writes a copy beside it, to
// fall back on. A File belongs to one goroutine at a time.
type File struct {
	Path string
	// text is the file as it was last read or written, and stored is what that holds.
	// Years of play take a second to decode, so that is done only after another window's save.
	text   []byte
	stored State
	buffer bytes.Buffer
}

func (f *File) copyPath() string { return f.Path + ".copy" }

// Load always returns a usable state. After a DamagedError it has what could be
// rescued. After any other error it is a fresh one, and the file is as it was.
func (f *File) Load() (State, error) {
	state, err := f.read()
	if _, isDamaged := errors.AsType[*DamagedError](err); isDamaged {
		_ = f.write(state) // should this fail, the next save writes it all, or says why not
	}
	if _, hasBoard := state.Puzzles.Of(state.Open); !hasBoard {
		state.Open = puzzle.Spec{}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return state, nil
	}
	return state, err
}

func (f *File) read() (State, error) {
	if f.Path == "" {
		return Fresh(), ErrNoFolder
	}
	text, err := f.contentOf(f.Path)
	if err != nil {
		return Fresh(), err
	}
	if f.text != nil && bytes.Equal(text, f.text) {
		return f.stored, nil
	}
	state, err := decode(text)
	switch {
	case err == nil:
		f.text, f.stored = bytes.Clone(text), state
	case !errors.Is(err, ErrNewer):
		return f.rescue(state, err)
	}
	return state, err
}

// contentOf returns bytes that last until the next call.
func (f *File) contentOf(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	f.buffer.Reset()
	_, err = f.buffer.ReadFrom(io.LimitReader(file, largestFile))
	return f.buffer.Bytes(), err
}

// rescue fills in from the copy what a damaged file has lost, and moves that file aside.
func (f *File) rescue(state State, damage error) (State, error) {
	report := &DamagedError{
		MovedTo: f.Path + ".damaged-" + time.Now().Format("20060102-150405.000"),
		Partly:  errors.Is(damage, errEntryLost) || errors.Is(damage, errHistoryLost),
	}
	text, _ := f.contentOf(f.copyPath()) // a copy that is missing does not decode
	good, decodeErr := decode(text)
	if info, err := os.Stat(f.copyPath()); err == nil && decodeErr == nil {
		report.CopyTime = info.ModTime()
		if !report.Partly {
			state = good
		}
		if errors.Is(damage, errHistoryLost) {
			state.History = good.History
		}
		state.addProgress(good)
	}
	if err := os.Rename(f.Path, report.MovedTo); err != nil {
		return state, err
	}
	return state, report
}

// save writes what a window has changed since base, and keeps what other
// windows have written meanwhile.
func (f *File) save(base, state State) error {
	if f.Path == "" {
		return ErrNoFolder
	}
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o755); err != nil {
		return err
	}
	lock, err := lockBeside(f.Path)
	if err != nil {
		return err
	}
	defer lock.Close()
	safefile.Sweep(filepath.Dir(f.Path), 0) // no other save is under way, so these are of killed ones

	stored, err := f.read()
	switch _, isDamaged := errors.AsType[*DamagedError](err); {
	case err == nil:
		state = merge(stored, base, state)
	case isDamaged:
		state.addProgress(stored)
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}
	return f.write(state)
}

// write fails only if the state is not saved. The copy is a precaution, which the next save tries again.
func (f *File) write(state State) error {
	f.text, f.stored = state.appendJSON(f.text[:0]), state
	if err := safefile.WriteBytes(f.Path, f.text); err != nil {
		return err
	}
	_ = safefile.WriteBytes(f.copyPath(), f.text)
	return nil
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
