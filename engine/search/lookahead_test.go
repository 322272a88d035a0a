package search

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
)

var lookAheads = []Algorithm{"forward-checking", "mrv", "arc-consistency"}

func placedByLookAheads(t *testing.T, n int) string {
	line := fmt.Sprint(n)
	for _, a := range lookAheads {
		s := start(t, a, engine.Board{Size: n})
		s.Advance(Until{})
		line += fmt.Sprint(" ", s.Counters().Placed)
	}
	return line
}

// POSTECH's CSED342 gives 1,361 and 769 calls for MRV and AC-3: the placements, and the first call.
func TestLookingAheadPlacesThePublishedQueens(t *testing.T) {
	if got := placedByLookAheads(t, 8); got != "8 1724 1360 768" {
		t.Errorf("N and the queens placed are %s", got)
	}
	for i, want := range referenceLines(t, "look-ahead.txt") {
		if got := placedByLookAheads(t, 4+i); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// A square may leave a domain only if no solution with the queens standing uses it.
func TestDomainsHoldTheTruth(t *testing.T) {
	enginetest.SetCases(t, 30)
	enginetest.CheckSizes(t, 1, 6, func(t *rapid.T, board engine.Board) {
		for _, a := range lookAheads {
			s := start(t, a, board)
			for step := int64(1); s.Advance(Until{Steps: step}) != OpEnd; step++ {
				for beat := range s.Beats().Len() {
					if fault := faultInDomains(new(s.FrameAt(beat))); fault != "" {
						t.Fatalf("%s, step %d, beat %d: %s", a, step, beat, fault)
					}
				}
			}
		}
	})
}

func faultInDomains(f *Frame) string {
	board, domains := f.Queens.Board(), f.State.Domains
	board.Blocked = f.Problem.Blocked
	for _, solution := range enginetest.Completions(board) {
		for row, col := range solution {
			if f.Queens[row] == engine.NoQueen && !domains.Free.Has(engine.Square{Row: row, Col: int(col)}) {
				return "a square of a solution is not free"
			}
		}
	}
	for free := range domains.Free.All() {
		if f.Step.Op != OpPlace && attackers(f.Queens, free.Row, free.Col) > 0 {
			return "an attacked square is free"
		}
		if free.Row == domains.Against && !free.Attacks(f.Step.Square) {
			return "the square removed had support"
		}
	}
	if f.Act == ActSpent && domains.Free[f.State.Line.Index] != 0 {
		return "the row has not run out"
	}
	return ""
}
