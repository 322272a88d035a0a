package solutions

import (
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/solve"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
	"queens/ui/internal/words/narrate"
)

type browser struct {
	*model
	*viewtest.Loop
}

func newBrowser(t *testing.T, size int) browser {
	host, loop := viewtest.NewHost(t, store.Fresh())
	m := newModel(host, size)
	host.Redraw = m.update
	m.update()
	loop.Await("the list", func() bool { return m.list != nil })
	return browser{m, loop}
}

func (b browser) awaitSentence(want string) {
	b.AwaitText(want, func() string { return b.sentence().Text })
}

func (b browser) numbers() (numbers []int) {
	for _, it := range b.list.page(0, b.length()) {
		if it.kind == solution {
			numbers = append(numbers, it.number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// The figures are those of OEIS A000170, A002562, A032522 and A033148.
func TestTheHeadlineCountsThePatterns(t *testing.T) {
	for size, want := range map[int]string{
		1:  "One queen alone is the only solution.",
		3:  "3 × 3 has no solution: any queen in the second row leaves too little room.",
		5:  "The 10 solutions are 2 patterns, turned and mirrored: 8 + 2 = 10.",
		6:  "The 4 solutions are one pattern, turned and mirrored.",
		8:  "The 92 solutions are 12 patterns, turned and mirrored: 11 × 8 + 4 = 92.",
		12: "The 14,200 solutions are 1,787 patterns, turned and mirrored: 1,765 × 8 + 18 × 4 + 4 × 2 = 14,200.",
		30: "Above size 16 there are too many solutions to list. Here is one pattern.",
	} {
		newBrowser(t, size).awaitSentence(want)
	}
}

func TestBothArrangementsHoldEachSolutionOnceAndKeepTheChoice(t *testing.T) {
	b := newBrowser(t, 8)
	b.goTo(45)
	for arrangement := range 2 {
		b.arrange(arrangement)
		numbers := b.numbers()
		if len(slices.Compact(numbers)) != 92 || numbers[0] != 1 || numbers[91] != 92 {
			t.Errorf("arrangement %d has %v", arrangement, numbers)
		}
		if title, remark := b.title(); title != "Solution 45" || remark != "pattern E, ¼ turn" {
			t.Errorf("the card says %q, %q", title, remark)
		}
	}
}

func TestTheFilterKeepsTheNumbers(t *testing.T) {
	b := newBrowser(t, 8)
	b.toggleSquare(engine.Square{Col: 7})
	b.awaitSentence("4 of the 92 solutions fit the chosen squares.")
	for arrangement := range 2 {
		b.arrange(arrangement)
		if got := b.numbers(); !slices.Equal(got, []int{89, 90, 91, 92}) {
			t.Errorf("arrangement %d has %v", arrangement, got)
		}
	}
	b.toggleSquare(engine.Square{Row: 1, Col: 3})
	b.awaitSentence("1 of the 92 solutions fits the chosen squares.")
	b.toggleSquare(engine.Square{Col: 1})
	if got := b.filter.Queens; got != (engine.Squares{0b10, 0b1000}) {
		t.Errorf("a square in the same row left %b", got[:2])
	}
}

func TestThePatternWithFourFormsSaysWhy(t *testing.T) {
	b := newBrowser(t, 8)
	b.choose(9*formsPerPattern+2, 0) // a slot that says "same"
	b.awaitSentence("This pattern is its own half turn, so it has 4 forms and not 8.")
	if got := narrate.Columns(b.host.Words(), b.chosenQueens()); got != "3 5 2 8 1 7 4 6" || len(b.scene().Links) != 8 {
		t.Errorf("it is %s", got)
	}
	b.choose(b.cursor+1, 1)
	b.choose(b.cursor+1, 1)
	if _, remark := b.title(); remark != "pattern J, mirrored" {
		t.Errorf("stepping down passes over the repeats to %q", remark)
	}
}

func (b browser) chosenQueens() engine.Placement {
	queens, _ := b.chosen.solution()
	return queens
}

func TestTurningLeavesTheFilterButNotTheNumbering(t *testing.T) {
	b := newBrowser(t, 8)
	b.toggleSquare(engine.Square{})
	b.awaitSentence("4 of the 92 solutions fit the chosen squares.")
	b.transform(engine.Reflection)
	if b.chosen.number != 92 || b.cursor != none {
		t.Errorf("the mirror of the first is number %d, at %d", b.chosen.number, b.cursor)
	}
}

func TestAnUnlistedBoardIsCountedOnRequest(t *testing.T) {
	b := newBrowser(t, 8)
	// All but the last two queens of the first solution of N=17.
	first := engine.Placement{0, 2, 4, 1, 7, 10, 14, 6, 15, 13, 16, 3, 5, 8, 11, -1, -1}
	b.browse(first.Board())
	b.source.(*unlisted).count()
	b.awaitSentence("One solution fits the chosen squares.")
}

func TestFewSolutionsAndAnyFilterLeaveNoGaps(t *testing.T) {
	corner := engine.Board{Size: 10, Queens: engine.Squares{1}}
	// OEIS A000170, and the 64 solutions of N=10 with a queen in a corner.
	wants := map[engine.Board]int{{Size: 4}: 2, {Size: 5}: 10, {Size: 6}: 4, {Size: 7}: 40, corner: 64}
	for filter, want := range wants {
		b := newBrowser(t, 1)
		b.browse(filter)
		b.Await("the list", func() bool { return b.list != nil })
		if got := len(slices.Compact(b.numbers())); got != want || b.length() != want {
			t.Errorf("size %d has %d solutions in %d tiles", filter.Size, got, b.length())
		}
		var forms []form
		for i, it := range b.list.page(0, want) {
			queens, _ := it.solution()
			forms = append(forms, formOf(queens))
			if at, ok := b.list.indexOf(queens); !ok || at != i || !filter.Admits(queens) {
				t.Errorf("%v stands at %d, and is looked for at %d", queens, i, at)
			}
		}
		if !slices.IsSortedFunc(forms, compareForms) {
			t.Errorf("size %d does not keep a pattern's forms together", filter.Size)
		}
	}
}

func TestAFindOpensChosenAtAnySize(t *testing.T) {
	for _, size := range []int{4, 8, 11, 20} {
		found, err := solve.Any(t.Context(), engine.Board{Size: size})
		if err != nil {
			t.Fatal(err)
		}
		found = found.Transformed(engine.Reflection)
		b := newBrowser(t, 8)
		b.toggleSquare(engine.Square{})
		b.show(found)
		b.Await("the list", func() bool { return b.list != nil })
		if !slices.Equal(b.chosenQueens(), found) || b.cursor == none || !b.showsAll() {
			t.Errorf("%v opens as %v", found, b.chosenQueens())
		}
	}
}

func TestNextGoesByNumberAmongThePatterns(t *testing.T) {
	b := newBrowser(t, 8)
	for want := 1; b.canSkip(1); want++ {
		if b.chosen.number != want {
			t.Fatalf("Next has led to %d, want %d", b.chosen.number, want)
		}
		b.skip(1)
	}
	if b.chosen.number != 92 {
		t.Errorf("it ends at %d", b.chosen.number)
	}
}
