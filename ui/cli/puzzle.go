package cli

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/puzzle"
	"queens/ui/internal/words/narrate"
)

func puzzleCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzle [-n N] [--level easy|medium|hard] [--seed S] [--explain]",
		Short: "Print a puzzle that has exactly one completion.",
		Long: "Q is a given queen and # a blocked square. To see the answer, pipe the puzzle\n" +
			"into 'queens solve --from - --format grid'.",
	}
	const sizeUsage = "the board has `N` by N squares, from %d to %d (default %d)"
	size := numberFlag(cmd, "size", puzzle.MinSize, puzzle.MaxSize,
		fmt.Sprintf(sizeUsage, puzzle.MinSize, puzzle.MaxSize, defaultSize))
	level := choiceFlag(cmd, "level", puzzle.Levels(), "the `LEVEL` of reasoning needed (default medium)")
	seed := numberFlag[uint64](cmd, "seed", 0, math.MaxUint32,
		"the same size, level and seed `S` give the same puzzle (default: a random one)")
	explain := cmd.Flags().Bool("explain", false, "also print a worked solution that uses only the level's rules")

	cmd.RunE = func(_ *cobra.Command, _ []string) error {
		ctx := cmd.Context()
		spec := puzzle.Spec{
			Size:  cmp.Or(*size, defaultSize),
			Level: cmp.Or(*level, puzzle.Medium),
			Seed:  puzzle.Seed(*seed),
		}
		if !cmd.Flags().Changed("seed") { // 0 is a seed too
			spec.Seed = rand.N[puzzle.Seed](1_000_000) // short enough to read out
			if isTerminal(con.stderr) {
				again := fmt.Sprintf("queens puzzle -n %d --level %s --seed %d", spec.Size, spec.Level, spec.Seed)
				con.note("for this puzzle again: " + again)
			}
		}
		board, err := puzzle.New(ctx, spec)
		if err != nil {
			return err
		}
		grid := notation.NewWriter(con.stdout, notation.Grid)
		if err := cmp.Or(grid.WriteBoard(&board), grid.Close()); err != nil || !*explain {
			return err
		}
		_, err = fmt.Fprintf(con.stdout, "\n%s", workedSolution(board))
		return err
	}
	return cmd
}

// workedSolution returns a line for each step from the clues to the answer.
func workedSolution(clues engine.Board) string {
	var steps strings.Builder
	name := func(line engine.Line) string { return narrate.Line(english, line, clues.Size) }
	for _, hint := range puzzle.WorkOut(clues) {
		square := rowAndColumn(hint.Squares[0])
		if hint.Kind == puzzle.ForcedMove {
			fmt.Fprintf(&steps, "place %s: the only free square in %s\n", square, name(hint.Line))
			continue
		}
		fmt.Fprintf(&steps, "cross %s: a queen here would ", square)
		for _, move := range hint.DeadEnd.Moves {
			fmt.Fprintf(&steps, "force %s in %s, then ", rowAndColumn(move.Square), name(move.Line))
		}
		fmt.Fprintf(&steps, "leave %s no square\n", name(hint.DeadEnd.Line))
	}
	return steps.String()
}

func rowAndColumn(square engine.Square) string {
	return fmt.Sprint(square.Row+1, square.Col+1)
}
