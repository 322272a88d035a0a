package solve_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/notation"
	"queens/engine/solve"
)

// A blockedBoard is an instance of CSPLib problem 080 with its published answer.
type blockedBoard struct {
	name     string
	board    engine.Board
	solvable bool
}

func readBlockedBoards(tb testing.TB) (boards []blockedBoard) {
	tb.Helper()
	read := func(name string) []byte {
		data, err := os.ReadFile(enginetest.Path(tb, "blocked/"+name))
		if err != nil {
			tb.Fatal(err)
		}
		return data
	}
	for _, line := range strings.Split(strings.TrimSpace(string(read("answers.tsv"))), "\n")[1:] {
		name, answer, _ := strings.Cut(line, "\t")
		file := bytes.NewReader(read(name))
		_, err := notation.Read(tb.Context(), file, notation.Options{}, func(e notation.Entry) error {
			board, _ := e.Board()
			boards = append(boards, blockedBoard{name, board, answer == "yes"})
			return nil
		})
		if err != nil {
			tb.Fatalf("%s: %v", name, err)
		}
	}
	if len(boards) != 40 {
		tb.Fatalf("read %d boards, want 40", len(boards))
	}
	return boards
}

func (b *blockedBoard) check(tb testing.TB) {
	tb.Helper()
	p, err := solve.Any(tb.Context(), b.board)
	if !b.solvable {
		if !errors.Is(err, solve.ErrNoSolution) {
			tb.Errorf("%s: got %v, %v; want no solution", b.name, p, err)
		}
		return
	}
	if err := errors.Join(err, flaw(p, b.board.Size)); err != nil {
		tb.Fatalf("%s: %v", b.name, err)
	}
	for row, col := range p {
		if b.board.Blocked[row]>>col&1 != 0 {
			tb.Errorf("%s: the queen of row %d is on a blocked square", b.name, row)
		}
	}
}

func TestPublishedBlockedBoards(t *testing.T) {
	for _, b := range readBlockedBoards(t) {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			b.check(t)
		})
	}
}

// The target is 2 s for the worst board.
func BenchmarkBlockedBoards(b *testing.B) {
	boards := readBlockedBoards(b)
	var worst time.Duration
	for b.Loop() {
		for _, board := range boards {
			start := time.Now()
			board.check(b)
			worst = max(worst, time.Since(start))
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
