package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"queens/ui/internal/files/safefile"
)

// grace is how long an interrupted command has to finish the line that it is writing.
const grace = 50 * time.Millisecond

// runUntilSignal is run, ended promptly by a signal. No portable call can stop
// a read from a terminal or a write to a full pipe, so a command that outstays
// its grace is left to end with the process.
func runUntilSignal(con *console, args []string) int {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes an error that report knows
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	defer signal.Stop(signals)

	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	finished := make(chan int, 1)
	go func() { finished <- run(ctx, con, args) }()

	var received os.Signal
	select {
	case status := <-finished:
		return status
	case received = <-signals:
	}
	signal.Reset(os.Interrupt) // a second Ctrl-C kills at once
	interrupt()
	status := awaitEnd(con, finished)
	if status == statusInterrupted && received == syscall.SIGHUP {
		return statusHungUp
	}
	return status
}

// awaitEnd returns the status of an interrupted command.
func awaitEnd(con *console, finished <-chan int) int {
	con.unsaved.Lock() // for good: work that starts now has nothing to save
	select {
	case status := <-finished:
		return status
	case <-time.After(grace):
		safefile.Abandon()
		return statusInterrupted
	}
}
