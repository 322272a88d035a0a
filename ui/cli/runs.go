package cli

import (
	"cmp"
	"context"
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

// A runsJob is the flags of runs.
type runsJob struct {
	algorithm    *search.Algorithm
	sizes        []int
	from, format *string
	count        *int
	tuning       tuning
}

func runsCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use: "runs --algorithm A [-n N,N,…] [--from FILE] [--runs K] [--format text|csv|summary]\n" +
			"                   " + tuningUsage,
		Short: "Run a local search many times, and sum up.",
		Long: "-n and each setting take a list with commas, and every combination is run. Run i,\n" +
			"from 0, has the seed S + i, so 'queens solve --seed' repeats it. csv has a line for\n" +
			"each run, and summary one for each combination. A genetic move is a generation.",
	}
	job := &runsJob{sizes: []int{0}}
	locals := slices.DeleteFunc(search.Algorithms(), search.Algorithm.Exhaustive)
	const sizeUsage = "the board has `N` by N squares, up to 64 (default 8, or the size of the board read)"
	funcFlag(cmd, "size", sizeUsage, job.setSizes)
	job.from = fileFlag(cmd, "from", fromUsage)
	job.algorithm = choiceFlag(cmd, "algorithm", locals, "run `A`")
	job.count = numberFlag(cmd, "runs", 1, mostRuns, "make `K` runs (default 1,000)")
	job.format = choiceFlag(cmd, "format", []string{"text", "csv", "summary"}, "write in the format `F` (default text)")
	job.tuning = tuningFlags(cmd, "give the first run the seed `S` (default 1)")

	cmd.RunE = func(*cobra.Command, []string) error {
		if *job.algorithm == "" {
			return errors.New("runs needs --algorithm; " + seeHelp(cmd))
		}
		tasks, err := job.tasks(cmd.Context(), con)
		if err != nil {
			return err
		}
		return job.write(cmd.Context(), con.stdout, tasks)
	}
	return cmd
}

func (job *runsJob) setSizes(list string) error {
	job.sizes = nil
	for given := range strings.SplitSeq(list, ",") {
		size, err := parseNumber(given, 1, engine.MaxSize)
		if err != nil {
			return err
		}
		job.sizes = append(job.sizes, size)
	}
	return nil
}

// tasks returns every combination, with the size varying slowest.
func (job *runsJob) tasks(ctx context.Context, con *console) (tasks []search.Task, err error) {
	if len(job.sizes) > 1 && (*job.from != "" || *job.tuning.start != "") {
		return nil, errors.New("a board has one size, so --from and --start take no list for -n")
	}
	for _, size := range job.sizes {
		task, err := job.tuning.untuned(ctx, con, *job.algorithm, position{&size, job.from})
		if err != nil {
			return nil, err
		}
		if !job.tuning.hasSeed() {
			task.Setup.Seed = measure.FirstSeed
		}
		if err := task.Refusal(); err != nil {
			return nil, errors.New(narrate.Refusal(english, err))
		}
		tasks = append(tasks, job.tuning.combinations(task)...)
	}
	if len(tasks) > 1 && *job.format == "csv" {
		return nil, errors.New("--format csv takes no lists; --format summary has a line for each combination")
	}
	return tasks, nil
}

func (job *runsJob) write(ctx context.Context, out io.Writer, tasks []search.Task) error {
	count, workers := cmp.Or(*job.count, usualRuns), runtime.GOMAXPROCS(0)
	if *job.format == "csv" {
		return export.WriteRuns(ctx, out, tasks[0], count, workers)
	}
	before, between, describe := "", "\n", describeRuns
	if *job.format == "summary" {
		before, between = strings.Join(export.SummaryHeader(), ",")+"\n", ""
		describe = func(s *measure.Summary) string { return strings.Join(export.SummaryRecord(s), ",") + "\n" }
	}
	for _, task := range tasks {
		summary := measure.Summary{Task: task}
		if err := summary.Fill(ctx, int64(count), workers, func() {}); err != nil {
			return err
		}
		if _, err := io.WriteString(out, before+describe(&summary)); err != nil {
			return err
		}
		before = between
	}
	return nil
}

func describeRuns(summary *measure.Summary) string {
	var out strings.Builder
	task := &summary.Task
	a, runs := task.Algorithm, summary.Runs()
	fmt.Fprintf(&out, "%s -n %d --seed %d --runs %d", a, task.Problem.Size, task.Setup.Seed, runs)
	for _, setting := range a.Settings() {
		fmt.Fprintf(&out, " --%s %g", setting, task.Value(setting))
	}
	unit := "moves"
	if a.Shows(search.ShowsPopulation) {
		unit = "generations"
	}
	outcomes := func(label string, moves measure.Tally) {
		fmt.Fprintf(&out, "\n%s: %s (%s)", label, text.Number(moves.Runs), text.Share(moves.Runs, runs))
		if moves.Runs > 0 {
			fmt.Fprintf(&out, "; %s: mean %.2f, median %s", unit, moves.Mean(), text.Number(moves.Quantile(0.5)))
		}
	}
	outcomes("Solved", summary.Solved)
	outcomes("Gave up", summary.Failed)
	switch climbs := runs + summary.Restarts; {
	case summary.Restarts > 0 && task.Setup.Start.Len() > 0: // only the first climbs begin there
		share := text.Share(summary.SolvedAtOnce, runs)
		fmt.Fprintf(&out, "\nSolved from the start given, without a restart: %s", share)
	case summary.Restarts > 0:
		share := text.Share(summary.Solved.Runs, climbs)
		fmt.Fprintf(&out, "\nClimbs, restarts included: %s, of which %s solved it", text.Number(climbs), share)
	}
	fmt.Fprintf(&out, "\nBoards evaluated in a run: mean %.1f\n", summary.MeanBoards())
	return out.String()
}
