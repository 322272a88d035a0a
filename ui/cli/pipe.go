package cli

import (
	"errors"
	"runtime"
	"syscall"
)

// isClosedPipe reports whether err says that the reader of our output has
// left, as head does.
func isClosedPipe(err error) bool {
	if runtime.GOOS == "windows" {
		const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
		if errors.Is(err, brokenPipe) || errors.Is(err, noData) {
			return true
		}
	}
	return errors.Is(err, syscall.EPIPE)
}
