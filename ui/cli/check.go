package cli

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"queens/engine/audit"
	"queens/engine/notation"
)

// missingShown is enough for all the solutions of the 8×8 board.
const missingShown = 100

func checkCommand(con *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE] [-n N] [--base 0|1] [--explain | --trace]",
		Short: "Judge boards: solutions, clashes, repeats and what is missing.",
		Long: "The format of FILE is detected. Without FILE, or with -, it reads standard input.\n" +
			"The exit status is 1 if any board is not a solution.\n\n" +
			"With --trace, FILE holds the steps of a search, in lines such as \"place 0 1\",\n" +
			"\"remove 0 1\" and \"solution\". The status is 1 unless it is sound and complete.\n" +
			"The search must backtrack from an empty board: no given queens, no blocked squares.",
		Args: atMost(1),
	}
	input := declareInputFlags(cmd)
	explain := cmd.Flags().Bool("explain", false, "also name the likely bugs of the program that printed the boards")
	isTrace := cmd.Flags().Bool("trace", false, "find the first wrong step of a search of an empty board")

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		ctx := cmd.Context()
		if *isTrace { // its verdict always explains
			return checkTrace(ctx, con, fileArgument(args), input)
		}
		// The buffer keeps a write error for Flush. The judging goes on, so that
		// the exit status is right even behind a closed pipe.
		out := bufio.NewWriterSize(con.stdout, bufferSize)
		boards, number := audit.New(), 0
		solutionText := english.Verdict(audit.Verdict{Kind: audit.Solution}) // phrased once for a million boards
		err := input.read(ctx, con, fileArgument(args), func(entry notation.Entry) error {
			number++
			if verdict := boards.Add(entry); verdict.Kind == audit.Solution {
				printVerdict(out, number, entry.Line, solutionText)
			} else {
				printVerdict(out, number, entry.Line, english.Verdict(verdict))
			}
			return nil
		})
		if err != nil {
			return err
		}
		summary, err := boards.Summary(ctx)
		if err != nil {
			return err
		}
		if summary.Boards > 1 {
			printSummary(out, summary)
		}
		if *explain {
			printCauses(out, boards.Causes(summary))
		}
		if err = out.Flush(); (err == nil || isClosedPipe(err)) && summary.Clashes+summary.Incomplete > 0 {
			return errAnswerIsNo
		}
		return err
	}
	return cmd
}

func printVerdict(out *bufio.Writer, number, line int, verdict string) {
	text := strconv.AppendInt(append(out.AvailableBuffer(), "Board "...), int64(number), 10)
	text = strconv.AppendInt(append(text, " (line "...), int64(line), 10)
	_, _ = out.Write(append(append(append(text, "): "...), verdict...), '\n'))
}

func printCauses(out io.Writer, causes []audit.Cause) {
	for _, cause := range causes {
		shows, advice := english.Cause(&cause)
		fmt.Fprintf(out, "Cause %s: %s %s %s\n", cause.Bug, shows, advice, english.Evidence(&cause))
	}
}

func printSummary(out io.Writer, summary audit.Summary) {
	fmt.Fprintln(out, english.Summary(summary))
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
