package cli

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"strconv"

	"queens/engine/audit"
	"queens/engine/notation"
)

var checkCommand = command{
	name:      "check",
	arguments: "[FILE] [-n N] [--base 0|1]",
	summary:   "Judge boards: solutions, clashes, repeats and what is missing.",
	details: "The format of FILE is detected. Without FILE, or with -, it reads standard input.\n" +
		"The exit status is 1 if any board is not a solution.",
	takesFile: true,
	define:    defineCheck,
}

// missingShown is enough for all the solutions of the 8×8 board.
const missingShown = 100

func defineCheck(flags *flag.FlagSet) action {
	input := declareInputFlags(flags)

	return func(ctx context.Context, con *console) error {
		// The buffer keeps a write error for Flush. The judging goes on, so that
		// the exit status is right even behind a closed pipe.
		out := bufio.NewWriterSize(con.stdout, bufferSize)
		boards, number := audit.New(), 0
		solutionText := english.Verdict(audit.Verdict{Kind: audit.Solution}) // phrased once for a million boards
		err := input.read(ctx, con, func(entry notation.Entry) error {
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
		if err = out.Flush(); (err == nil || isClosedPipe(err)) && summary.Clashes+summary.Incomplete > 0 {
			return errAnswerIsNo
		}
		return err
	}
}

func printVerdict(out *bufio.Writer, number, line int, verdict string) {
	text := strconv.AppendInt(append(out.AvailableBuffer(), "Board "...), int64(number), 10)
	text = strconv.AppendInt(append(text, " (line "...), int64(line), 10)
	_, _ = out.Write(append(append(append(text, "): "...), verdict...), '\n'))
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
