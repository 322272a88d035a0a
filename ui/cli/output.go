package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
)

func formatFlag(cmd *cobra.Command, usage string) *export.Format {
	return choiceFlag(cmd, "format", export.BoardFormats(), usage)
}

// writeBoards hands fill a writer of the format, and finishes the output if fill succeeds.
func writeBoards(ctx context.Context, w io.Writer, format export.Format, fill func(export.Writer) error) error {
	out := export.NewWriter(ctx, w, format, &picture.Options{})
	switch err := fill(out); {
	case errors.Is(err, export.ErrSheetTooFull):
		const remedy = "use fewer, or a text format such as grid"
		return fmt.Errorf("%s cannot hold more than %d boards; %s", format, picture.MaxSheetBoards, remedy)
	case err != nil:
		return err
	}
	return out.Close()
}

// checkStdout keeps binary output off a terminal.
func (con *console) checkStdout(format export.Format) error {
	if format == export.PNG && isTerminal(con.stdout) {
		return errors.New("a terminal cannot show a PNG; send it to a file with > board.png")
	}
	return nil
}
