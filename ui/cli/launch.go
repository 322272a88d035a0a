package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"queens/assets"
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/words/text"
)

// A Launch is what the command line asks of the window. A zero field was not given.
type Launch struct {
	File      string // "-" is standard input
	Size      int
	Algorithm search.Algorithm
	Language  string // "en" or "zh"
	View      string // "play", "watch" or "solutions"
	Lesson    int    // from 1
}

// launchCommand handles a command line that has no subcommand.
func launchCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use: "queens [FILE] [-n N] [--algorithm A] [--view V] [--lang en|zh]\n" +
			"       queens --lesson K\n       queens COMMAND [flags]",
		Short: "Play with, watch and solve the N-queens puzzle.",
		Long: "Without a command, queens opens its window, unless it is the nowindow build for\n" +
			"servers. The commands need no display, and 'queens help COMMAND' describes each.\n\n" +
			"Exit status: 0 done, 1 the answer is no, 2 bad usage or input.",
		Args: atMost(1),
	}
	size := numberFlag(cmd, "size", 1, engine.MaxSize, "open a board of `N` by N squares, up to 64")
	algorithm := choiceFlag(cmd, "algorithm", search.Algorithms(), "select the algorithm `A`")
	view := choiceFlag(cmd, "view", []string{"play", "watch", "solutions"}, "start in the view `V`")
	language := choiceFlag(cmd, "lang", text.Codes[string](), "show the window in the language `L`")
	lessons, _ := assets.Lessons.ReadDir("lessons") // it is embedded
	lesson := numberFlag(cmd, "lesson", 1, len(lessons), "open the lesson `K`, from 1")
	wantsVersion := cmd.Flags().Bool("version", false, "print the version")

	cmd.RunE = func(*cobra.Command, []string) error {
		if *wantsVersion {
			_, err := fmt.Fprintln(con.stdout, "queens", con.version)
			return err
		}
		file := cmd.Flags().Arg(0)
		if file != "" && file != "-" {
			if err := checkFile(cmd, file); err != nil {
				return err
			}
		}
		return con.openWindow(Launch{
			File: file, Size: *size, Algorithm: *algorithm, Language: *language, View: *view, Lesson: *lesson,
		})
	}
	return cmd
}

// checkFile says why the window could not open name, which may be a command
// that was mistyped.
func checkFile(root *cobra.Command, name string) error {
	info, err := os.Stat(name)
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder, not a file", name)
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case strings.ContainsAny(name, `./\`):
		return err
	}
	return fmt.Errorf("%q is neither a file nor a command; %s", name, offerCommands(root, name))
}
