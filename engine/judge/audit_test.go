package judge

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/notation"
)

func judge(t enginetest.TB, input string) (*Audit, []Verdict) {
	t.Helper()
	a := NewAudit()
	var verdicts []Verdict
	each := func(entry notation.Entry) error {
		verdicts = append(verdicts, a.add(entry))
		return nil
	}
	if _, err := notation.Read(t.Context(), strings.NewReader(input), notation.Options{}, each); err != nil {
		t.Fatal(err)
	}
	return a, verdicts
}

func written(t enginetest.TB, placements ...engine.Placement) string {
	t.Helper()
	var text strings.Builder
	w := notation.NewWriter(&text, notation.List)
	for _, p := range placements {
		if err := w.WritePlacement(p); err != nil {
			t.Fatal(err)
		}
	}
	return text.String()
}

func clash(size, row, col, otherRow, otherCol int) Verdict {
	return Verdict{Kind: Clash, Size: size, Conflict: engine.Conflict{
		First: engine.Square{Row: row, Col: col}, Second: engine.Square{Row: otherRow, Col: otherCol},
	}}
}

func TestVerdictsAndSummary(t *testing.T) {
	a, got := judge(t, "2 4 1 3\n2 4 3 1\n2 4 2 -\n2 - 1 -\na2 b4 c1 d3\n4/Q2Q/4/4")
	want := []Verdict{
		{Kind: Solution, Size: 4},
		clash(4, 1, 3, 2, 2),
		clash(4, 0, 1, 2, 1),
		{Kind: Incomplete, Size: 4, Lacking: 2, EmptyRow: 1},
		{Kind: Repeat, Size: 4, RepeatOf: 1},
		clash(4, 1, 0, 1, 3),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	summary, err := a.Summary(t.Context())
	if want := (Summary{
		Boards: 6, Solutions: 1, Repeats: 1, Clashes: 3, Incomplete: 1, IsWalk: true,
		Sizes: []SizeSummary{
			{Size: 4, Boards: 6, Solutions: 1, Total: 2, IsTotalKnown: true, problem: engine.Board{Size: 4}},
		},
		Compared: true, Total: 2, Missing: 1, FirstMissing: []engine.Placement{{2, 0, 3, 1}},
	}); err != nil || !reflect.DeepEqual(summary, want) {
		t.Errorf("got  %+v (error %v)\nwant %+v", summary, err, want)
	}
}

func TestClashesAgreeWithComparingEveryPair(t *testing.T) {
	enginetest.SetCases(t, 3000)
	rapid.Check(t, func(t *rapid.T) {
		p := slices.Repeat(engine.Placement{engine.NoQueen}, rapid.IntRange(1, 100).Draw(t, "size"))
		for _, queen := range rapid.SliceOfN(enginetest.Squares(len(p)), 1, 6).Draw(t, "queens") {
			p[queen.Row] = engine.Column(queen.Col)
		}
		var want Verdict
		for row := 0; row < len(p) && want.Kind == 0; row++ {
			for above, col := range p[:row] {
				shift := int(p[row] - col)
				if col >= 0 && p[row] >= 0 && (shift == 0 || shift == row-above || shift == above-row) {
					want = clash(len(p), above, int(col), row, int(p[row]))
				}
			}
		}
		if _, got := judge(t, written(t, p)); (got[0].Kind == Clash || want.Kind == Clash) && got[0] != want {
			t.Fatalf("%v: got %+v, want %+v", p, got[0], want)
		}
	})
}

func TestMissingSolutionsAreThoseLeftOut(t *testing.T) {
	enginetest.SetCases(t, 1)
	for _, size := range []int{7, 8, 11} {
		orders := rapid.Permutation(enginetest.Completions(engine.Board{Size: size}))
		rapid.Check(t, func(t *rapid.T) {
			shuffled := orders.Draw(t, "solutions")
			given, leftOut := shuffled[:len(shuffled)/2], shuffled[len(shuffled)/2:]
			slices.SortFunc(leftOut, slices.Compare)
			a, _ := judge(t, written(t, given...))
			got, err := a.Summary(t.Context())
			isCounted := got.Solutions == len(given) && got.Total == int(enginetest.Totals[size])
			isListed := reflect.DeepEqual(got.FirstMissing, leftOut[:min(len(leftOut), 1000)])
			if err != nil || !isCounted || got.Missing != len(leftOut) || !isListed {
				t.Errorf("N=%d: %d of %d missing (error %v); want %d", size, got.Missing, got.Total, err, len(leftOut))
			}
		})
	}
}

func TestOnlyBoardsOfOneSizeAreCompared(t *testing.T) {
	const blocked = ".Q#.\n...Q\nQ...\n..Q.\n\n"
	large := slices.Repeat(engine.Placement{engine.NoQueen}, 30)
	for input, want := range map[string]int{ // the total, or -1 for no comparison
		"2 4 1 3":                -1,
		"2 4 1 3\n1 3 5 2 4":     -1,
		blocked + "3 1 4 2":      2,
		blocked + blocked:        1,
		"1 3 2\n3 1 2":           0,
		written(t, large, large): -1,
	} {
		a, _ := judge(t, input)
		got, err := a.Summary(t.Context())
		if err != nil || got.Compared != (want >= 0) || got.Total != max(want, 0) || got.Missing != 0 {
			t.Errorf("%q: %+v (error %v), want a total of %d", input, got, err, want)
		}
	}
}

func TestSummaryCanBeCancelled(t *testing.T) {
	a, _ := judge(t, "15863724\n16837425")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := a.Summary(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
