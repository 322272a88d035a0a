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
	"regexp"

	"github.com/rogpeppe/go-internal/robustio"
)

// ErrBusy says that another program has kept the file open, as virus scanners
// and backups do. Windows cannot replace it until then; a later Write may succeed.
var ErrBusy = errors.New("another program has it open")

// Write fills a temporary file beside path and renames it over path. If fill
// or anything else fails, path is untouched. An existing file keeps its
// permissions, its owner and its hard links, and a symbolic link is followed. A
// device, a pipe or an open descriptor such as /dev/fd/3 cannot be replaced, and
// is added to. Write waits up to two seconds for a busy file.
func Write(path string, fill func(io.Writer) error) error {
	target := followLinks(path)
	old, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = replace(target, nil, fill)
	case err != nil:
	case IsSpecial(old) || old.IsDir() || descriptorPath.MatchString(target):
		err = writeInPlace(target, os.O_APPEND, fill)
	default:
		err = replace(target, old, fill)
	}
	return blame(path, target, err)
}

// WriteBytes is Write for content that is ready.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// IsSpecial reports whether a file is a device, a pipe or a socket. "Not regular"
// would also take in a file under OneDrive.
func IsSpecial(info fs.FileInfo) bool {
	return info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0
}

var descriptorPath = regexp.MustCompile(`^/(dev|proc/[^/]+)/fd/\d+$`)

// followLinks returns where symbolic links lead, even if nothing is there yet.
func followLinks(path string) string {
	const mostLinks = 40 // a circle of links is left for the system to refuse
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(folder, ".")); err == nil {
			path = filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil || descriptorPath.MatchString(path) {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Dir(path) + string(filepath.Separator) + next
		}
		path = next
	}
	return path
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
	mayRename := true
	if old != nil {
		mayRename = canStandIn(file, target, old)
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err := cmp.Or(fillBuffered(file, fill), file.Sync(), file.Close()); err != nil {
		return err
	}
	if !mayRename {
		return copyOver(target, file.Name())
	}
	err = robustio.Rename(file.Name(), target)
	if robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrNotExist) {
		return &fs.PathError{Path: target, Err: ErrBusy}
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

func writeInPlace(target string, flag int, fill func(io.Writer) error) error {
	file, err := os.OpenFile(target, os.O_WRONLY|flag, 0)
	if err != nil {
		return err
	}
	return cmp.Or(fillBuffered(file, fill), file.Close())
}

// copyOver is for a file that must stay the same file. Unlike a rename it can be
// cut short, so it starts only once the new content is whole.
func copyOver(target, source string) error {
	content, err := os.Open(source)
	if err != nil {
		return err
	}
	defer content.Close()
	return writeInPlace(target, os.O_TRUNC, func(w io.Writer) error {
		_, err := io.Copy(w, content)
		return err
	})
}

func fillBuffered(file io.Writer, fill func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// blame puts the user's file name in place of the target's or the temporary one.
// An error about another file, such as one that fill reads, stays as it is.
func blame(path, target string, err error) error {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if ok && (pathErr.Path == target || temporaryName.MatchString(filepath.Base(pathErr.Path))) {
		return &fs.PathError{Op: "write", Path: path, Err: pathErr.Err}
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: linkErr.Err}
	}
	return err
}
