package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"queens/engine/judge"
	"queens/engine/notation"
	"queens/ui/internal/words/narrate"
)

// missingShown is enough for all the solutions of the 8×8 board. Above a cause, a few examples do.
const (
	missingShown           = 100
	missingShownAboveCause = 3
)

// checkFlags are what check is asked for, beside how to read.
type checkFlags struct {
	inputFlags
	explains, isAnyEnough, needsAll bool
}

func checkCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE] [-n N] [--base 0|1] [--queen MARK] [--any | --all] [--explain | --trace]",
		Short: "Judge boards: solutions, clashes, repeats and what is missing.",
		Long: "FILE may hold lists such as 2 4 1 3, grids, pairs, squares, FEN, JSON or CSV.\n" +
			"Without FILE, or with -, it reads standard input.\n\n" +
			"The exit status is 0 for a whole and right answer: every solution once, one solution,\n" +
			"one of each pattern, or some solutions and their true total. With -n 2 or -n 3, no board\n" +
			"is right. Wrong boards, repeats, missing solutions and a wrong total give 1.\n" +
			"--all accepts only every solution, and --any asks only that the last board is one.\n\n" +
			"With --trace, FILE holds the steps of a search, in lines such as \"place 0 1\",\n" +
			"\"remove 0 1\" and \"solution\". The status is 1 unless it is sound and complete,\n" +
			"or with --any sound up to its first solution.\n" +
			"The search must backtrack from an empty board: no given queens, no blocked squares.",
		Args: atMost(1),
	}
	flags, declare := &checkFlags{inputFlags: declareInputFlags(cmd)}, cmd.Flags().BoolVar
	declare(&flags.isAnyEnough, "any", false, "one solution is enough, as from a local search")
	declare(&flags.needsAll, "all", false, "only every solution, once each, is enough")
	declare(&flags.explains, "explain", false, "also name the likely bugs of the program that printed the boards")
	isTrace := cmd.Flags().Bool("trace", false, "find the first wrong step of a search of an empty board")

	cmd.RunE = func(*cobra.Command, []string) error {
		if flags.isAnyEnough && flags.needsAll {
			return errors.New("give --any or --all, not both")
		}
		if *isTrace { // its verdict always explains
			return checkTrace(cmd.Context(), con, cmd.Flags().Arg(0), flags)
		}
		return checkBoards(cmd.Context(), con, cmd.Flags().Arg(0), flags)
	}
	return cmd
}

func checkBoards(ctx context.Context, con *console, name string, flags *checkFlags) error {
	// The buffer keeps a write error for Flush. The judging goes on, so that
	// the exit status is right even behind a closed pipe.
	out, boards := bufio.NewWriterSize(con.stdout, bufferSize), judge.NewAudit()
	if err := flags.read(con, name, printVerdicts(ctx, boards, out)); err != nil {
		return explainRefusal(con, boards, err, flags.explains)
	}
	summary, err := flags.sumUp(ctx, boards)
	if err != nil {
		return err
	}
	isRight := flags.accepts(summary, boards.Last())
	var causes []judge.Cause
	if flags.explains && !isRight { // those of wrong boards can take seconds
		causes = boards.Causes(summary)
	}
	flags.printSummary(out, summary, boards.Last())
	for _, cause := range causes {
		fmt.Fprintln(out, describeCause(&cause), narrate.Evidence(english, &cause))
	}
	err = out.Flush()
	con.note(narrate.EmptyBoard(english, summary), narrate.WrongTotal(english, summary))
	if !isRight {
		con.note(flags.nextStep(summary, len(causes) > 0))
	}
	if !isRight && boards.Last().IsSolution() {
		con.note("The last board is a solution. If that is enough, as from a local search, --any gives status 0.")
	}
	return answer(isRight, err)
}

func (f *checkFlags) sumUp(ctx context.Context, boards *judge.Audit) (judge.Summary, error) {
	if tally := boards.Tally(); f.isAnyEnough && tally.Boards > 0 {
		return tally, nil
	}
	return boards.Summary(ctx)
}

func (f *checkFlags) accepts(summary judge.Summary, last judge.Verdict) bool {
	switch {
	case f.isAnyEnough:
		return last.IsSolution() || summary.Boards == 0
	case f.needsAll:
		return summary.Answer.IsComplete()
	}
	return summary.Answer.IsRight()
}

// nextStep says why the status is 1 where the verdicts do not, or names the flag that would tell more.
func (f *checkFlags) nextStep(summary judge.Summary, hasCause bool) string {
	hasOnlyWrongTotal := summary.WrongTotal.Number > 0 && summary.Solutions == summary.Boards && summary.Missing == 0
	switch {
	case summary.Answer.IsRight():
		return "The status is 1 because --all asks for every solution."
	case summary.IsDrawnSearch:
		return "The status is 1 because not every board is a solution, but these look like the steps of a search. " +
			"Print only the solutions to have those judged."
	case summary.Boards < 2, summary.IsWalk, hasOnlyWrongTotal, hasCause:
		return ""
	case f.explains:
		return "These boards point to no known bug. The program's steps may show more: see check --help, on --trace."
	}
	return "Give --explain to have these boards searched for signs of a bug."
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
		fmt.Fprintln(con.stdout, describeCause(&cause))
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
	return func(input io.Reader, opts notation.Options) (notation.Report, error) {
		return boards.Read(ctx, input, opts, func(entry notation.Entry, verdict judge.Verdict) error {
			number++
			said := solutionText
			if verdict.Kind != judge.Solution {
				said = narrate.Verdict(english, verdict)
			}
			line := strconv.AppendInt(append(out.AvailableBuffer(), "Board "...), int64(number), 10)
			line = strconv.AppendInt(append(line, " (line "...), int64(entry.Line), 10)
			_, _ = out.Write(append(append(append(line, "): "...), said...), '\n'))
			return nil
		})
	}
}

func describeCause(cause *judge.Cause) string {
	shows, advice := narrate.Cause(english, cause)
	return fmt.Sprintf("Cause %s: %s %s", cause.Bug, shows, advice)
}

func (f *checkFlags) printSummary(out io.Writer, summary judge.Summary, last judge.Verdict) {
	if summary.Boards == 1 { // its verdict says it all
		return
	}
	fmt.Fprintln(out, narrate.Summary(english, summary))
	if f.explains {
		printMissing(out, summary, missingShownAboveCause)
	} else {
		printMissing(out, summary, missingShown)
	}
	if summary.IsDrawnSearch && (f.explains || f.isAnyEnough) {
		fmt.Fprintln(out, narrate.DrawnSearch(english, summary))
	}
	if f.isAnyEnough && summary.Boards > 0 {
		fmt.Fprintln(out, narrate.LastBoard(english, last))
	}
}

func printMissing(out io.Writer, summary judge.Summary, most int) {
	shown := summary.FirstMissing[:min(len(summary.FirstMissing), most)]
	list := notation.NewWriter(out, notation.List)
	for _, solution := range shown {
		fmt.Fprint(out, "Missing: ")
		_ = list.WritePlacement(solution) // a list holds any placement
	}
	if more := summary.Missing - len(shown); more > 0 && len(shown) > 0 {
		fmt.Fprintf(out, "... and %d more.\n", more)
	}
}
