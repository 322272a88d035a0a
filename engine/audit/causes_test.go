package audit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/notation"
)

// printedBy lists the boards of a search that lets the excused clashes pass.
func printedBy(size int, excused func(upper, lower engine.Square) bool) (lines []string) {
	var extend func(queens []engine.Square, line string)
	extend = func(queens []engine.Square, line string) {
		if len(queens) == size {
			lines = append(lines, line)
			return
		}
		for col := range size {
			at := engine.Square{Row: len(queens), Col: col}
			if !slices.ContainsFunc(queens, func(q engine.Square) bool { return q.Attacks(at) && !excused(q, at) }) {
				extend(append(queens, at), fmt.Sprint(line, " ", col+1))
			}
		}
	}
	extend(nil, "")
	return lines
}

func causesOf(t *testing.T, lines []string) []Cause {
	t.Helper()
	a := New()
	_, err := notation.Read(t.Context(), strings.NewReader(strings.Join(lines, "\n")), notation.Options{}, func(entry notation.Entry) error {
		a.Add(entry)
		return nil
	})
	summary, summaryErr := a.Summary(t.Context())
	if err != nil || summaryErr != nil {
		t.Fatal(err, summaryErr)
	}
	return a.Causes(summary)
}

func TestEachFaultySafetyTestIsNamedFirst(t *testing.T) {
	for size := 5; size <= 7; size++ {
		for bug, excused := range map[Bug]func(a, b engine.Square) bool{
			IgnoresColumns:     func(a, b engine.Square) bool { return a.Col == b.Col },
			IgnoresFalling:     func(a, b engine.Square) bool { return a.Col < b.Col },
			IgnoresRising:      func(a, b engine.Square) bool { return a.Col > b.Col },
			IgnoresDiagonals:   func(a, b engine.Square) bool { return a.Col != b.Col },
			IgnoresFirstRow:    func(a, _ engine.Square) bool { return a.Row == 0 },
			IgnoresLastRow:     func(_, b engine.Square) bool { return b.Row == size-1 },
			IgnoresPreviousRow: func(a, b engine.Square) bool { return b.Row == a.Row+1 },
			PreviousRowOnly:    func(a, b engine.Square) bool { return b.Row > a.Row+1 },
		} {
			causes := causesOf(t, printedBy(size, excused))
			if len(causes) != 1 || causes[0].Bug != bug {
				t.Fatalf("size %d, %s: got %d causes: %+v", size, bug, len(causes), causes)
			}
			if c := causes[0]; !slices.Contains(c.Evidence.Conflicts(), c.Conflict) || !excused(c.Conflict.First, c.Conflict.Second) {
				t.Errorf("size %d, %s: the evidence %v does not show it", size, bug, c.Conflict)
			}
		}
	}
}

func TestPatternsAndTheirAbsence(t *testing.T) {
	right := func(size int) []string { return printedBy(size, func(_, _ engine.Square) bool { return false }) }
	rising := printedBy(6, func(a, b engine.Square) bool { return a.Col > b.Col })
	for name, test := range map[string]struct {
		lines []string
		want  []Bug
	}{
		"all right":         {right(8), nil},
		"one board":         {right(8)[:1], nil},
		"left half":         {right(8)[:46], []Bug{LeftHalfOnly, StopsEarly}},
		"with the middle":   {right(5)[:6], []Bug{LeftHalfOnly, StopsEarly}},
		"without it":        {right(5)[:4], []Bug{LeftHalfOnly, StopsEarly}},
		"one past the half": {right(8)[:47], []Bug{StopsEarly}},
		"first column":      {right(8)[:4], []Bug{StopsEarly}},
		"a hole":            {slices.Delete(right(8), 3, 4), nil},
		"the same":          {slices.Repeat([]string{"8 8 8 8 8 8 8 8"}, 92), []Bug{SameBoard}},
		"twice":             {slices.Repeat(right(6), 2), []Bug{RepeatsEach}},
		"one repeat":        {append(right(6), right(6)[0]), nil},
		"a row short":       {[]string{"1 3 5 2 -", "2 4 1 3 -", "2 5 3 1 -"}, []Bug{LastRowEmpty}},
		"one slip":          {append(right(6), "1 2 3 4 5 6", "1 2 3 4 5 6", "1 2 3 4 5 6"), nil},
		"one exception":     {append(rising, "2 4 6 1 1 5"), nil},
	} {
		var got []Bug
		for _, cause := range causesOf(t, test.lines) {
			got = append(got, cause.Bug)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
