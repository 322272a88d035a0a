package safefile

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"time"
)

// temporaries holds the files of the writes under way.
var temporaries = struct {
	sync.Mutex
	open      map[*os.File]bool
	swept     map[string]bool // by folder
	abandoned bool
}{open: map[*os.File]bool{}, swept: map[string]bool{}}

// Abandon is for a process that is about to exit. It removes the temporary
// files of the writes under way, which then fail, as do all later ones.
func Abandon() {
	temporaries.Lock()
	defer temporaries.Unlock()
	temporaries.abandoned = true
	for file := range temporaries.open {
		remove(file)
	}
}

// temporaryName matches the names that createTemporary gives.
var temporaryName = regexp.MustCompile(`^\.queens-[A-Z2-7]{26,}\.tmp$`)

// Sweep removes a folder's temporary files that nothing has written to for the
// given time. Only a kill or a power cut leaves one.
func Sweep(folder string, idle time.Duration) {
	entries, _ := os.ReadDir(folder) // tidying up may fail without harm
	for _, entry := range entries {
		if !temporaryName.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) >= idle {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// sweepOnce sweeps a folder before this process first writes there. It spares
// recent files, which may be another process's.
func sweepOnce(folder string) {
	temporaries.Lock()
	swept := temporaries.swept[folder]
	temporaries.swept[folder] = true
	temporaries.Unlock()
	if !swept {
		Sweep(folder, 24*time.Hour)
	}
}

func createTemporary(folder string) (*os.File, error) {
	temporaries.Lock()
	defer temporaries.Unlock()
	if temporaries.abandoned {
		return nil, context.Canceled
	}
	// Unlike os.CreateTemp, this leaves the permissions to the umask.
	name := filepath.Join(folder, ".queens-"+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		temporaries.open[file] = true
	}
	return file, err
}

func discard(file *os.File) {
	temporaries.Lock()
	defer temporaries.Unlock()
	delete(temporaries.open, file)
	remove(file)
}

// remove ignores errors, as a file left behind does no harm.
func remove(file *os.File) {
	_ = file.Close() // Windows cannot remove an open file
	_ = os.Remove(file.Name())
}
