package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/notation"
	"queens/ui/internal/words/text"
)

const defaultSize = 8

const fromUsage = "keep the queens and avoid the blocked squares of the board in `FILE`; - is standard input"

// A position is the -n and --from flags of a command that searches.
type position struct {
	size *int    // 0 if not given
	from *string // "" if not given
}

// positionFlags declares -n, for sizes up to maxSize, and --from.
func positionFlags(cmd *cobra.Command, maxSize int) position {
	sizeUsage := "the board has `N` by N squares, up to " + text.Number(maxSize) +
		" (default 8, or the size of the board read)"
	return position{
		size: numberFlag(cmd, "size", 1, maxSize, sizeUsage),
		from: fileFlag(cmd, "from", fromUsage),
	}
}

// board returns the board to search: the one in the --from file, which may
// have any size up to engine.MaxSize, or else a bare one.
func (p position) board(ctx context.Context, con *console) (engine.Board, error) {
	board := engine.Board{Size: cmp.Or(*p.size, defaultSize)}
	if board.Size > engine.MaxSize {
		const remedy = "use --any or --algorithm min-conflicts without --from, --seed or --start"
		return board, fmt.Errorf("-n %d: the limit is %d; beyond it, %s", board.Size, engine.MaxSize, remedy)
	}
	if *p.from == "" {
		return board, nil
	}
	return readBoard(ctx, con, "--from", *p.from, *p.size)
}

// readBoard reads the one board of a flag's file. A size of 0 leaves that to the file.
func readBoard(ctx context.Context, con *console, flag, file string, size int) (board engine.Board, err error) {
	take := func(entry notation.Entry) error {
		switch {
		case board.Size != 0:
			return fmt.Errorf("line %d: a second board, but %s takes one", entry.Line, flag)
		case entry.Size() > engine.MaxSize:
			return &notation.Error{Line: entry.Line, Cause: notation.CauseTooLarge, Want: engine.MaxSize}
		}
		board, _ = entry.Board()
		return nil
	}
	err = con.read(file, notation.Options{Size: size}, eachBoard(ctx, take))
	if failure, ok := errors.AsType[*notation.Error](err); ok && failure.Cause == notation.CauseWhichBase {
		err = fmt.Errorf("%w; write an empty row as -", inWords(err))
	}
	return board, err
}
