package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"queens/engine"
	"queens/engine/judge"
	"queens/engine/notation"
	"queens/ui/internal/words/narrate"
)

// checkTrace judges the steps in the named file, or on standard input for "" and "-".
func checkTrace(ctx context.Context, con *console, name string, flags *checkFlags) error {
	if *flags.size > engine.MaxSize {
		return &notation.Error{Cause: notation.CauseTooLarge, Want: engine.MaxSize}
	}
	input, err := con.open(name, "steps")
	if err != nil {
		return err
	}
	defer input.Close()
	judged, err := judge.ReadTrace(ctx, input, judge.TraceOptions{Size: *flags.size, Base: flags.options().Base})
	if err != nil {
		return err
	}
	if judged.NeedsSize {
		return errors.New(narrate.TraceVerdict(english, judged))
	}
	verdict, isRight := traceVerdict(judged), judged.IsSound()
	notes := narrate.TraceNotes(english, judged, *flags.size != 0)
	switch {
	case !isRight && flags.isAnyEnough && judged.SolvedAt > 0:
		verdict, isRight = firstSolutionVerdict(judged), true
	case judged.StopsAtFirst:
		notes = append(notes, "If one solution is enough, give --any.")
	}
	_, err = fmt.Fprintln(con.stdout, verdict)
	con.note(notes...)
	return answer(isRight, err)
}

func traceVerdict(judged *judge.Trace) string {
	switch fault := judged.WrongStep(); {
	case fault != nil:
		wrong := fmt.Sprintf("Line %d: %s: %s", fault.Line, fault.Printed, narrate.Fault(english, fault))
		return strings.Join(append([]string{wrong}, narrate.Advice(english, judged)...), "\n")
	case judged.StopsAtFirst:
		return fmt.Sprintf("Line %d: solution: %s", judged.SolvedAt, narrate.TraceVerdict(english, judged))
	case judged.IsCut:
		return fmt.Sprintf("Line %d: %s", judged.LastLine, narrate.TraceVerdict(english, judged))
	}
	return narrate.TraceVerdict(english, judged)
}

func firstSolutionVerdict(judged *judge.Trace) string {
	if judged.StopsAtFirst {
		return narrate.TraceVerdict(english, judged)
	}
	verdict := english.Get("trace.solved", strconv.Itoa(judged.SolvedAt))
	if judged.Fault != nil {
		return english.Sentences(verdict, english.Get("trace.laterFault", strconv.Itoa(judged.Fault.Line)))
	}
	return verdict
}
