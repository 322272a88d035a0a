package view

import (
	"testing"

	"queens/engine"
	"queens/engine/count"
)

func TestEachCaseIsAsItsReasonSays(t *testing.T) {
	for size := 1; size <= engine.MaxSize; size++ {
		if count.HasNoSolution(size) != (size == 2 || size == 3) {
			t.Errorf("size %d is misjudged", size)
		}
	}
	for _, size := range []int{2, 3} {
		for col, c := range proofCases(size) {
			var free []engine.Square
			for at := range size * size {
				s := engine.Square{Row: at / size, Col: at % size}
				if down, right := s.Row-1, s.Col-col; down*right != 0 && down*down != right*right {
					free = append(free, s)
				}
			}
			inOneColumn := len(free) == 2 && free[0].Col == free[1].Col
			if c.Reason == "impasse.none-free" && free != nil || c.Reason == "impasse.two-free" && !inOneColumn {
				t.Errorf("size %d, column %d: %s, but %v are free", size, col+1, c.Reason, free)
			}
		}
	}
}
