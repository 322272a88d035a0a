package cli

import (
	"bufio"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"queens/engine/notation"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/safefile"
)

func convertCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert [FILE] [-n N] [--base 0|1] [--queen MARK] --format F [-o FILE]",
		Short: "Write boards in another format, or draw them.",
		Long:  "The format of FILE is detected. Without FILE, or with -, it reads standard input.",
		Args:  atMost(1),
	}
	input := declareInputFlags(cmd)
	format := formatFlag(cmd, "write in the format `F`")
	target := fileFlag(cmd, "output", "write to `FILE`, which a failure leaves as it was")

	cmd.RunE = func(*cobra.Command, []string) error {
		ctx := cmd.Context()
		if *format == "" {
			return errors.New("convert needs --format; " + seeHelp(cmd))
		}
		convert := func(w io.Writer) error {
			return writeBoards(ctx, w, *format, func(out export.Writer) error {
				write := func(entry notation.Entry) error { return writeEntry(out, entry) }
				return input.read(con, cmd.Flags().Arg(0), eachBoard(ctx, write))
			})
		}
		if cmd.Flags().Changed("output") && !con.isStdout(*target) {
			return safefile.Write(*target, convert)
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
	return cmd
}

// isStdout reports whether a path is "-", or another name for where the output goes, such as /dev/stdout.
func (con *console) isStdout(path string) bool {
	stdout, isFile := con.stdout.(*os.File)
	if path == "-" || !isFile {
		return path == "-"
	}
	own, ownErr := stdout.Stat()
	named, err := os.Stat(path)
	return ownErr == nil && err == nil && os.SameFile(own, named)
}

func writeEntry(out export.Writer, entry notation.Entry) error {
	if placement, ok := entry.Placement(); ok {
		return out.WritePlacement(placement)
	}
	board, _ := entry.Board()
	return out.WriteBoard(&board)
}
