package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"

	"queens/engine"
	"queens/ui/internal/text"
)

const defaultSize = 8

// A position is the -n and --from flags of a command that searches.
type position struct {
	size *int    // 0 if not given
	from *string // "" if not given
}

// positionFlags declares -n, for sizes up to maxSize, and --from.
func positionFlags(flags *flag.FlagSet, maxSize int) position {
	return position{
		size: numberFlag(flags, "n", 1, maxSize,
			"the board has `N` by N squares, up to "+text.Number(maxSize)+" (default 8, or the size of the board read)"),
		from: flags.String("from", "", "keep the queens and avoid the blocked squares of the board in `FILE`; - is standard input"),
	}
}

// board returns the board to search: the one in the --from file, which may
// have any size up to engine.MaxSize, or else a bare one.
func (p position) board(_ context.Context, _ *console) (engine.Board, error) {
	if *p.from != "" {
		return engine.Board{}, errors.New("--from: boards cannot be read yet")
	}
	return engine.Board{Size: cmp.Or(*p.size, defaultSize)}, nil
}
