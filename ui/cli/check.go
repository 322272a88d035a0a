package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"queens/engine/judge"
	"queens/engine/notation"
	"queens/ui/internal/words/narrate"
)

// missingShown is enough for all the solutions of the 8×8 board.
const missingShown = 100

// checkFlags are what check is asked for, beside how to read.
type checkFlags struct {
	inputFlags
	explains, isAnyEnough bool
}

func checkCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE] [-n N] [--base 0|1] [--queen MARK] [--any] [--explain | --trace]",
		Short: "Judge boards: solutions, clashes, repeats and what is missing.",
		Long: "FILE may hold lists such as 2 4 1 3, grids, pairs, squares, FEN, JSON or CSV.\n" +
			"Without FILE, or with -, it reads standard input.\n\n" +
			"The exit status is 1 if any board is not a solution, or with --any if the last is not.\n" +
			"Repeated and missing solutions leave it 0. To demand each solution once, compare\n" +
			"the sorted output of 'convert --format list' with that of 'solve'.\n\n" +
			"With --trace, FILE holds the steps of a search, in lines such as \"place 0 1\",\n" +
			"\"remove 0 1\" and \"solution\". The status is 1 unless it is sound and complete,\n" +
			"or with --any sound up to its first solution.\n" +
			"The search must backtrack from an empty board: no given queens, no blocked squares.",
		Args: atMost(1),
	}
	flags, declare := &checkFlags{inputFlags: declareInputFlags(cmd)}, cmd.Flags().BoolVar
	declare(&flags.isAnyEnough, "any", false, "one solution is enough, as from a local search")
	declare(&flags.explains, "explain", false, "also name the likely bugs of the program that printed the boards")
	isTrace := cmd.Flags().Bool("trace", false, "find the first wrong step of a search of an empty board")

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *isTrace { // its verdict always explains
			return checkTrace(cmd.Context(), con, fileArgument(args), flags)
		}
		return checkBoards(cmd.Context(), con, fileArgument(args), flags)
	}
	return cmd
}

func checkBoards(ctx context.Context, con *console, name string, flags *checkFlags) error {
	// The buffer keeps a write error for Flush. The judging goes on, so that
	// the exit status is right even behind a closed pipe.
	out, boards := bufio.NewWriterSize(con.stdout, bufferSize), judge.NewAudit()
	if err := flags.readWith(con, name, printVerdicts(ctx, boards, out)); err != nil {
		return explainRefusal(con, boards, err, flags.explains)
	}
	summary, err := flags.sumUp(ctx, boards)
	if err != nil {
		return err
	}
	if summary.Boards > 1 {
		printSummary(out, summary)
	}
	switch {
	case summary.ShowsProgress() && (flags.explains || flags.isAnyEnough):
		summary.Compared = false // that has been said
		fmt.Fprintln(out, narrate.Progress(english, summary, boards.Last()))
	case summary.Boards > 1 && flags.isAnyEnough:
		fmt.Fprintln(out, narrate.LastBoard(english, boards.Last()))
	}
	isRight := flags.accepts(summary, boards.Last())
	var causes []judge.Cause
	if flags.explains || isRight && !flags.isAnyEnough { // those of wrong boards can take seconds
		causes = boards.Causes(summary)
	}
	if flags.explains {
		printCauses(out, causes)
	}
	err = out.Flush()
	next := flags.nextStep(summary, isRight, len(causes) > 0)
	for _, note := range []string{narrate.WrongTotal(english, summary), next} {
		if note != "" {
			con.note(note)
		}
	}
	return answer(isRight, err)
}

func (f *checkFlags) sumUp(ctx context.Context, boards *judge.Audit) (judge.Summary, error) {
	if tally := boards.Tally(); f.isAnyEnough || f.explains && tally.SeeksOne() {
		return tally, nil
	}
	return boards.Summary(ctx)
}

func (f *checkFlags) accepts(summary judge.Summary, last judge.Verdict) bool {
	if f.isAnyEnough {
		return last.IsSolution()
	}
	return summary.Solutions+summary.Repeats == summary.Boards
}

// nextStep names the flag that would tell more, if one would.
func (f *checkFlags) nextStep(summary judge.Summary, isRight, hasCause bool) string {
	const why = "The status is 1 because not every board is a solution, but these look like "
	isWrongList := !isRight && summary.Boards > 1 && !summary.ShowsProgress()
	switch {
	case summary.IsLocalSearch && !f.isAnyEnough:
		return why + "a local search's, which seeks just one. Give --any to judge only the last, with none missing."
	case summary.IsDrawnSearch && !isRight:
		return why + "the steps of a search. Print only the solutions to have those judged."
	case !f.explains && (isWrongList || hasCause):
		return "Give --explain to have these boards searched for signs of a bug."
	case isWrongList && !hasCause:
		return "These boards point to no known bug. The program's steps may show more: see check --help, on --trace."
	}
	return ""
}

// answer returns the error of writing the verdict, or else what sets the exit status.
func answer(isRight bool, err error) error {
	if !isRight && (err == nil || isClosedPipe(err)) {
		return errAnswerIsNo
	}
	return err
}

// explainRefusal adds to the reader's error what it shows of the program.
func explainRefusal(con *console, boards *judge.Audit, err error, explains bool) error {
	if cause, ok := boards.CauseOfRefusal(); ok {
		if !explains {
			return fmt.Errorf("%w; --explain names a likely bug", inWords(err))
		}
		shows, advice := narrate.Cause(english, &cause)
		fmt.Fprintf(con.stdout, "Cause %s: %s %s\n", cause.Bug, shows, advice)
	}
	if judge.IsNothingFound(err) {
		const advice = `if the program finds nothing, have it print "place ROW COL", "remove ROW COL" and "solution"`
		return fmt.Errorf("%w; %s for check --trace", inWords(err), advice)
	}
	return err
}

func printVerdicts(ctx context.Context, boards *judge.Audit, out *bufio.Writer) boardReader {
	number := 0
	solutionText := narrate.Verdict(english, judge.Verdict{Kind: judge.Solution}) // phrased once for a million boards
	return func(input io.Reader, opts notation.Options) ([]notation.Choice, error) {
		report, err := boards.Read(ctx, input, opts, func(entry notation.Entry, verdict judge.Verdict) error {
			if number++; verdict.Kind == judge.Solution {
				printVerdict(out, number, entry.Line, solutionText)
			} else {
				printVerdict(out, number, entry.Line, narrate.Verdict(english, verdict))
			}
			return nil
		})
		return report.Choices, err
	}
}

func printVerdict(out *bufio.Writer, number, line int, verdict string) {
	text := strconv.AppendInt(append(out.AvailableBuffer(), "Board "...), int64(number), 10)
	text = strconv.AppendInt(append(text, " (line "...), int64(line), 10)
	_, _ = out.Write(append(append(append(text, "): "...), verdict...), '\n'))
}

func printCauses(out io.Writer, causes []judge.Cause) {
	for _, cause := range causes {
		shows, advice := narrate.Cause(english, &cause)
		fmt.Fprintf(out, "Cause %s: %s %s %s\n", cause.Bug, shows, advice, narrate.Evidence(english, &cause))
	}
}

func printSummary(out io.Writer, summary judge.Summary) {
	fmt.Fprintln(out, narrate.Summary(english, summary))
	shown := summary.FirstMissing[:min(len(summary.FirstMissing), missingShown)]
	list := notation.NewWriter(out, notation.List)
	for _, solution := range shown {
		fmt.Fprint(out, "Missing: ")
		_ = list.WritePlacement(solution) // a list holds any placement
	}
	if more := summary.Missing - len(shown); more > 0 {
		fmt.Fprintf(out, "... and %d more.\n", more)
	}
}
