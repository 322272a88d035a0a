package session

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"queens/engine"
	"queens/engine/audit"
	"queens/engine/game"
	"queens/engine/notation"
	"queens/engine/playback"
)

// reportEvery is the number of boards between two reports of progress.
const reportEvery = 20_000

// files is the reading and writing in progress.
type files struct {
	reading, writing job
	// Boards read, and the share written.
	read    int
	written float64
}

// imported is an input of several boards.
type imported struct {
	// Each holds at most the first playback.MaxKept boards of its kind.
	boards, problems []record
	summary          audit.Summary
}

// A record is a board of the input, or a solution missing from it.
type record struct {
	// number counts boards from 1, and missing solutions from -1 down.
	number  int
	entry   notation.Entry
	verdict audit.Verdict
	missing engine.Placement
}

func (r *record) item() Item {
	if r.missing != nil {
		return Item{Board: r.missing.Board(), Number: -r.number, Missing: true}
	}
	board, _ := r.entry.Board() // larger boards were refused
	return Item{Board: board, Number: r.number, Wrong: !r.verdict.IsSolution(), RepeatOf: r.verdict.RepeatOf}
}

func (sh *shelf) records() []record {
	if sh.filtered {
		return sh.imported.problems
	}
	return sh.imported.boards
}

// A Source opens an input. It may be called again, after a question.
type Source func() (io.ReadCloser, error)

// FromText returns a source for text that is in memory.
func FromText(text string) Source {
	return func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
}

// FromFile returns a source for a file. It refuses a pipe or a device, which
// could not be read twice and might never let go.
func FromFile(path string) Source {
	return func() (io.ReadCloser, error) {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrInvalid}
		}
		return os.Open(path)
	}
}

// Import reads boards. One becomes the player's board, as an undoable move, and
// several fill the list. After an error nothing has changed.
func (s *Session) Import(source Source, opts notation.Options) {
	opts.PreferredSize, s.files.read = s.Size(), 0
	s.start(&s.files.reading, func(ctx context.Context, deliver deliver) {
		input, choices, err := readAll(ctx, source, opts, func(boards int) { deliver(func() { s.files.read = boards }) })
		deliver(func() {
			if refusal, ok := errors.AsType[*notation.Error](err); ok && refusal.Cause == notation.CauseWhichBase {
				s.config.AskBase(func(base notation.Base) {
					opts.Base = base
					s.Import(source, opts)
				})
			} else if err != nil {
				s.Complain(s.Words().Get("import.failed", s.Words().Error(err)))
			} else {
				s.accept(input, choices)
			}
		})
	})
}

func readAll(ctx context.Context, source Source, opts notation.Options, progress func(boards int)) (*imported, []notation.Choice, error) {
	reader, err := source()
	if err != nil {
		return nil, nil, err
	}
	defer reader.Close()
	input, judge, number := &imported{}, audit.New(), 0
	choices, err := notation.Read(ctx, reader, opts, func(entry notation.Entry) error {
		if entry.Size() > engine.MaxSize {
			return &notation.Error{Line: entry.Line, Cause: notation.CauseTooLarge, Got: entry.Size(), Want: engine.MaxSize}
		}
		if number++; number%reportEvery == 0 {
			progress(number)
		}
		r := record{number: number, entry: entry, verdict: judge.Add(entry)}
		if len(input.boards) < playback.MaxKept {
			input.boards = append(input.boards, r)
		}
		if r.verdict.Kind != audit.Solution && len(input.problems) < playback.MaxKept {
			input.problems = append(input.problems, r)
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	input.summary, err = judge.Summary(ctx)
	for i, solution := range input.summary.FirstMissing {
		input.problems = append(input.problems, record{number: -1 - i, missing: solution})
	}
	return input, choices, err
}

func (s *Session) accept(input *imported, choices []notation.Choice) {
	words, first := s.Words(), input.boards[0]
	message := ""
	if len(input.boards) == 1 {
		s.push(game.Position{Board: first.item().Board})
		message = words.Verdict(first.verdict)
	} else {
		s.unload()
		s.resetShelf(s.clues())
		s.shelf.imported, s.shelf.filtered = input, false
		s.RevealList()
		s.Select(0)
		message = words.Summary(input.summary)
	}
	for _, choice := range choices {
		message = words.Sentences(message, words.Choice(choice))
	}
	// One board's own status says more than its verdict does.
	if len(input.boards) > 1 || len(choices) > 0 {
		s.announce(Notice{Text: message})
	}
}
