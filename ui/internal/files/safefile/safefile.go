// Package safefile replaces files so that a failure, a kill or a second
// writer leaves either the old content or the new, never a mixture.
package safefile

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// ErrBusy says that another program has kept the file open, as virus scanners
// and backups do. Windows cannot replace it until then; a later Write may succeed.
var ErrBusy = errors.New("another program has it open")

// Write fills a temporary file beside path and renames it over path. If fill
// or anything else fails, path is untouched. An existing file keeps its
// permissions, and a symbolic link keeps pointing at it. A device or a pipe
// cannot be replaced, and is written directly. Write waits up to two seconds
// for a busy file.
func Write(path string, fill func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(target)
	switch {
	case err != nil:
		err = replace(target, nil, fill)
	case old.Mode().IsRegular():
		err = replace(target, old, fill)
	default:
		err = writeDirectly(target, fill)
	}
	return blame(path, err)
}

// replace takes the permissions from old, which is nil for a new file.
func replace(target string, old fs.FileInfo, fill func(io.Writer) error) error {
	if old != nil {
		if err := checkWritable(target); err != nil {
			return err
		}
	}
	sweepOnce(filepath.Dir(target))
	file, err := createTemporary(filepath.Dir(target))
	if err != nil {
		return err
	}
	defer discard(file) // finds nothing to remove once the file is renamed
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err := cmp.Or(fillBuffered(file, fill), file.Sync(), file.Close()); err != nil {
		return err
	}
	err = robustio.Rename(file.Name(), target)
	if robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrNotExist) {
		return &fs.PathError{Err: ErrBusy}
	}
	return err
}

// checkWritable is needed as renaming would succeed even over a file that is
// protected from writing.
func checkWritable(target string) error {
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err == nil {
		return file.Close()
	}
	if robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrPermission) {
		return nil // merely busy, which the rename waits for
	}
	return err
}

func writeDirectly(target string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(fillBuffered(file, fill), file.Close())
}

func fillBuffered(file io.Writer, fill func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// blame puts the user's file name in place of the temporary one.
func blame(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: pathErr.Err}
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: linkErr.Err}
	}
	return err
}
