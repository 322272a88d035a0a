package safefile

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"
)

// temporaries holds the files of the writes under way.
var temporaries = struct {
	sync.Mutex
	open      map[*os.File]bool
	abandoned bool
}{open: map[*os.File]bool{}}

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

// remove is tidying up, and has nobody to report to.
func remove(file *os.File) {
	_ = file.Close() // Windows cannot remove an open file
	_ = os.Remove(file.Name())
}
