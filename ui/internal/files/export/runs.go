package export

import (
	"bufio"
	"fmt"
	"io"

	"queens/engine/measure"
	"queens/engine/search"
)

const runColumns = "seed,solved,moves,restarts,pairs"

func runLine(run measure.Run) string {
	return fmt.Sprintf("%d,%t,%d,%d,%d", run.Seed, run.Solved, run.Moves, run.Restarts, run.Pairs)
}

// WriteRuns writes the runs of a local search as CSV, one to a line, as repeat reports them.
func WriteRuns(w io.Writer, repeat func(report func([]measure.Run) error) error) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, runColumns)
	return repeat(func(runs []measure.Run) error {
		for _, run := range runs {
			fmt.Fprintln(out, runLine(run))
		}
		return out.Flush()
	})
}

// WriteRunsOfEach is WriteRuns for several searches, with their names and the boards that they evaluated.
func WriteRunsOfEach(w io.Writer, searches []search.Algorithm, runs [][]measure.Run) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "algorithm,%s,boards\n", runColumns)
	for i, a := range searches {
		for _, run := range runs[i] {
			fmt.Fprintf(out, "%s,%s,%d\n", a, runLine(run), run.Boards)
		}
	}
	return out.Flush()
}
