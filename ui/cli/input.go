package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"queens/engine"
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

// read reads the file as the flags say.
func (f inputFlags) read(ctx context.Context, con *console, file string, each func(notation.Entry) error) error {
	return f.readWith(con, file, eachBoard(ctx, each))
}

func (f inputFlags) readWith(con *console, file string, reader boardReader) error {
	bases := map[string]notation.Base{"0": notation.BaseZero, "1": notation.BaseOne}
	err := con.read(file, notation.Options{Size: *f.size, Base: bases[*f.base], Queen: *f.queen}, reader)
	switch {
	case isCause(err, notation.CauseWhichBase):
		return fmt.Errorf("%w; give --base 0 or --base 1", inWords(err))
	case isCause(err, notation.CauseWhichMark):
		return fmt.Errorf("%w, or give --queen MARK", inWords(err))
	case isCause(err, notation.CauseNoMark):
		failure, _ := errors.AsType[*notation.Error](err)
		return fmt.Errorf("--queen: %w", inWords(failure))
	}
	return err
}

// read reads the boards in the named file, or on standard input for "" and
// "-", and notes the choices that were made and the lines that were passed over.
func (con *console) read(name string, opts notation.Options, reader boardReader) error {
	input, isFile := con.stdin, name != "" && name != "-"
	if isFile {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		input = file
	} else if isTerminal(input) {
		con.note("reading boards from the terminal, until Ctrl-D (Ctrl-Z on Windows)")
	}
	report, err := reader(input, opts)
	if failure, ok := errors.AsType[*notation.Error](err); ok && isFile && failure.Format == "" {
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
	if passed := narrate.PassedOver(english, report); passed != "" && err == nil {
		con.note(passed)
	}
	return err
}

// boardOf is for the commands that need more than a list.
func boardOf(entry notation.Entry) (engine.Board, error) {
	board, ok := entry.Board()
	if !ok {
		return board, &notation.Error{Line: entry.Line, Cause: notation.CauseTooLarge, Want: engine.MaxSize}
	}
	return board, nil
}

func isCause(err error, cause notation.Cause) bool {
	failure, ok := errors.AsType[*notation.Error](err)
	return ok && failure.Cause == cause
}
