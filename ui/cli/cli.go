// Package cli is the command line: the subcommands, which need no display,
// and the flags that open the window. It speaks English.
package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"queens/ui/internal/words/text"
)

// subcommands lists the subcommands in the order of the help. Each has a file.
var subcommands = []func(*console) *cobra.Command{
	solveCommand,
	countCommand,
	traceCommand,
	runsCommand,
	codeCommand,
	checkCommand,
	convertCommand,
	puzzleCommand,
	completionCommand,
	helpCommand,
}

var english = text.Catalog{Language: text.English}

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // or a double click on Windows would be refused
}

// Main runs the program with the arguments that follow its name, and returns
// the exit status. Without a subcommand it calls openWindow.
func Main(args []string, version string, openWindow func(Launch) error) int {
	con := &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, version: version, openWindow: openWindow}
	if len(args) == 0 || subcommand(rootCommand(con), args[0]) == nil {
		return run(context.Background(), con, args) // the window needs this goroutine, and minds its own signals
	}
	return runUntilSignal(con, args)
}

// run runs a command line, and returns the exit status.
func run(ctx context.Context, con *console, args []string) int {
	root := rootCommand(con)
	if err := checkSpelling(root, args); err != nil {
		return con.report(err)
	}
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	return con.report(root.ExecuteContext(ctx))
}

func rootCommand(con *console) *cobra.Command {
	root := launchCommand(con)
	root.SilenceErrors = true // report prints them
	root.SilenceUsage = true
	root.SetOut(con.stdout)
	root.SetErr(con.stderr)
	root.SetHelpTemplate(helpTemplate)
	root.SetFlagErrorFunc(explainFlagError)
	root.PersistentFlags().BoolP("help", "h", false, "print this help")
	for _, define := range subcommands {
		cmd := define(con)
		if cmd.Args == nil { // it takes only flags
			cmd.Args, cmd.ValidArgsFunction = atMost(0), cobra.NoFileCompletions
		}
		root.AddCommand(cmd)
	}
	root.SetHelpCommand(subcommand(root, "help"))
	return root
}

// subcommand returns the subcommand of that name, or nil.
func subcommand(root *cobra.Command, name string) *cobra.Command {
	for _, cmd := range root.Commands() {
		if cmd.Name() == name {
			return cmd
		}
	}
	return nil
}
