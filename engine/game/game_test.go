package game

import (
	"encoding/json"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/puzzle"
)

func drawMove(t *rapid.T, p Position) (Position, error) {
	pick := func() engine.Square { return enginetest.Squares(p.Size).Draw(t, "square") }
	moves := []string{"queen", "drag", "mark", "block", "turn", "clear", "puzzle", "resize"}
	switch rapid.SampledFrom(moves).Draw(t, "move") {
	case "drag":
		return p.MoveQueen(pick(), pick())
	case "mark":
		return p.ToggleMark(pick())
	case "block":
		return p.ToggleBlock(pick())
	case "turn":
		return Position{Board: p.Transformed(engine.Symmetry(rapid.IntRange(0, 7).Draw(t, "symmetry")))}, nil
	case "clear":
		return p.Cleared(), nil
	case "puzzle":
		return NewPuzzle(puzzle.Nauck(), Puzzle{Level: Nauck}), nil
	case "resize":
		return Empty(rapid.IntRange(1, engine.MaxSize).Draw(t, "size")), nil
	}
	return p.ToggleQueen(pick())
}

func TestHistoryBehavesLikeAListOfPositions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h, want, at := NewHistory(), []Position{Empty(8)}, 0
		copied, copiedText := h, mustMarshal(t, h)
		move := func(t *rapid.T) {
			if next, err := drawMove(t, h.Position()); err == nil && next != want[at] {
				h.Push(next)
				want, at = append(want[:at+1], next), at+1
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"move":         move,
			"another move": move, // so that the history tends to grow
			"undo": func(*rapid.T) {
				h.Undo()
				at = max(at-1, 0)
			},
			"redo": func(*rapid.T) {
				h.Redo()
				at = min(at+1, len(want)-1)
			},
			"": func(t *rapid.T) { // after each of the above
				if h.Position() != want[at] || h.CanUndo() != (at > 0) || h.CanRedo() != (at < len(want)-1) {
					t.Fatalf("the history is not at position %d of %d", at, len(want))
				}
				if mustMarshal(t, copied) != copiedText {
					t.Fatal("a copy of the history changed")
				}
				copied, copiedText = h, mustMarshal(t, h)
			},
		})

		var read History
		if err := json.Unmarshal([]byte(mustMarshal(t, h)), &read); err != nil {
			t.Fatal(err)
		}
		for ; at >= 0; at-- {
			if read.Position() != want[at] {
				t.Fatalf("position %d differs after saving", at)
			}
			read.Undo()
		}
	})
}

func mustMarshal(t *rapid.T, h History) string {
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

func TestMarkingAndLiftingManySquaresSpareTheClues(t *testing.T) {
	clues := engine.Board{Size: 4, Queens: engine.Squares{0b10}, Blocked: engine.Squares{0b100}}
	p := NewPuzzle(clues, Puzzle{Level: Nauck})
	p.Queens[1] = 0b1000
	marked := p.Marked(engine.Squares{0b11111, 0b1100}, true)
	if marked.Marks != (engine.Squares{0b1001, 0b100}) {
		t.Errorf("the marks are %b", marked.Marks[:2])
	}
	if rubbed := marked.Marked(engine.Squares{0b1111, 0b1111}, false); rubbed != p {
		t.Errorf("%b are left", rubbed.Marks[:2])
	}
	if lifted := p.Lifted([]engine.Square{{Col: 1}, {Row: 1, Col: 3}}); lifted.Queens != p.Locked {
		t.Errorf("the queens are %b", lifted.Queens[:2])
	}
}

func TestRewindFindsASizeAsItWasLastLeft(t *testing.T) {
	history := NewHistory()
	first, _ := Empty(5).ToggleQueen(engine.Square{})
	last, _ := Empty(5).ToggleQueen(engine.Square{Col: 2})
	for _, position := range []Position{first, Empty(6), last, Empty(7)} {
		history.Push(position)
	}
	if copied := history; !copied.Rewind(5) || copied.Position() != last {
		t.Error("size 5 is not as it was last left")
	}
	if history.Rewind(4) || history.CanUndo() {
		t.Error("size 4 was found")
	}
}
