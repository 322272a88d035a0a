package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"queens/engine/notation"
	"queens/ui/internal/words/narrate"
)

// inputFlags are the flags of a command that reads its FILE.
type inputFlags struct {
	size  *int
	base  *string
	queen *string
}

func declareInputFlags(cmd *cobra.Command) inputFlags {
	return inputFlags{
		size:  numberFlag(cmd, "size", 1, notation.MaxListSize, "every board has `N` by N squares (default: as read)"),
		base:  choiceFlag(cmd, "base", []string{"0", "1"}, "lists count their columns from `B`"),
		queen: cmd.Flags().String("queen", "", "in grids, `MARK` is the queen and every other cell is empty"),
	}
}

// A boardReader reads an input, and tells how.
type boardReader func(io.Reader, notation.Options) (notation.Report, error)

func eachBoard(ctx context.Context, each func(notation.Entry) error) boardReader {
	return func(input io.Reader, opts notation.Options) (notation.Report, error) {
		return notation.Read(ctx, input, opts, each)
	}
}

func (f inputFlags) options() notation.Options {
	bases := map[string]notation.Base{"0": notation.BaseZero, "1": notation.BaseOne}
	return notation.Options{Size: *f.size, Base: bases[*f.base], Queen: *f.queen}
}

// read reads the file as the flags say, and names the flag that would settle a refusal.
func (f inputFlags) read(con *console, file string, reader boardReader) error {
	err := con.read(file, f.options(), reader)
	if failure, ok := errors.AsType[*notation.Error](err); ok {
		switch failure.Cause {
		case notation.CauseWhichBase:
			return fmt.Errorf("%w; give --base 0 or --base 1", inWords(err))
		case notation.CauseWhichMark:
			return fmt.Errorf("%w, or give --queen MARK", inWords(err))
		case notation.CauseNoMark:
			return fmt.Errorf("--queen: %w", inWords(failure))
		}
	}
	return err
}

func isStdin(name string) bool { return name == "" || name == "-" }

// open opens a file, or standard input. Someone who is to type there is told what is awaited.
func (con *console) open(name, awaited string) (io.ReadCloser, error) {
	if !isStdin(name) {
		return os.Open(name)
	}
	if isTerminal(con.stdin) {
		con.note("reading " + awaited + " from the terminal, until Ctrl-D (Ctrl-Z on Windows)")
	}
	return io.NopCloser(con.stdin), nil
}

// read reads the boards of a file, and notes the choices that were made and the lines that were passed over.
func (con *console) read(name string, opts notation.Options, reader boardReader) error {
	input, err := con.open(name, "boards")
	if err != nil {
		return err
	}
	defer input.Close()
	report, err := reader(input, opts)
	if failure, ok := errors.AsType[*notation.Error](err); ok && !isStdin(name) && failure.Format == "" {
		return fmt.Errorf("%s: %w", name, inWords(err))
	}
	for _, choice := range report.Choices {
		// A format's refusal of blocked squares makes sense only with this note.
		if choice.Kind == notation.ChoseBlocked {
			con.note(fmt.Sprintf("%s If it is the queen, give --queen '%s' to check or convert.",
				narrate.Choice(english, choice), choice.Mark))
		} else if err == nil {
			con.note(narrate.Choice(english, choice))
		}
	}
	if err == nil {
		con.note(narrate.PassedOver(english, report))
	}
	return err
}
