package cli

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"queens/engine"
	"queens/engine/search"
)

// A Launch is what the command line asks of the window. A zero field was not given.
type Launch struct {
	File      string // "-" is standard input
	Size      int
	Algorithm search.Algorithm
	Language  string // "en" or "zh"
}

// launch handles a command line that has no subcommand.
func launch(con *console, args []string, version string, openWindow func(Launch) error) error {
	flags := flag.NewFlagSet("queens", flag.ContinueOnError)
	size := numberFlag(flags, "n", 1, engine.MaxSize, "open a board of `N` by N squares, up to 64")
	algorithm := choiceFlag(flags, "algorithm", search.Algorithms(), "select the algorithm `A`")
	language := choiceFlag(flags, "lang", []string{"en", "zh"}, "show the window in the language `L`")
	wantsVersion := flags.Bool("version", false, "print the version")

	// The first word comes first, or a mistyped command would be blamed on its flags.
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		if args[0] == "help" && len(args) == 1 {
			return printMainHelp(con.stdout, flags)
		}
		if err := checkFile(args[0]); err != nil {
			return err
		}
	}
	file, err := parse(flags, args, true)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return printMainHelp(con.stdout, flags)
	case err != nil:
		return err
	case *wantsVersion:
		_, err := fmt.Fprintln(con.stdout, "queens", version)
		return err
	}
	if file != "" && file != "-" {
		if err := checkFile(file); err != nil {
			return err
		}
	}
	return openWindow(Launch{File: file, Size: *size, Algorithm: *algorithm, Language: *language})
}

// checkFile says why the window could not open name, which may be a command
// that was mistyped or misplaced.
func checkFile(name string) error {
	info, err := os.Stat(name)
	_, isCommand := findCommand([]string{name})
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder, not a file", name)
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case isCommand:
		return fmt.Errorf("the command comes before its flags: queens %s [flags]", name)
	case strings.ContainsAny(name, `./\`):
		return err
	}
	names := make([]string, len(commands))
	for i, cmd := range commands {
		names[i] = cmd.name
	}
	return fmt.Errorf("%q is neither a file nor a command; the commands are %s", name, strings.Join(names, ", "))
}
