package play

import (
	"reflect"
	"testing"
	"time"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/files/store"
)

// visit changes the size as the frame does.
func (p player) visit(size int) {
	p.resize(size)
	p.update()
}

func TestEachSizeKeepsItsPositionAcrossARestart(t *testing.T) {
	p, left := newPlayer(t), map[int]game.Position{}
	p.place(1, 5)
	p.toggleMark(engine.Square{Row: 7})
	p.toggleBlock(engine.Square{Row: 6})
	left[8] = p.position()
	p.visit(6)
	p.place(3)
	left[6] = p.position()
	p.visit(5)
	p.place(2)
	left[5], left[9] = p.position(), game.Empty(9)

	for _, p := range []player{p, newPlayerFrom(t, p.app.State())} {
		for _, size := range []int{8, 9, 6, 5, 8} {
			if p.visit(size); p.position() != left[size] {
				t.Errorf("size %d came back changed", size)
			}
		}
	}
}

func TestAPuzzleHasItsOwnSize(t *testing.T) {
	p := newPlayer(t)
	p.app.Adjust(func(s *store.Settings) { s.Size = 8 })
	p.begin(small)
	for _, p := range []player{p, newPlayerFrom(t, p.app.State())} {
		if p.size() != small.Size || p.app.Settings().Size != 8 {
			t.Errorf("the puzzle has size %d, and the window %d", p.size(), p.app.Settings().Size)
		}
	}
}

func TestLookingAtASizeSavesNoMoveAndKeepsTheRedo(t *testing.T) {
	p := newPlayer(t)
	p.place(1, 5)
	p.undo()
	before := p.app.State()
	p.visit(6)
	p.visit(7)
	p.visit(8)
	if !reflect.DeepEqual(p.app.State(), before) || !p.canRedo() {
		t.Error("the saved state changed, or the redo was lost")
	}
	p.visit(6)
	p.undo()
	if p.position() != before.History.Position() {
		t.Errorf("undo leads to size %d", p.size())
	}
}

func TestAWinAfterAnotherSizeIsStillOwnWorkAndKeepsItsHints(t *testing.T) {
	p := newPlayer(t)
	p.visit(4)
	p.place(2, 4)
	p.pressHint()
	p.visit(5)
	p.place(1)
	p.visit(4)
	p.finish(2, 4, 1, 3)
	if got := p.congratulation(); p.win == nil || got != "Solved, with one hint!" {
		t.Errorf("the win is %v, and it says %q", p.win, got)
	}
}

func TestAnotherSizeDoesNotMakeAPastedBoardOwnWork(t *testing.T) {
	p := newPlayer(t)
	p.adopt(engine.Placement{1, 3, 0, engine.NoQueen}.Board())
	p.visit(5)
	p.place(1)
	p.visit(4)
	p.finish(2, 4, 1, 3)
	if p.win != nil {
		t.Error("it is a win")
	}
}

func TestPuzzlesOfTwoSizesKeepTheirOwnClocks(t *testing.T) {
	p := newPlayer(t)
	p.begin(small)
	p.puzzle.tick(7)
	p.begin(nauck)
	p.puzzle.tick(61)
	p.begin(small)
	p.puzzle.tick(20)
	p.begin(nauck)
	p = newPlayerFrom(t, p.app.State())
	saved := p.puzzle.time()
	if p.begin(small); saved != "1:01" || p.puzzle.time() != "0:20" {
		t.Errorf("the times are %s and %s", saved, p.puzzle.time())
	}
}

func TestTodaysPuzzleGoesOnWhereItWasLeft(t *testing.T) {
	p := newPlayer(t)
	p.begin(puzzle.OfDay(time.Now()))
	p.mark(engine.Squares{0b1111, 0b1111}, true)
	left := p.position()
	p.visit(4)
	p.puzzle.openToday()
	if p.position() != left {
		t.Error("it began again")
	}
}
