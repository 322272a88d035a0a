package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAttacksAgreeWithWalkingTheLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := Board{Size: rapid.IntRange(1, MaxSize).Draw(t, "size")}
		line := rapid.IntRange(0, b.Size-1)
		for range rapid.IntRange(0, 2*b.Size).Draw(t, "queens") {
			b.Queens.Set(Square{line.Draw(t, "row"), line.Draw(t, "col")}, true)
		}
		var attacked Squares
		facing := map[Conflict]bool{}
		for queen := range b.Queens.All() {
			for _, d := range []Square{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
				met := false
				next := func(s Square) Square { return Square{s.Row + d.Row, s.Col + d.Col} }
				for s := next(queen); b.Contains(s); s = next(s) {
					attacked.Set(s, true)
					if b.Queens.Has(s) && !met {
						met, facing[Conflict{queen, s}] = true, true
					}
				}
			}
		}
		if b.Attacked() != attacked {
			t.Fatalf("N=%d: wrong attacked squares", b.Size)
		}
		conflicts := b.Conflicts()
		isWrong := func(c Conflict) bool { return !facing[c] || !c.First.Attacks(c.Second) }
		if 2*len(conflicts) != len(facing) || slices.ContainsFunc(conflicts, isWrong) {
			t.Fatalf("N=%d: conflicts %v, want %v", b.Size, conflicts, facing)
		}
	})
}

func TestIsSolved(t *testing.T) {
	for want, placements := range map[bool][]Placement{
		true:  {{0}, {1, 3, 0, 2}},
		false: {{NoQueen}, {1, 3, 0, NoQueen}, {1, 3, 2, 0}},
	} {
		for _, p := range placements {
			if b := p.Board(); b.IsSolved() != want {
				t.Errorf("%v: solved is %v", p, !want)
			}
		}
	}
}

func TestSymmetries(t *testing.T) {
	first := Placement{0, 4, 7, 5, 2, 6, 1, 3}
	if got := first.Transformed(QuarterTurn); !slices.Equal(got, Placement{7, 1, 3, 0, 6, 4, 2, 5}) {
		t.Errorf("a clockwise turn gives %v", got)
	}
	if got := first.Transformed(Reflection); !slices.Equal(got, Placement{7, 3, 0, 2, 5, 1, 6, 4}) {
		t.Errorf("a reflection gives %v", got)
	}
	bare, cornerBlocked := Board{Size: 8}, Board{Size: 8, Blocked: Squares{1}}
	halfTurnSymmetric := Placement{2, 4, 1, 7, 0, 6, 3, 5}
	if len(bare.Class(first)) != 8 || len(bare.Class(halfTurnSymmetric)) != 4 {
		t.Errorf("classes of %d and %d, want 8 and 4", len(bare.Class(first)), len(bare.Class(halfTurnSymmetric)))
	}
	for i, p := range bare.Class(first) {
		// The two smallest members both have a queen in the top left corner.
		if bare.LeadsClass(p) != (i == 0) || cornerBlocked.Admits(p) && cornerBlocked.LeadsClass(p) != (i == 2) {
			t.Errorf("member %d, %v, has the wrong rank in its class", i, p)
		}
	}
}
