package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"queens/engine/count"
)

const mostThreads = 4096

func countCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use: "count [-n N] [--from FILE] [--unique] [--threads T]\n" +
			"                    [--kernel K] [--part K/M] [--checkpoint FILE]",
		Short: "Print the number of solutions.",
		Long: "Each size takes about 8 times as long as the one before. A long count can be\n" +
			"resumed with --checkpoint, and spread over machines with --part. The example\n" +
			"adds the parts only if all of them have succeeded.",
		Example: "  parts=$(parallel queens count -n 16 --part {}/4 ::: 1 2 3 4) &&\n" +
			`    echo "$parts" | paste -sd+ - | bc`,
	}
	var job count.Job
	position := positionFlags(cmd, count.MaxSize)
	cmd.Flags().BoolVar(&job.Unique, "unique", false,
		"count solutions that are rotations or reflections of each other as one")
	threads := numberFlag(cmd, "threads", 1, mostThreads, "use at most `T` cores (default all)")
	kernels := []count.Kernel{count.Auto, count.AVX512, count.AVX2, count.NEON, count.Portable}
	kernel := choiceFlag(cmd, "kernel", kernels, "search with the instructions `K` (default auto)")
	const partUsage = "count only part `K/M`, for K from 1 to M; the M parts add up to the total"
	funcFlag(cmd, "part", partUsage, func(given string) (err error) {
		job.Part, job.Parts, err = parsePart(given)
		return err
	})
	checkpoint := fileFlag(cmd, "checkpoint", "save progress in `FILE`, and resume from it if it exists")

	cmd.RunE = func(_ *cobra.Command, _ []string) (err error) {
		ctx := cmd.Context()
		if job.Board, err = position.board(ctx, con); err != nil {
			return err
		}
		if job.Board.IsBare() && job.Board.Size > count.MaxSize {
			const tooLarge = "an empty board of size %d is too large to count; the limit is %d"
			return fmt.Errorf(tooLarge, job.Board.Size, count.MaxSize)
		}
		job.Threads, job.Kernel = *threads, *kernel

		var bar progressBar
		if isTerminal(con.stderr) {
			bar.terminal = con.stderr
		}
		var total uint64
		if *checkpoint == "" {
			total, err = count.Run(ctx, job, bar.show)
		} else {
			total, err = con.runWithCheckpoint(ctx, job, *checkpoint, bar.show)
		}
		bar.erase()
		switch {
		case errors.Is(err, count.ErrKernelUnavailable):
			const remedy = "--kernel auto picks the fastest that it can"
			return fmt.Errorf("--kernel %v: this processor cannot run it; %s", job.Kernel, remedy)
		case err != nil:
			return err
		}
		_, err = fmt.Fprintln(con.stdout, total)
		return err
	}
	return cmd
}

func parsePart(given string) (part, parts int, err error) {
	k, m, _ := strings.Cut(given, "/")
	part, errK := strconv.Atoi(k)
	parts, errM := strconv.Atoi(m)
	if errK != nil || errM != nil || part < 1 || part > parts {
		return 0, 0, errors.New("must be K/M with K from 1 to M, such as 2/7")
	}
	return part, parts, nil
}
