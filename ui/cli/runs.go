package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/files/export"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

const usualRuns, mostRuns = 1000, 10_000_000

func runsCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use: "runs --algorithm A [-n N] [--from FILE] [--runs K] [--format text|csv]\n" +
			"                   " + tuningUsage,
		Short: "Run a local search many times, and sum up.",
		Long: "Run i, from 0, has the seed S + i, so 'queens solve --seed' repeats it. csv has a\n" +
			"line for each run. A move of the genetic algorithm is a generation.",
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	locals := slices.DeleteFunc(search.Algorithms(), search.Algorithm.Exhaustive)
	start := positionFlags(cmd, engine.MaxSize)
	algorithm := choiceFlag(cmd, "algorithm", locals, "run `A`")
	count := numberFlag(cmd, "runs", 1, mostRuns, "make `K` runs (default 1,000)")
	format := choiceFlag(cmd, "format", []string{"text", "csv"}, "write in the format `F` (default text)")
	tuning := tuningFlags(cmd, "give the first run the seed `S` (default 1)")

	cmd.RunE = func(*cobra.Command, []string) error {
		if *algorithm == "" {
			return errors.New("runs needs --algorithm; " + seeHelp(cmd))
		}
		task, err := tuning.prepare(cmd.Context(), con, *algorithm, start)
		if err != nil {
			return err
		}
		if !tuning.hasSeed() {
			task.Setup.Seed = measure.FirstSeed
		}
		if err := task.Refusal(); err != nil {
			return errors.New(narrate.Refusal(english, err))
		}
		repeat := func(report func([]measure.Run) error) error {
			return measure.Repeat(cmd.Context(), task, cmp.Or(*count, usualRuns), runtime.GOMAXPROCS(0), report)
		}
		if *format == "csv" {
			return export.WriteRuns(con.stdout, repeat)
		}
		var summary measure.Summary
		err = repeat(func(runs []measure.Run) error {
			summary.Add(runs)
			return nil
		})
		if err == nil {
			_, err = io.WriteString(con.stdout, describeRuns(&task, summary))
		}
		return err
	}
	return cmd
}

func describeRuns(task *search.Task, summary measure.Summary) string {
	var out strings.Builder
	a, runs := task.Algorithm, summary.Runs()
	fmt.Fprintf(&out, "%s -n %d --seed %d --runs %d", a, task.Problem.Size, task.Setup.Seed, runs)
	for _, setting := range a.Settings() {
		fmt.Fprintf(&out, " --%s %g", setting, task.Setup.Value(setting))
	}
	unit := "moves"
	if a.Shows(search.ShowsPopulation) {
		unit = "generations"
	}
	outcomes := func(label string, moves measure.Tally) {
		fmt.Fprintf(&out, "\n%s: %s (%s)", label, text.Number(moves.Runs), text.Share(moves.Runs, runs))
		if moves.Runs > 0 {
			fmt.Fprintf(&out, "; %s: mean %.2f, median %s", unit, moves.Mean(), text.Number(moves.Median()))
		}
	}
	outcomes("Solved", summary.Solved)
	outcomes("Gave up", summary.Failed)
	if summary.Climbs > runs {
		share := text.Share(summary.Solved.Runs, summary.Climbs)
		fmt.Fprintf(&out, "\nClimbs, restarts included: %s, of which %s solved it", text.Number(summary.Climbs), share)
	}
	fmt.Fprintf(&out, "\nBoards evaluated in a run: mean %.1f\n", summary.MeanBoards())
	return out.String()
}
