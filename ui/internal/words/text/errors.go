package text

import (
	"errors"
	"io/fs"
	"syscall"
)

// FileError explains why a file could not be used. Any other error speaks for itself.
func (c Catalog) FileError(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return c.Get("read.inFile", failure.Path, c.fileCause(failure.Err))
	}
	return err.Error()
}

func (c Catalog) fileCause(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return c.Get("read.file.missing")
	case errors.Is(err, fs.ErrPermission):
		return c.Get("read.file.forbidden")
	case errors.Is(err, syscall.EISDIR):
		return c.Get("read.file.folder")
	case errors.Is(err, syscall.ENOSPC):
		return c.Get("read.file.diskFull")
	case errors.Is(err, syscall.EROFS):
		return c.Get("read.file.readOnly")
	}
	return err.Error()
}
