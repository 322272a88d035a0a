package solutions

import (
	"context"
	"slices"
	"testing"

	"queens/engine"
	"queens/engine/notation"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/views/core"
)

// Of the four solutions of N=6 this has two, one of them twice, and a clash.
const faultyOutput = "2 4 6 1 3 5\n3 6 2 5 1 4\n2 4 6 1 3 5\n1 2 6 3 5 4\n"

func (b browser) openText(t *testing.T, text string) {
	t.Helper()
	input, err := intake.Read(t.Context(), intake.FromBytes([]byte(text)), notation.Options{}, func(intake.Progress) {})
	if err != nil {
		t.Fatal(err)
	}
	b.open(input)
}

func (b browser) kinds() (kinds []kind) {
	for _, it := range b.list.page(0, b.length()) {
		kinds = append(kinds, it.kind)
	}
	return kinds
}

func exportedNumbers(t *testing.T, boards export.Boards) (numbers []int) {
	t.Helper()
	err := boards.Each(context.Background(), func(number int, _ *engine.Board) error {
		numbers = append(numbers, number)
		return nil
	})
	if err != nil || len(numbers) != boards.Count {
		t.Fatalf("%d boards of %d, and %v", len(numbers), boards.Count, err)
	}
	return numbers
}

func TestProblemsAreTheWrongBoardsAndThenTheMissingOnes(t *testing.T) {
	b := newBrowser(t, 8)
	b.openText(t, faultyOutput)
	b.arrange(0)
	if got := exportedNumbers(t, b.list.boards()); !slices.Equal(got, []int{1, 2, 3, 4}) {
		t.Errorf("all boards are %v", got)
	}
	b.arrange(1)
	if got := b.kinds(); !slices.Equal(got, []kind{imported, imported, missing, missing}) {
		t.Errorf("the problems are %v", got)
	}
	if got := exportedNumbers(t, b.list.boards()); !slices.Equal(got, []int{3, 4}) {
		t.Errorf("the problems exported are %v", got)
	}
	for i := 1; i < b.length(); i++ { // the repeat is still a solution
		b.choose(i, 0)
		if verdict, isWrong := b.verdict(); !isWrong {
			t.Errorf("problem %d is called %q", i, verdict)
		}
	}
}

func TestTheStepsOfADrawnSearchAreNoProblems(t *testing.T) {
	b := newBrowser(t, 8)
	b.openText(t, "2 - - -\n2 4 - -\n2 4 1 -\n2 4 1 3\n3 - - -\n3 1 - -\n3 1 4 -\n3 1 4 2\n4 - - -\n")
	if tabs, _ := b.source.arrangements(); b.length() != 9 || tabs != nil {
		t.Errorf("%d boards, under the tabs %v", b.length(), tabs)
	}
	for i := range b.length() {
		b.choose(i, 0)
		if verdict, isWrong := b.verdict(); isWrong {
			t.Errorf("board %d is called %q", i+1, verdict)
		}
	}
}

func TestTheVerdictIsColouredAsCheckWouldAnswer(t *testing.T) {
	for text, want := range map[string]core.Tone{
		"2 4 1 3\n3 1 4 2":                     core.Good,
		"- - - -\n2 4 1 3\n3 1 4 2":            core.Good,
		"1 3 5 2 4\n2 5 3 1 4":                 core.Good,
		"2 4 1 3\n3 1 4 2\nTotal solutions: 7": core.Bad,
		"2 4 6 1 3 5\n3 6 2 5 1 4":             core.Bad,
		faultyOutput:                           core.Bad,
	} {
		b := newBrowser(t, 8)
		b.openText(t, text)
		if got := b.sentence(); got.Tone != want {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestGoingToABoardLeavesTheProblems(t *testing.T) {
	b := newBrowser(t, 8)
	b.openText(t, faultyOutput)
	b.arrange(1)
	b.goTo(2)
	title, _ := b.title()
	if _, isWrong := b.verdict(); title != "Board #2" || isWrong || b.cursor != 1 || b.length() != 4 {
		t.Errorf("%q is chosen, at %d of %d", title, b.cursor, b.length())
	}
	b.goTo(5)
	if b.host.Notice().Text == "" || b.cursor != 1 {
		t.Error("a number past the end was taken")
	}
}

func TestARandomChoiceFitsTheFilterAndReachesEverySolution(t *testing.T) {
	b := newBrowser(t, 8)
	b.toggleSquare(engine.Square{Col: 7})
	b.awaitSentence("4 of the 92 solutions fit the chosen squares.")
	for arrangement := range 2 {
		b.arrange(arrangement)
		var numbers []int
		for range 200 {
			b.chooseRandom()
			numbers = append(numbers, b.chosen.number, b.itemAt(b.cursor).number)
		}
		slices.Sort(numbers)
		if got := slices.Compact(numbers); !slices.Equal(got, []int{89, 90, 91, 92}) {
			t.Errorf("arrangement %d gave %v", arrangement, got)
		}
	}
}

func TestOneOfEachPatternIsExportedOnlyWhereAllAreKnown(t *testing.T) {
	b := newBrowser(t, 8)
	boards := b.selection().oneOfEach(b.host.Words())
	if got := exportedNumbers(t, boards); !b.knowsPatterns() || len(got) != 12 || got[0] != 1 {
		t.Errorf("N=8 exports %v", got)
	}
	if newBrowser(t, 30).knowsPatterns() {
		t.Error("N=30 claims to know its patterns")
	}
}

func TestOpenedBoardsAndChosenSquaresWaitForTheirSize(t *testing.T) {
	b := newBrowser(t, 8)
	b.toggleSquare(engine.Square{})
	b.openText(t, faultyOutput)
	b.goTo(2)
	b.resize(5)
	b.update()
	b.Await("the solutions of 5", func() bool { return b.length() > 0 && b.input() == nil })
	b.resize(8)
	b.update()
	b.awaitSentence("4 of the 92 solutions fit the chosen squares.")
	b.resize(6)
	b.update()
	if title, _ := b.title(); title != "Board #2" || b.length() != 4 || b.cursor != 1 {
		t.Errorf("%q is chosen, at %d of %d", title, b.cursor, b.length())
	}
}

func TestACountGoesOnAtAnotherSize(t *testing.T) {
	b := newBrowser(t, 8)
	b.browse(engine.Placement{0, 2, 4, 1, 7, 10, 14, 6, 15, 13, 16, 3, 5, 8, 11, -1, -1}.Board())
	b.source.(*unlisted).count()
	b.resize(8)
	b.update()
	b.resize(17)
	b.Await("the count", func() bool { return b.source.(*unlisted).totals != nil })
}
