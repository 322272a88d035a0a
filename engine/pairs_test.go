package engine_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
)

func TestTheTextbooksBoardHasSeventeenAttackingPairs(t *testing.T) {
	board := engine.Placement{4, 5, 6, 3, 4, 5, 6, 5}.Board()
	if got := board.AttackingPairs(); got != 17 {
		t.Errorf("it has %d", got)
	}
}

func TestAttackingPairsAreThoseThatShareALine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := engine.Board{Size: rapid.IntRange(1, engine.MaxSize).Draw(t, "size")}
		for _, at := range rapid.SliceOf(rapid.IntRange(0, board.Size*board.Size-1)).Draw(t, "queens") {
			board.Queens.Set(engine.Square{Row: at / board.Size, Col: at % board.Size}, true)
		}
		queens, want := slices.Collect(board.Queens.All()), 0
		for i, a := range queens {
			for _, b := range queens[:i] {
				if down, right := a.Row-b.Row, a.Col-b.Col; down*right == 0 || down*down == right*right {
					want++
				}
			}
		}
		if got := board.AttackingPairs(); got != want {
			t.Errorf("%d pairs, not %d", got, want)
		}
	})
}
