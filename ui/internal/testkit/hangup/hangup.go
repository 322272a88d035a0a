// Package hangup lets tests send SIGHUP even when they run under nohup.
package hangup

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// Start starts a program that does not ignore SIGHUP. A program inherits an
// ignored signal, but gets the default for one that its parent handles.
func Start(program *exec.Cmd) error {
	handled := make(chan os.Signal, 1)
	signal.Notify(handled, syscall.SIGHUP)
	defer signal.Stop(handled)
	return program.Start()
}
