package game

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"testing"

	"queens/engine"
	"queens/engine/puzzle"
)

func randomMove(random *rand.Rand, p Position) (Position, error) {
	pick := func() engine.Square { return engine.Square{Row: random.IntN(p.Size), Col: random.IntN(p.Size)} }
	switch random.IntN(20) {
	case 0:
		return Empty(1 + random.IntN(engine.MaxSize)), nil
	case 1:
		return NewPuzzle(puzzle.Nauck(), Puzzle{Level: Nauck}), nil
	case 2:
		return p.Cleared(), nil
	case 3:
		return p.Adopt(p.Transformed(engine.Symmetry(random.IntN(2)))), nil
	case 4, 5, 6:
		return p.ToggleBlock(pick())
	case 7, 8, 9:
		return p.ToggleMark(pick())
	case 10, 11, 12:
		return p.MoveQueen(pick(), pick())
	}
	return p.ToggleQueen(pick())
}

func TestHistoryBehavesLikeAListOfPositions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	h, want, at := NewHistory(), []Position{Empty(8)}, 0
	for round := range 3000 {
		copied, copiedText := h, mustMarshal(t, h, round)
		switch random.IntN(5) {
		case 0:
			h.Undo()
			at = max(at-1, 0)
		case 1:
			h.Redo()
			at = min(at+1, len(want)-1)
		default:
			if next, err := randomMove(random, h.Position()); err == nil && next != want[at] {
				h.Push(next)
				want, at = append(want[:at+1], next), at+1
			}
		}
		if h.Position() != want[at] || h.CanUndo() != (at > 0) || h.CanRedo() != (at < len(want)-1) {
			t.Fatalf("round %d: the history is not at position %d of %d", round, at, len(want))
		}
		if mustMarshal(t, copied, round) != copiedText {
			t.Fatalf("round %d changed a copy of the history", round)
		}
	}

	var read History
	if err := json.Unmarshal([]byte(mustMarshal(t, h, 0)), &read); err != nil {
		t.Fatal(err)
	}
	for ; at >= 0; at-- {
		if read.Position() != want[at] {
			t.Fatalf("position %d differs after saving", at)
		}
		read.Undo()
	}
}

// mustMarshal skips most late rounds, when the history is long.
func mustMarshal(t *testing.T, h History, round int) string {
	if round > 200 && round%100 != 0 {
		return ""
	}
	data, err := json.Marshal(h)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRefusedMoves(t *testing.T) {
	queen, blocked, free := engine.Square{Row: 3, Col: 3}, engine.Square{Row: 0, Col: 1}, engine.Square{}
	clues := puzzle.Nauck()
	clues.Blocked.Set(blocked, true)
	p := NewPuzzle(clues, Puzzle{Level: puzzle.Easy})
	refusal := func(_ Position, err error) error { return err }
	for name, c := range map[string]struct{ got, want error }{
		"lift a clue":      {refusal(p.ToggleQueen(queen)), ErrLocked},
		"drag a clue":      {refusal(p.MoveQueen(queen, free)), ErrLocked},
		"place on a block": {refusal(p.ToggleQueen(blocked)), ErrBlocked},
		"free a block":     {refusal(p.ToggleBlock(blocked)), ErrLocked},
		"mark a queen":     {refusal(p.ToggleMark(queen)), ErrOccupied},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s: %v, want %v", name, c.got, c.want)
		}
	}
	played, _ := p.ToggleQueen(free)
	if played.Cleared() != p || p.Cleared() != Empty(8) {
		t.Error("Clear should restart a puzzle, and then leave it")
	}
}

func TestImpossibleSavedHistoriesAreRefused(t *testing.T) {
	for _, text := range []string{
		`{"moves":[],"done":1}`,
		`{"moves":[{"queens":[[0,1]]}],"done":0}`,
		`{"moves":[{"queens":[[9,1]]}],"done":1}`,
		`{"moves":[{"size":[8,65]}],"done":1}`,
		`{"moves":[{"size":[0,4]}],"done":1}`,
		`{"moves":[{"queens":[[1,1]],"blocked":[[1,1]]}],"done":1}`,
		`{"moves":[{"locked":[[1,1]]}],"done":1}`,
	} {
		var h History
		if json.Unmarshal([]byte(text), &h) == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
