package solutions

import (
	"slices"
	"testing"

	"queens/engine"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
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
		3:  "A 3 × 3 board has no solution: there is too little room.",
		5:  "10 solutions: 1 pattern with 8 forms, and 1 with 2.",
		6:  "4 solutions: 1 pattern with 4 forms.",
		8:  "92 solutions: 11 patterns with 8 forms, and 1 with 4.",
		12: "14,200 solutions: 1,765 patterns with 8 forms, 18 with 4, and 4 with 2.",
		30: "Past size 16 there are too many to list. Here is one pattern.",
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
	if got := b.host.Words().Columns(b.chosenQueens()); got != "3 5 2 8 1 7 4 6" || len(b.scene().Links) != 8 {
		t.Errorf("it is %s", got)
	}
	b.skip(1)
	b.skip(1)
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
	b.source.count()
	b.awaitSentence("1 solution keeps the given queens and avoids any blocked squares.")
}
