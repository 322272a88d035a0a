package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/notation"
)

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// A layout prints one board as some program does. The queens may be too many or too few.
type layout func(queens []engine.Square) string

func gridLayout(t *rapid.T, size int) layout {
	marks := oneOf(t, "marks", [][2]string{
		{"Q", "."}, {"Q", "."}, {"Q", "-"}, {"Q", "_"}, {"Q", "*"}, {"Q", "x"}, {"Q", "0"}, {"1", "0"}, {"1", "0"},
		{"1", "0"}, {"♛", "·"}, {"X", "-"}, {"#", "*"}, {"●", "□"}, {"*", "o"}, {"\xa1\xf1", "\xa1\xf5"},
	}...)
	between := oneOf(t, "between", "", " ", "  ", "\t", ", ", " | ")
	around := oneOf(t, "around", "%s", "%s ", " %s\t", "[%s]", "| %s |")
	return func(queens []engine.Square) string {
		rows := make([]string, size)
		for row := range rows {
			cells := slices.Repeat(marks[1:], size)
			for _, queen := range queens {
				if queen.Row == row {
					cells[queen.Col] = marks[0]
				}
			}
			rows[row] = fmt.Sprintf(around, strings.Join(cells, between))
		}
		return strings.Join(rows, "\n")
	}
}

func listLayout(t *rapid.T, size int) layout {
	base := oneOf(t, "base", 0, 1)
	between := oneOf(t, "between", " ", ", ", ",", "\t", "")
	if size+base > 10 && between == "" {
		between = " "
	}
	around := oneOf(t, "around", "%s", "%s ", "%s\t", "[%s]", "(%s)", "q = [%s]")
	return func(queens []engine.Square) string {
		var entries []string
		for _, queen := range queens {
			entries = append(entries, fmt.Sprint(queen.Col+base))
		}
		return fmt.Sprintf(around, strings.Join(entries, between))
	}
}

func pairsLayout(t *rapid.T, _ int) layout {
	base := oneOf(t, "base", 0, 1)
	form := oneOf(t, "form", [][3]string{
		{"(%d, %d)", ", ", "[%s]"}, {"(%d,%d)", " ", "%s "}, {"[%d, %d]", ", ", "[%s]"},
	}...)
	return func(queens []engine.Square) string {
		var pairs []string
		for _, queen := range queens {
			pairs = append(pairs, fmt.Sprintf(form[0], queen.Row+base, queen.Col+base))
		}
		return fmt.Sprintf(form[2], strings.Join(pairs, form[1]))
	}
}

// A printer has all the habits of one program.
type printer struct {
	board                         layout
	prompt, title, after, lineEnd string
}

func anyPrinter(t *rapid.T, size int) printer {
	const gbkTitle, gbkPrompt = "\xb5\xda%d\xd6\xd6\xa3\xba\n", "\xc7\xeb\xca\xe4\xc8\xeb\xa3\xba"
	p := printer{
		board:   oneOf(t, "layout", gridLayout, gridLayout, listLayout, pairsLayout)(t, size),
		prompt:  oneOf(t, "prompt", "", "Enter n: ", "How many queens? ", "N-Queens\n\n", "请输入皇后个数：", gbkPrompt),
		title:   oneOf(t, "title", "", "", "Solution %d:\n", "No. %d\n", "--- %d ---\n", "第%d种解法：\n", gbkTitle),
		after:   oneOf(t, "after", "\n", "\n\n", "\n====================\n", "\n--------------------\n"),
		lineEnd: oneOf(t, "line end", "\n", "\r\n"),
	}
	// The prompt shares a line with the marks, and has their encoding.
	if marks := p.board(nil); !utf8.ValidString(marks) && p.prompt != "" {
		p.prompt = gbkPrompt
	} else if p.prompt == gbkPrompt && len(marks) != utf8.RuneCountInString(marks) {
		p.prompt = "请输入："
	}
	return p
}

func (p printer) print(boards [][]engine.Square, closing string) string {
	var text strings.Builder
	text.WriteString(p.prompt)
	for i, queens := range boards {
		text.WriteString(strings.ReplaceAll(p.title, "%d", fmt.Sprint(i+1)) + p.board(queens) + p.after)
	}
	return strings.ReplaceAll(text.String()+closing, "\n", p.lineEnd)
}

func squaresOf(solutions []engine.Placement) (boards [][]engine.Square) {
	for _, solution := range solutions {
		board := solution.Board()
		boards = append(boards, slices.Collect(board.Queens.All()))
	}
	return boards
}

// oneOfEachPattern turns and reflects the solutions without the engine's symmetries.
func oneOfEachPattern(solutions []engine.Placement) (kept []engine.Placement) {
	seen := map[string]bool{}
	for _, solution := range solutions {
		if seen[fmt.Sprint(solution)] {
			continue
		}
		kept = append(kept, solution)
		image := slices.Clone(solution)
		for range 4 {
			transposed := make(engine.Placement, len(image))
			for row, col := range image {
				transposed[col] = engine.Column(row)
			}
			seen[fmt.Sprint(transposed)] = true
			slices.Reverse(transposed)
			seen[fmt.Sprint(transposed)] = true
			image = transposed
		}
	}
	return kept
}

// anyAnswer returns what a right or a wrong program prints, and the answer that it is.
func anyAnswer(t *rapid.T, all []engine.Placement) (boards []engine.Placement, closing string, want Answer) {
	total := oneOf(t, "total",
		"Total solutions: %d\n", "%d solutions\n", "%d\n", "共%d种解法\n", "Found %d solutions in 0.2 s\n")
	few := all[:min(3, len(all))]
	kinds := []string{"all", "all and total", "one", "wrong total", "repeated"}
	if len(all) > 2 {
		kinds = append(kinds, "few and total", "few")
	}
	if len(all) > 4 {
		kinds = append(kinds, "patterns", "half")
	}
	switch oneOf(t, "kind", kinds...) {
	case "all":
		return all, "", EverySolution
	case "all and total":
		return all, fmt.Sprintf(total, len(all)), EverySolution
	case "one":
		return []engine.Placement{oneOf(t, "solution", all...)}, "", OneSolution
	case "patterns":
		return oneOfEachPattern(all), "", EachPattern
	case "few and total":
		return few, fmt.Sprintf(total, len(all)), SomeAndTotal
	case "few":
		return few, fmt.Sprintf(total, len(few)), NoAnswer
	case "half":
		return all[:len(all)/2], "", NoAnswer
	case "repeated":
		return slices.Repeat(all[:1], len(few)), "", NoAnswer
	}
	return all, fmt.Sprintf(total, len(all)+3), NoAnswer
}

func answerTo(t *rapid.T, text string, size int) (boards []engine.Placement, answer Answer, err error) {
	a := NewAudit()
	opts := notation.Options{Size: size}
	_, err = a.Read(t.Context(), strings.NewReader(text), opts, func(e notation.Entry, _ Verdict) error {
		placement, _ := e.Placement()
		boards = append(boards, placement)
		return nil
	})
	if err != nil {
		return nil, NoAnswer, err
	}
	summary, err := a.Summary(t.Context())
	return boards, summary.Answer, err
}

// spoil adds, drops or moves one queen.
func spoil(t *rapid.T, queens []engine.Square) []engine.Square {
	size := len(queens)
	row := rapid.IntRange(0, size-1).Draw(t, "row")
	other := engine.Square{Row: row, Col: (queens[row].Col + rapid.IntRange(1, size-1).Draw(t, "shift")) % size}
	switch oneOf(t, "slip", "add", "drop", "move") {
	case "add":
		return slices.Insert(queens, row, other)
	case "drop":
		return slices.Delete(queens, row, row+1)
	}
	queens[row] = other
	return queens
}

func TestPrintedAnswersGetTheirStatus(t *testing.T) {
	for size := 4; size <= 10; size++ {
		all := enginetest.Completions(engine.Board{Size: size})
		t.Run(fmt.Sprint("N=", size), func(t *testing.T) {
			enginetest.SetCases(t, 40+2000/len(all)/2)
			rapid.Check(t, func(t *rapid.T) { checkPrintedAnswer(t, size, all) })
		})
	}
}

func checkPrintedAnswer(t *rapid.T, size int, all []engine.Placement) {
	program := anyPrinter(t, size)
	solutions, closing, want := anyAnswer(t, all)
	boards := squaresOf(solutions)
	text := program.print(boards, closing)
	read, got, err := answerTo(t, text, 0)
	if err != nil || got != want || !slices.EqualFunc(read, solutions, slices.Equal) {
		t.Fatalf("%.300q: %d boards and the answer %d (error %v), want %d and %d",
			text, len(read), got, err, len(boards), want)
	}
	if !want.IsRight() {
		return
	}
	at := rapid.IntRange(0, len(boards)-1).Draw(t, "spoilt board")
	boards[at] = spoil(t, boards[at])
	text = program.print(boards, closing)
	read, got, _ = answerTo(t, text, 0)
	// A list that gains or loses an entry may be a solution of the next size, which only -n can tell.
	isOtherSize := func(p engine.Placement) bool { return len(p) != size }
	if len(read) == len(boards) && slices.ContainsFunc(read, isOtherSize) {
		_, got, _ = answerTo(t, text, size)
	}
	if got.IsRight() {
		t.Fatalf("%.300q passes, with board %d spoilt: %v", text, at+1, boards[at])
	}
}
