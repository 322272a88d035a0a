package play

import (
	"testing"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/store"
	"queens/ui/internal/view/viewtest"
)

type player struct {
	*model
	*viewtest.Loop
}

func newPlayer(t *testing.T) player {
	host, loop := viewtest.NewHost(t, store.Fresh())
	m := newModel(host)
	host.Redraw = m.update
	m.update()
	return player{m, loop}
}

// place puts queens in the first rows, in columns counted from 1.
func (p player) place(columns ...int) {
	for row, col := range columns {
		p.toggleQueen(engine.Square{Row: row, Col: col - 1})
	}
}

func (p player) awaitSentence(want string) {
	p.AwaitText(want, func() string { return p.sentence().Text })
}

func TestTheSentenceFollowsThePosition(t *testing.T) {
	for want, columns := range map[string][]int{
		"Place 8 queens so that no two share a row, column or diagonal.": {},
		"7 queens to go. There are 4 ways to finish.":                    {1},
		"6 queens to go. There is one way to finish.":                    {1, 5},
		"Dead end: no solution keeps all of these queens.":               {1, 3},
		"The two joined queens share a column. Move one.":                {1, 1},
		"The two joined queens share a diagonal. Move one.":              {1, 2},
		"2 pairs of queens attack each other, along the lines shown.":    {1, 2, 3},
		"Solved! This is solution 92 of 92.":                             {8, 4, 1, 3, 6, 2, 7, 5},
	} {
		p := newPlayer(t)
		p.place(columns...)
		p.awaitSentence(want)
	}
}

func TestWithoutHintsNothingIsGivenAway(t *testing.T) {
	p := newPlayer(t)
	p.host.Adjust(func(s *store.Settings) { s.ConflictHints, s.WaysToFinish = false, false })
	p.place(1, 1)
	scene := p.scene()
	if got := p.sentence().Text; got != "6 queens to go." || scene.Conflicts != nil || scene.Attacked.Len() > 0 {
		t.Errorf("it says %q, and shows %v", got, scene.Conflicts)
	}
}

func TestHintsAloneLeadFromADeadEndToOneWin(t *testing.T) {
	p := newPlayer(t)
	p.place(1, 3, 5, 2, 4)
	for p.canHint() {
		p.hint()
		p.Await("a nudge", func() bool { return p.advice.hint != nil })
		p.hint()
	}
	p.undo()
	p.redo()
	if p.wins != 1 {
		t.Errorf("%d wins were celebrated", p.wins)
	}
}

func TestARefusedMoveIsExplainedUntilTheNextOne(t *testing.T) {
	p := newPlayer(t)
	p.toggleBlock(engine.Square{})
	p.place(1)
	if got := p.host.Notice().Text; got != "That square is blocked." {
		t.Errorf("the notice is %q", got)
	}
	p.place(2)
	if got := p.host.Notice().Text; got != "" {
		t.Errorf("the notice is still %q", got)
	}
}

func TestAnotherViewsSizeIsTakenOnlyIfNothingIsLost(t *testing.T) {
	p := newPlayer(t)
	p.offer(5)
	p.place(1)
	p.offer(6)
	p.undo()
	p.offer(7)
	if p.size() != 5 || !p.history.CanRedo() {
		t.Errorf("the size is %d", p.size())
	}
}

func TestEachPuzzleKeepsItsOwnTime(t *testing.T) {
	p := newPlayer(t)
	p.nauckPuzzle()
	p.clock.tick(65)
	p.newPuzzle(puzzle.Spec{Size: 6, Level: puzzle.Easy, Seed: 1})
	p.Await("the puzzle", func() bool { return p.position().Puzzle.Level != game.Nauck })
	p.undo()
	if got := p.time(); got != "1:05" || p.host.State().PuzzleSeconds != 65 {
		t.Errorf("Nauck's puzzle is back at %s", got)
	}
	p.leave()
	if p.clock.ticking.Running() {
		t.Error("the clock runs on in another view")
	}
}
