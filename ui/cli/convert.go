package cli

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"io"
	"io/fs"

	"queens/engine/notation"
	"queens/ui/internal/safefile"
)

var convertCommand = command{
	name:      "convert",
	arguments: "[FILE] [-n N] [--base 0|1] --format F [-o FILE]",
	summary:   "Write boards in another format, or draw them.",
	details:   "The format of FILE is detected. Without FILE, or with -, it reads standard input.",
	takesFile: true,
	define:    defineConvert,
}

func defineConvert(flags *flag.FlagSet) action {
	input := declareInputFlags(flags)
	format := formatFlag(flags, "write in the format `F`")
	target := flags.String("o", "-", "write to `FILE`, which a failure leaves as it was")

	return func(ctx context.Context, con *console) error {
		if *format == "" {
			return errors.New("convert needs --format; see 'queens convert --help'")
		}
		convert := func(w io.Writer) error {
			out := newBoardWriter(ctx, w, *format)
			if err := input.read(ctx, con, func(entry notation.Entry) error { return writeEntry(out, entry) }); err != nil {
				return err
			}
			return out.Close()
		}
		if *target != "-" {
			var failure error // as it was before safefile put the target's name to it
			err := safefile.Write(*target, func(w io.Writer) error {
				failure = convert(w)
				return failure
			})
			if isReadFailure(failure) {
				return failure
			}
			return err
		}
		if err := con.checkStdout(*format); err != nil {
			return err
		}
		// Not flushed after an error, so that a short faulty input prints nothing.
		buffer := bufio.NewWriterSize(con.stdout, bufferSize)
		if err := convert(buffer); err != nil {
			return err
		}
		return buffer.Flush()
	}
}

// isReadFailure reports whether err is about the input file.
func isReadFailure(err error) bool {
	failure, ok := errors.AsType[*fs.PathError](err)
	return ok && failure.Op != "write"
}

func writeEntry(out boardWriter, entry notation.Entry) error {
	if placement, ok := entry.Placement(); ok {
		return out.WritePlacement(placement)
	}
	board, _ := entry.Board()
	return out.WriteBoard(&board)
}
