// Package intake reads what the user opens, pastes or drops, and has it judged:
// boards, or the steps of a search.
package intake

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"

	"queens/engine"
	"queens/engine/audit"
	"queens/engine/catalog"
	"queens/engine/notation"
	"queens/engine/trace"
)

// MaxListed is the most boards of an input that are kept ready to be shown.
const MaxListed = 20_000

// traceHead is how many bytes may come before the first step of a trace.
const traceHead = 64 << 10

// A Source fetches the bytes of an input, in the background.
type Source func() ([]byte, error)

// FromBytes returns a source for an input that is in memory.
func FromBytes(data []byte) Source { return func() ([]byte, error) { return data, nil } }

// FromFile returns a source for a file. It refuses a pipe or a device, which
// might never let go.
func FromFile(path string) Source {
	return func() ([]byte, error) {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrInvalid}
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return ReadAll(file)
	}
}

// ReadAll reads to the end, or to one byte over the limit, which lets Read refuse the input by name.
func ReadAll(r io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, notation.MaxInputBytes+1))
}

// A Record is one board of an input.
type Record struct {
	// Number counts from 1.
	Number  int
	Entry   notation.Entry
	Verdict audit.Verdict
}

// Board returns the board.
func (r *Record) Board() engine.Board {
	board, _ := r.Entry.Board() // larger boards were refused
	return board
}

// IsProblem reports whether the board is wrong or repeated.
func (r *Record) IsProblem() bool { return r.Verdict.Kind != audit.Solution }

// An Input is all that was read. It never changes.
type Input struct {
	// Each holds the first MaxListed records of its kind.
	Boards, Problems []Record
	Summary          audit.Summary
	// MissingNumbers are those of Summary.FirstMissing among all the solutions.
	MissingNumbers []int
	Causes         []audit.Cause
	Report         notation.Report

	// Trace is set, and nothing else is, if the input is the steps of a search.
	Trace *trace.Trace

	// The text is the most compact form of all the boards, and is read again by Each.
	data []byte
	opts notation.Options
}

// Read reads and judges an input. It tells progress of every MaxListed boards.
func Read(ctx context.Context, source Source, opts notation.Options, progress func(boards int)) (*Input, error) {
	data, err := source()
	if err != nil {
		return nil, err
	}
	if trace.Begins(data[:min(len(data), traceHead)]) {
		steps, err := trace.Read(ctx, bytes.NewReader(data), trace.Options{Size: opts.Size, Base: opts.Base, MaxBytes: notation.MaxInputBytes, Record: true})
		return &Input{Trace: steps}, err
	}
	input, judge := &Input{data: data, opts: opts}, audit.New()
	input.Report, err = input.read(ctx, judge, func(record Record) error {
		if record.Number%MaxListed == 0 {
			progress(record.Number)
		}
		if len(input.Boards) < MaxListed {
			input.Boards = append(input.Boards, record)
		}
		if record.IsProblem() && len(input.Problems) < MaxListed {
			input.Problems = append(input.Problems, record)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if input.Summary, err = judge.Summary(ctx); err != nil {
		return nil, err
	}
	input.Causes = judge.Causes(input.Summary)
	input.MissingNumbers, err = numbersOf(ctx, input.Summary.FirstMissing)
	return input, err
}

func numbersOf(ctx context.Context, solutions []engine.Placement) (numbers []int, err error) {
	if len(solutions) == 0 {
		return nil, nil
	}
	all, err := catalog.NewList(ctx, len(solutions[0]))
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
	_, err := in.read(ctx, audit.New(), visit)
	return err
}

func (in *Input) read(ctx context.Context, judge *audit.Audit, visit func(Record) error) (notation.Report, error) {
	number := 0
	return notation.ReadAndReport(ctx, bytes.NewReader(in.data), in.opts, func(entry notation.Entry) error {
		if entry.Size() > engine.MaxSize {
			return &notation.Error{Line: entry.Line, Cause: notation.CauseTooLarge, Got: entry.Size(), Want: engine.MaxSize}
		}
		number++
		return visit(Record{number, entry, judge.Add(entry)})
	})
}
