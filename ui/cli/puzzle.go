package cli

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"queens/engine/notation"
	"queens/engine/puzzle"
)

func puzzleCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzle [-n N] [--level easy|medium|hard] [--seed S]",
		Short: "Print a puzzle that has exactly one completion.",
		Long: "Q is a given queen and # a blocked square. To see the answer, pipe the puzzle\n" +
			"into 'queens solve --from - --format grid'.",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	size := numberFlag(cmd, "size", puzzle.MinSize, puzzle.MaxSize,
		fmt.Sprintf("the board has `N` by N squares, from %d to %d (default %d)", puzzle.MinSize, puzzle.MaxSize, defaultSize))
	level := choiceFlag(cmd, "level", puzzle.Levels(), "the `LEVEL` of reasoning needed (default medium)")
	seed := numberFlag[uint64](cmd, "seed", 0, math.MaxUint32,
		"the same size, level and seed `S` give the same puzzle (default: a random one)")

	cmd.RunE = func(_ *cobra.Command, _ []string) error {
		ctx := cmd.Context()
		spec := puzzle.Spec{Size: cmp.Or(*size, defaultSize), Level: cmp.Or(*level, puzzle.Medium), Seed: puzzle.Seed(*seed)}
		if !cmd.Flags().Changed("seed") { // 0 is a seed too
			spec.Seed = rand.N[puzzle.Seed](1_000_000) // short enough to read out
			if isTerminal(con.stderr) {
				con.note(fmt.Sprintf("for this puzzle again: queens puzzle -n %d --level %s --seed %d", spec.Size, spec.Level, spec.Seed))
			}
		}
		board, err := puzzle.New(ctx, spec)
		if err != nil {
			return err
		}
		grid := notation.NewWriter(con.stdout, notation.Grid)
		if err := grid.WriteBoard(&board); err != nil {
			return err
		}
		return grid.Close()
	}
	return cmd
}
