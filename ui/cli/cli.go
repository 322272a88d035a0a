// Package cli is the command line: the subcommands, which need no display,
// and the flags that open the window. It speaks English.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"queens/ui/internal/text"
)

// commands lists the subcommands in the order of the help.
var commands = []command{
	solveCommand,
	countCommand,
	traceCommand,
	checkCommand,
	convertCommand,
	puzzleCommand,
}

// A command is one subcommand.
type command struct {
	name      string
	arguments string // the usage line after the name
	summary   string // one line for the list of commands
	details   string // what its own help adds, if anything
	takesFile bool   // whether one FILE may stand among the flags
	// define declares the flags, and returns what to run once they are parsed.
	define func(flags *flag.FlagSet) action
}

// An action does a command's work. It returns errAnswerIsNo for status 1. Any
// other error is printed as one line, with status 2.
type action func(ctx context.Context, con *console) error

// A console is what a command may touch of the outside world.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer // unbuffered
	file           string    // the FILE argument, or ""
}

// Exit statuses.
const (
	statusDone        = 0
	statusNo          = 1
	statusBadInput    = 2
	statusInterrupted = 130 // as shells report Ctrl-C
)

// errAnswerIsNo ends a command with status 1 and no further message.
var errAnswerIsNo = errors.New("the answer is no")

var english = text.Catalog{Language: text.English}

// Main runs the program with the arguments that follow its name, and returns
// the exit status. Without a subcommand it calls openWindow.
func Main(args []string, version string, openWindow func(Launch) error) int {
	con := &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	if _, isCommand := findCommand(args); !isCommand {
		return con.report(launch(con, args, version, openWindow))
	}
	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes an error that report knows
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills at once
	return run(ctx, con, args)
}

// run runs the subcommand that args begins with, and returns the exit status.
func run(ctx context.Context, con *console, args []string) int {
	cmd, _ := findCommand(args)
	flags := flag.NewFlagSet("queens "+cmd.name, flag.ContinueOnError)
	act := cmd.define(flags)
	var err error
	switch con.file, err = parse(flags, args[1:], cmd.takesFile); {
	case errors.Is(err, flag.ErrHelp):
		err = printCommandHelp(con.stdout, cmd, flags)
	case err == nil:
		err = act(ctx, con)
	}
	return con.report(err)
}

func findCommand(args []string) (command, bool) {
	for _, cmd := range commands {
		if len(args) > 0 && args[0] == cmd.name {
			return cmd, true
		}
	}
	return command{}, false
}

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
	con.note(explain(err))
	return statusBadInput
}

// explain puts the catalogue's words in place of the terse ones of a reading or
// file error, and keeps what was wrapped around them.
func explain(err error) string {
	cause := err
	for inner := err; inner != nil; inner = errors.Unwrap(inner) {
		if english.Error(inner) != inner.Error() {
			cause = inner
		}
	}
	return strings.Replace(err.Error(), cause.Error(), english.Error(cause), 1)
}

// note prints one line on standard error.
func (con *console) note(message string) { fmt.Fprintln(con.stderr, "queens:", message) }

// isTerminal reports whether stream is a terminal. Of the other character
// devices only the null device is a likely target.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}
