// Package safefile replaces files so that a failure, a kill or a second
// writer leaves either the old content or the new, never a mixture.
package safefile

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write fills a temporary file beside path and renames it over path. If fill
// or anything else fails, path is untouched. An existing file keeps its
// permissions, and a symbolic link keeps pointing at it. A device or a pipe
// cannot be replaced, and is written directly.
func Write(path string, fill func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(target)
	exists := err == nil
	if exists {
		// Renaming would succeed even over a file that is protected from writing.
		file, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return blame(path, err)
		}
		if !old.Mode().IsRegular() {
			return blame(path, first(fillBuffered(file, fill), file.Close()))
		}
		_ = file.Close() // nothing was written
	}

	file, err := createTemporary(filepath.Dir(target))
	if err != nil {
		return blame(path, err)
	}
	defer discard(file) // finds nothing to remove once the file is renamed
	if exists {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err = first(fillBuffered(file, fill), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), target)
	}
	return blame(path, err)
}

func fillBuffered(file io.Writer, fill func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

func first(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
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
