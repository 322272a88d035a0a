package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
)

func pick[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// A style prints one board as some program might.
type style func(p engine.Placement) string

func each(p engine.Placement, between string, item func(row, col int) string) string {
	items := make([]string, len(p))
	for row, col := range p {
		items[row] = item(row, int(col))
	}
	return strings.Join(items, between)
}

// Each entry is printed between \x01 and \x02, so that it can be found and spoilt.
var printedEntry = regexp.MustCompile("\x01[^\x02]*\x02")

func entry(value any) string { return fmt.Sprint("\x01", value, "\x02") }

func listStyle(t *rapid.T) style {
	base := pick(t, "base", 0, 1)
	between := pick(t, "between", " ", ", ", ",", "\t", ";", "  ", "，", " | ", "-", " -> ")
	around := pick(t, "around", "%s", "[%s]", "(%s)", "{%s}", "q = [%s];", "%s ", "  %s")
	wrapped := pick(t, "wrapped", "%s", "%s", "%s", "np.int64(%s)", "Some(%s)")
	return func(p engine.Placement) string {
		item := func(_, col int) string { return fmt.Sprintf(wrapped, entry(col+base)) }
		return fmt.Sprintf(around, each(p, between, item))
	}
}

func pairsStyle(t *rapid.T) style {
	base := pick(t, "base", 0, 1)
	type pairs struct{ pair, between, around string }
	form := pick(t, "form", []pairs{
		{"(%d, %s)", ", ", "[%s]"}, {"(%d,%s)", " ", "%s"}, {"[%d, %s]", ", ", "[%s]"},
		{"%d: %s", ", ", "{%s}"}, {`"%d": %s`, ", ", "{%s}"}, {"queen(%d,%s)", " ", "%s"},
		{"%d/%s", ", ", "[%s]"}, {"%d,%s", " ", "%s"}, {"%d %s", "\n", "%s"}, {"(%d, %s)", "\n", "%s"},
		{`{"row": %d, "col": %s}`, ",\n ", "[%s]"},
	}...)
	return func(p engine.Placement) string {
		item := func(row, col int) string { return fmt.Sprintf(form.pair, row+base, entry(col+base)) }
		return fmt.Sprintf(form.around, each(p, form.between, item))
	}
}

func gridStyle(t *rapid.T) style {
	queen := pick(t, "queen", "Q", "q", "♛", "1", "X", "*", "@", "●", "A", "W", "后", "#", "o")
	empties := []string{".", "0", "-", "_", "*", "+", "□", "o", "x", "·", "口", "~"}
	empties = slices.DeleteFunc(empties, func(mark string) bool {
		return strings.EqualFold(mark, queen) || queen == "#" && mark == "." ||
			queen == "1" && mark == "-" // fewer than N such rows are lists
	})
	light := pick(t, "light", empties...)
	dark := light
	if queen == "Q" && light != "0" {
		dark = pick(t, "dark", light, "■")
	}
	between := pick(t, "between", "", " ", "  ", ",", ", ", "\t", " | ")
	around := pick(t, "around", "%[2]s", "%[2]s ", "[%[2]s]", "| %[2]s |", "%d %s", "Row %d: %s")
	return func(p engine.Placement) string {
		return each(p, "\n", func(row, queenCol int) string {
			cells := each(p, between, func(col, _ int) string {
				if col == queenCol {
					return entry(queen)
				}
				return entry([]string{light, dark}[(row+col)%2])
			})
			return fmt.Sprintf(around, row+1, cells)
		})
	}
}

// printout returns some boards as a program might print them, and as draw does.
func printout(t *rapid.T) (text string, boards []string) {
	size := rapid.IntRange(4, 12).Draw(t, "size")
	show := pick(t, "kind", listStyle, pairsStyle, gridStyle)(t)
	title := pick(t, "title",
		"", "\n", "Solution %d:\n", "\nNo. %d\n", "第%d种：\n", "--- %d ---\n", "Solution %d of 92\n\n", "#%d\n")
	columns := make(engine.Placement, size)
	for col := range columns {
		columns[col] = engine.Column(col)
	}
	text = pick(t, "opening", "", "N = "+strconv.Itoa(size)+"\n", "Enter the size: \n\n")
	for number := range rapid.IntRange(2, 4).Draw(t, "boards") {
		p := rapid.Permutation(columns).Draw(t, "board")
		text += strings.ReplaceAll(title, "%d", strconv.Itoa(number+1)) + show(p) + "\n"
		boards = append(boards, draw(p.Board()))
	}
	return text + pick(t, "closing", "", "Total: 92\n", "\n92 solutions in 0.01 s\n", "共92种\n"), boards
}

var withoutBrackets = strings.NewReplacer("\x01", "", "\x02", "").Replace

func TestPrintedBoardsAreReadExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, boards := printout(t)
		entries, _, err := readAll(withoutBrackets(text), Options{})
		if got, want := drawAll(entries), strings.Join(boards, " "); err != nil || got != want {
			t.Fatalf("\n%s\n got %s (error %v)\nwant %s", withoutBrackets(text), got, err, want)
		}
	})
}

func TestASpoiltEntryIsRefusedOrReported(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, boards := printout(t)
		at := pick(t, "entry", printedEntry.FindAllStringIndex(text, -1)...)
		slip := pick(t, "slip", "S", "z", "undefined", "NaN", "#N/A", "oops", "99")
		text = withoutBrackets(text[:at[0]] + slip + text[at[1]:])
		var entries []Entry
		report, err := Read(t.Context(), strings.NewReader(text), Options{}, func(entry Entry) error {
			entries = append(entries, entry)
			return nil
		})
		isReported := slices.ContainsFunc(report.Kinds, func(kind LineKind) bool {
			return strings.Contains(kind.Text, slip) && !strings.HasPrefix(kind.Text, "Sol")
		})
		if got, want := drawAll(entries), strings.Join(boards, " "); err == nil && got != want && !isReported {
			t.Fatalf("\n%s\n got %s\nwant %s, an error or a report", text, got, want)
		}
	})
}
