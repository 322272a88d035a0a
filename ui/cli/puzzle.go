package cli

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"

	"queens/engine/notation"
	"queens/engine/puzzle"
)

var puzzleCommand = command{
	name:      "puzzle",
	arguments: "[-n N] [--level easy|medium|hard] [--seed S]",
	summary:   "Print a puzzle that has exactly one completion.",
	details: "Q is a given queen and # a blocked square. To see the answer, pipe the puzzle\n" +
		"into 'queens solve --from - --format grid'.",
	define: definePuzzle,
}

func definePuzzle(flags *flag.FlagSet) action {
	size := numberFlag(flags, "n", puzzle.MinSize, puzzle.MaxSize,
		fmt.Sprintf("the board has `N` by N squares, from %d to %d (default %d)", puzzle.MinSize, puzzle.MaxSize, defaultSize))
	level := choiceFlag(flags, "level", puzzle.Levels(), "the `LEVEL` of reasoning needed (default medium)")
	seed := numberFlag[uint64](flags, "seed", 0, math.MaxUint32,
		"the same size, level and seed `S` give the same puzzle (default: a random one)")

	return func(ctx context.Context, con *console) error {
		spec := puzzle.Spec{Size: cmp.Or(*size, defaultSize), Level: cmp.Or(*level, puzzle.Medium), Seed: puzzle.Seed(*seed)}
		seeded := false // 0 is a seed too
		flags.Visit(func(f *flag.Flag) { seeded = seeded || f.Name == "seed" })
		if !seeded {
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
}
