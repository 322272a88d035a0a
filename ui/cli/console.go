package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"queens/ui/internal/words/narrate"

	"golang.org/x/term"
)

// A console is what a command may touch of the outside world.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer // unbuffered
	version        string
	openWindow     func(Launch) error
	// unsaved is held by a command that must save its work before a signal ends it.
	unsaved sync.Mutex
}

// Exit statuses.
const (
	statusDone        = 0
	statusNo          = 1
	statusBadInput    = 2
	statusHungUp      = 129 // as shells report SIGHUP
	statusInterrupted = 130 // as shells report Ctrl-C
)

// errAnswerIsNo ends a command with status 1 and no further message. Any other
// error is printed as one line, with status 2.
var errAnswerIsNo = errors.New("the answer is no")

// report prints err, if it deserves a message, and returns its exit status.
func (con *console) report(err error) int {
	switch {
	case err == nil, isClosedPipe(err):
		return statusDone
	case errors.Is(err, errAnswerIsNo):
		return statusNo
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	}
	con.note(inWords(err).Error())
	return statusBadInput
}

// note prints a line on standard error for each message that is not empty.
func (con *console) note(messages ...string) {
	for _, message := range messages {
		if message != "" {
			fmt.Fprintln(con.stderr, "queens:", message)
		}
	}
}

// A wordedError speaks the catalogue's words for a reading or file error.
type wordedError struct{ cause error }

func (e wordedError) Error() string { return narrate.Error(english, e.cause) }
func (e wordedError) Unwrap() error { return e.cause }

// inWords gives err the words that a user should read. Call it before adding
// to an error: fmt.Errorf("%s: %w", name, inWords(err)).
func inWords(err error) error {
	if _, done := errors.AsType[wordedError](err); done {
		return err
	}
	return wordedError{err}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
