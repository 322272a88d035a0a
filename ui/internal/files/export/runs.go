package export

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"queens/engine/measure"
	"queens/engine/search"
)

// WriteRuns repeats a local search, and writes its runs as CSV, one to a line.
func WriteRuns(ctx context.Context, w io.Writer, task search.Task, count, workers int) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "seed,solved,moves,restarts,pairs")
	return measure.Repeat(ctx, task, count, workers, func(runs []measure.Run) error {
		for _, run := range runs {
			pairs := ""
			if run.HadBoard() {
				pairs = strconv.Itoa(run.Pairs)
			}
			fmt.Fprintf(out, "%d,%t,%d,%d,%s\n", run.Seed, run.Solved, run.Moves, run.Restarts, pairs)
		}
		return out.Flush()
	})
}

// SummaryHeader names the fields of a SummaryRecord.
func SummaryHeader() []string {
	return strings.Fields("algorithm n settings runs solved moves_solved moves_unsolved restarts boards")
}

// SummaryRecord is one line of the table of runs. No field holds a comma or a tab.
func SummaryRecord(s *measure.Summary) []string {
	var settings []string
	for _, setting := range s.Task.Algorithm.Settings() {
		settings = append(settings, string(setting)+"="+strconv.FormatFloat(s.Task.Value(setting), 'f', -1, 64))
	}
	return []string{
		string(s.Task.Algorithm), strconv.Itoa(s.Task.Problem.Size), strings.Join(settings, " "),
		strconv.FormatInt(s.Runs(), 10), strconv.FormatInt(s.Solved.Runs, 10),
		rounded(s.Solved.Mean(), 2), rounded(s.Failed.Mean(), 2),
		rounded(s.MeanRestarts(), 2), rounded(s.MeanBoards(), 1),
	}
}

// rounded writes a mean without zeros at its end, and that of no runs as nothing.
func rounded(mean float64, decimals int) string {
	if math.IsNaN(mean) {
		return ""
	}
	digits := strconv.FormatFloat(mean, 'f', decimals, 64)
	return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
}
