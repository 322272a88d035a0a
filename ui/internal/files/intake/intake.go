// Package intake reads what the user opens, pastes or drops, and has it judged:
// boards, or the steps of a search.
package intake

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/judge"
	"queens/engine/notation"
)

// MaxListed is the most boards of an input that are kept ready to be shown.
const MaxListed = 20_000

// traceHead is how many bytes may come before the first step of a trace.
const traceHead = 64 << 10

// A Record is one board of an input.
type Record struct {
	// Number counts from 1.
	Number  int
	Entry   notation.Entry
	Verdict judge.Verdict
	// IsOnTheWay says that it is only a step of a search that draws them.
	IsOnTheWay bool
}

// Board returns the board.
func (r *Record) Board() engine.Board {
	board, _ := r.Entry.Board() // larger boards were refused
	return board
}

// IsProblem reports whether the board is wrong or repeated.
func (r *Record) IsProblem() bool {
	return r.Verdict.Kind != judge.Solution && r.Verdict.Kind != judge.Empty && !r.IsOnTheWay
}

// An Input is all that was read. It never changes.
type Input struct {
	// Each holds the first MaxListed records of its kind.
	Boards, Problems []Record
	// Count is the number of all the boards, an empty one at the start or end included.
	Count   int
	Summary judge.Summary
	// Last is the verdict on the last board.
	Last judge.Verdict
	// MissingNumbers are those of Summary.FirstMissing among all the solutions.
	MissingNumbers []int
	Causes         []judge.Cause
	Report         notation.Report

	// Trace is set, and nothing else is, if the input is the steps of a search.
	Trace *judge.Trace

	// The text is the most compact form of all the boards, and is read again by Each.
	data []byte
	opts notation.Options
}

// Read reads and judges an input. If that takes a while, it tells of its progress, on another goroutine.
func Read(ctx context.Context, source *Source, opts notation.Options, tell func(Progress)) (*Input, error) {
	done := &meter{}
	defer done.reportPeriodically(tell)()
	stream, err := source.open(ctx)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	text := bufio.NewReaderSize(io.TeeReader(stream, done), traceHead)
	head, err := text.Peek(traceHead)
	if errors.Is(err, io.EOF) { // a terminal would wait for a second end of input
		text = bufio.NewReader(bytes.NewReader(head))
	} else if err != nil {
		return nil, err
	}
	if judge.BeginsTrace(head) { // its text is never held, as it is several times the size of its steps
		steps, err := judge.ReadTrace(ctx, text, judge.TraceOptions{
			Size: opts.Size, Base: opts.Base, MaxBytes: notation.MaxInputBytes, Record: true,
		})
		return &Input{Trace: steps}, err
	}
	// One byte over the limit lets the reader refuse the input by name.
	data, err := io.ReadAll(io.LimitReader(text, notation.MaxInputBytes+1))
	if err != nil {
		return nil, err
	}
	if source.isPipe {
		*source = *FromBytes(data)
	}
	input := &Input{data: data, opts: opts}
	return input, input.judgeBoards(ctx, done)
}

func (in *Input) judgeBoards(ctx context.Context, done *meter) (err error) {
	audit := judge.NewAudit()
	in.Report, err = in.read(ctx, audit, func(record Record) error {
		done.boards.Add(1)
		in.Count++
		if len(in.Boards) < MaxListed {
			in.Boards = append(in.Boards, record)
		}
		if record.IsProblem() && len(in.Problems) < MaxListed {
			in.Problems = append(in.Problems, record)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if in.Count == 0 { // right for some sizes, but there is nothing to show
		return &notation.Error{Cause: notation.CauseNoBoard}
	}
	if in.Summary, err = audit.Summary(ctx); err != nil {
		return err
	}
	in.Last = audit.Last()
	in.excuseTheWay()
	in.Causes = audit.Causes(in.Summary)
	in.MissingNumbers, err = numbersOf(ctx, in.Summary.FirstMissing)
	return err
}

// excuseTheWay takes the steps off the problems, if the input is a drawn search.
func (in *Input) excuseTheWay() {
	for i := range in.Boards {
		in.excuse(&in.Boards[i])
	}
	in.Problems = slices.DeleteFunc(in.Problems, func(record Record) bool {
		in.excuse(&record)
		return !record.IsProblem()
	})
}

// excuse does nothing unless the input is known to be a drawn search.
func (in *Input) excuse(record *Record) {
	if !in.Summary.IsDrawnSearch {
		return
	}
	if record.Verdict.IsSolution() { // showing it again is no mistake
		record.Verdict = judge.Verdict{Kind: judge.Solution, Size: record.Verdict.Size}
	} else {
		record.IsOnTheWay = true
	}
}

func numbersOf(ctx context.Context, solutions []engine.Placement) (numbers []int, err error) {
	if len(solutions) == 0 {
		return nil, nil
	}
	all, err := count.NewList(ctx, len(solutions[0]))
	if err != nil {
		return nil, err
	}
	for _, solution := range solutions {
		numbers = append(numbers, all.Number(solution))
	}
	return numbers, nil
}

// Each visits every record, listed or not.
func (in *Input) Each(ctx context.Context, visit func(Record) error) error {
	_, err := in.read(ctx, judge.NewAudit(), visit)
	return err
}

func (in *Input) read(ctx context.Context, audit *judge.Audit, visit func(Record) error) (notation.Report, error) {
	number := 0
	return audit.Read(ctx, bytes.NewReader(in.data), in.opts, func(entry notation.Entry, verdict judge.Verdict) error {
		if size := entry.Size(); size > engine.MaxSize {
			return &notation.Error{Line: entry.Line, Cause: notation.CauseTooLarge, Got: size, Want: engine.MaxSize}
		}
		number++
		record := Record{Number: number, Entry: entry, Verdict: verdict}
		in.excuse(&record)
		return visit(record)
	})
}
