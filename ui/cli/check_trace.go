package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/trace"
)

// checkTrace judges the steps in the named file, or on standard input for "" and "-".
func checkTrace(ctx context.Context, con *console, name string, flags inputFlags) error {
	if *flags.size > engine.MaxSize {
		return &notation.Error{Cause: notation.CauseTooLarge, Want: engine.MaxSize}
	}
	input := con.stdin
	if name != "" && name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		input = file
	} else if isTerminal(input) {
		con.note("reading steps from the terminal, until Ctrl-D (Ctrl-Z on Windows)")
	}
	base := map[string]notation.Base{"0": notation.BaseZero, "1": notation.BaseOne}[*flags.base]
	judged, err := trace.Read(ctx, input, trace.Options{Size: *flags.size, Base: base})
	if err != nil {
		return err
	}
	err = printTraceVerdict(con.stdout, judged)
	for _, note := range english.TraceNotes(judged, *flags.size != 0) {
		con.note(note)
	}
	if (err == nil || isClosedPipe(err)) && !judged.IsSound() {
		return errAnswerIsNo
	}
	return err
}

func printTraceVerdict(out io.Writer, judged *trace.Trace) error {
	verdict := english.TraceVerdict(judged)
	if fault := judged.Fault; fault != nil {
		wrong, advice := english.Fault(fault)
		verdict = fmt.Sprintf("Line %d: %s: %s\n%s", fault.Line, fault.Printed, wrong, advice)
	} else if judged.IsCut {
		verdict = fmt.Sprintf("Line %d: %s", judged.LastLine, verdict)
	}
	_, err := fmt.Fprintln(out, verdict)
	return err
}
