//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"syscall"
)

// canStandIn gives a new file the owner of the old one. It reports whether that
// worked, and the old one has no other name that a rename would leave behind.
func canStandIn(file *os.File, _ string, old fs.FileInfo) bool {
	details, ok := old.Sys().(*syscall.Stat_t)
	return !ok || details.Nlink <= 1 && file.Chown(int(details.Uid), int(details.Gid)) == nil
}
