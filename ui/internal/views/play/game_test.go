package play

import (
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/puzzle"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/words/text"
)

// small has one given queen, on row 2, column 6, and this answer.
var (
	small       = puzzle.Spec{Size: 6, Level: puzzle.Medium, Seed: 1}
	smallAnswer = []int{3, 6, 2, 5, 1, 4}
)

func (p player) begin(spec puzzle.Spec) {
	p.puzzle.open(spec)
	p.Await("the puzzle", func() bool { return !p.puzzle.preparing.Running() })
}

// finish places the queens that are missing, in columns counted from 1.
func (p player) finish(columns ...int) {
	for row, col := range columns {
		s, position := engine.Square{Row: row, Col: col - 1}, p.position()
		if !position.Queens.Has(s) {
			p.toggleQueen(s)
		}
	}
}

// solveAfresh plays a solution on an empty board.
func (p player) solveAfresh(columns ...int) {
	p.resize(len(columns))
	p.update()
	p.Await("the number of patterns", func() bool { return p.album.total > 0 })
	p.clear()
	p.place(columns...)
}

func (p player) pressHint() {
	p.hint.ask()
	p.Await("the hint", func() bool { return !p.hint.finding.Running() })
}

func TestAWinSaysHowNewItIs(t *testing.T) {
	p := newPlayer(t)
	for _, game := range []struct {
		columns []int
		news    string
	}{
		{[]int{1, 3, 5, 2, 4}, "That is a new pattern."},
		{[]int{5, 3, 1, 4, 2}, "That is a mirror image of a solution that you found before."},
		{[]int{2, 4, 1, 3, 5}, "Turned around, that is a solution that you found before."},
		{[]int{1, 3, 5, 2, 4}, "You have found this very solution before."},
		{[]int{2, 5, 3, 1, 4}, "That was the last pattern: you have found them all."},
	} {
		p.solveAfresh(game.columns...)
		if got := p.sentence().Text; got != "Solved! "+game.news {
			t.Errorf("%v: %q", game.columns, got)
		}
	}
	p = newPlayerFrom(t, p.app.State())
	p.awaitSentence("Solved! This is solution 4 of 10.")
}

func TestEachPatternHasItsSlotUntilThereAreTooMany(t *testing.T) {
	p := newPlayer(t)
	p.solveAfresh(4, 8, 1, 5, 7, 2, 6, 3) // a form of the fifth pattern, 2 5 7 4 1 8 6 3
	if got := p.album.slots(p.position().Board); len(got.Finds) != 12 || got.Finds[4] == nil || got.Chosen != 4 {
		t.Errorf("N=8 has %+v", got)
	}
	p.solveAfresh(1, 3, 6, 8, 2, 4, 9, 7, 5)
	got := p.album.slots(engine.Board{Size: 9})
	if p.album.total != 46 || len(got.Finds) != 12 || got.Finds[0] == nil || got.Finds[1] != nil {
		t.Errorf("N=9 has %+v of %d", got, p.album.total)
	}
}

func TestABoardFromElsewhereIsNoFind(t *testing.T) {
	p := newPlayer(t)
	p.adopt(engine.Placement{1, 3, 0, 2}.Board())
	p.place(2)
	p.place(2)
	p.awaitSentence("This is solution 1 of 2. Only your own finds join your patterns.")
	if len(p.album.found) > 0 {
		t.Error("it is in the collection")
	}
}

func TestAHintMovesAtOnceAndExplainsWhenAsked(t *testing.T) {
	p := newPlayer(t)
	p.begin(small)
	p.pressHint()
	marks := p.position().Marks
	if marks.Len() != 1 || !p.hint.canExplain() {
		t.Fatalf("one press left the marks %v", marks[:6])
	}
	p.hint.explain()
	if scene := p.scene(); len(scene.Lines) != 1 || len(scene.Trial.Ghosts) > 0 {
		t.Errorf("the story begins with %v and %v", scene.Lines, scene.Trial)
	}
	p.awaitSentence("Look at column 5. Where would one queen attack all of its free squares?")
	for _, want := range []string{
		"Suppose a queen stood here. The squares that she would attack fade.",
		"Then column 5 has no square left for its queen.",
		"So no queen can stand in the ring. Cross that square out.",
	} {
		p.pressHint()
		p.awaitSentence(want)
	}
	p.hint.explain()
	ghost := p.scene().Trial.Ghosts[0]
	p.pressHint()
	p.pressHint()
	if p.position().Marks != marks || !marks.Has(ghost.Square) || p.hints() != 1 {
		t.Errorf("the ghost on %v left the marks %v, for %d hints", ghost, marks[:6], p.hints())
	}
}

func TestHintsAloneWinFromMistakesInEveryLanguage(t *testing.T) {
	for _, language := range []text.Language{text.English, text.Chinese} {
		p := newPlayer(t)
		p.app.Language = language
		p.begin(puzzle.Spec{Size: 8, Level: puzzle.Hard, Seed: 7})
		p.toggleQueen(engine.Square{Row: 1})
		p.toggleQueen(engine.Square{Row: 3, Col: 2})
		p.toggleMark(engine.Square{Row: 2, Col: 2})
		kinds, moves := map[puzzle.HintKind]bool{}, 0
		for p.canHint() {
			before := p.position()
			p.pressHint()
			if p.position() != before {
				moves++
			}
			kinds[p.hint.asked.Kind] = true
			if said := p.sentence().Text; strings.Contains(said, "{") || strings.Contains(said, "hint.") {
				t.Fatalf("it says %q", said)
			}
		}
		record := p.app.State().Records.Of(p.puzzle.spec())
		allCounted := record.Hints == moves && p.album.found[0].Hints == record.Hints
		if len(kinds) != 6 || record.Outcome != progress.Solved || !allCounted {
			t.Errorf("%d moves gave %v and %+v", moves, kinds, record)
		}
	}
}

func TestFreePlayCountsHintsFromTheEmptyBoard(t *testing.T) {
	p := newPlayer(t)
	p.resize(4)
	p.pressHint()
	for row, col := range []int{1, 3, 0, 2} {
		if s, now := (engine.Square{Row: row, Col: col}), p.position(); !now.Queens.Has(s) {
			p.toggleQueen(s)
		}
	}
	if got := p.congratulation(); got != "Solved, with one hint!" {
		t.Errorf("it says %q", got)
	}
	p.solveAfresh(3, 1, 4, 2)
	if got := p.congratulation(); got != "Solved!" {
		t.Errorf("the next game says %q", got)
	}
}

func TestAPuzzleTellsOfAWrongQueenOnlyWhenChecked(t *testing.T) {
	p := newPlayer(t)
	p.app.Adjust(func(s *store.Settings) { s.Aid = store.FullAid })
	p.begin(small)
	p.hint.check()
	p.awaitSentence("So far, so good: nothing on the board is wrong.")
	p.place(1)
	p.Await("any advice", func() bool { return !p.advice.assessing.Running() })
	scene := p.scene()
	if p.sentence().Text != "4 queens to go." || scene.Numbers != nil || scene.Trial.Empty != nil {
		t.Errorf("it says %q, and shows %+v", p.sentence().Text, scene.Trial)
	}
	p.hint.check()
	p.Await("the ring", func() bool { return p.scene().Ringed == engine.Squares{0: 1} })
	if p.hints() != 2 {
		t.Errorf("two checks count as %d hints", p.hints())
	}
}

func TestOnlyTheFirstWinOfAPuzzleCanBeTheBest(t *testing.T) {
	p := newPlayer(t)
	p.begin(small)
	p.puzzle.tick(50)
	p.place(1)
	p.puzzle.restart()
	p.finish(smallAnswer...)
	p.awaitSentence("Solved in 0:50!")
	p.puzzle.restart()
	p.puzzle.tick(3)
	p.finish(smallAnswer...)
	if best, _ := p.app.State().Records.Best(6, puzzle.Medium); best.Seconds != 50 || p.win.isBest {
		t.Errorf("the best is %+v", best)
	}

	other := puzzle.Spec{Size: 6, Level: puzzle.Medium, Seed: 2}
	p.begin(other)
	p.puzzle.tick(40)
	for _, hint := range puzzle.WorkOut(p.position().Board) {
		p.move(applyHint(p.position(), hint), nil)
	}
	got := p.sentence().Text + p.puzzle.result()
	if got != "Solved in 0:40, your best yet!Queens · Medium puzzle 2 · 6×6 · 0:40 · no hints" {
		t.Errorf("it says %q", got)
	}
}

func TestAPuzzleGivenUpCountsForNothing(t *testing.T) {
	p := newPlayer(t)
	p.begin(small)
	p.puzzle.giveUp()
	p.awaitSentence("This is the answer.")
	p.puzzle.restart()
	p.finish(smallAnswer...)
	_, hasBest := p.app.State().Records.Best(6, puzzle.Medium)
	if hasBest || len(p.album.found) > 0 || p.sentence().Text != "This is the answer." {
		t.Error("copying the answer was a win")
	}
}

func TestGivingUpASolvedPuzzleKeepsItsWin(t *testing.T) {
	p := newPlayer(t)
	p.begin(small)
	p.puzzle.tick(20)
	p.finish(smallAnswer...)
	p.puzzle.restart()
	p.puzzle.giveUp()
	p.awaitSentence("Solved in 0:20!")
}

func TestADayThatWasWonBeforeBoardsWereKeptOpensSolved(t *testing.T) {
	state := store.Fresh()
	state.Records = state.Records.With(progress.Attempt{Puzzle: small, Seconds: 61, Outcome: progress.Solved})
	p := newPlayerFrom(t, state)
	p.begin(small)
	p.awaitSentence("Solved in 1:01!")
}

func TestEachPuzzleKeepsItsOwnTimeAcrossARestart(t *testing.T) {
	p := newPlayer(t)
	p.begin(nauck)
	p.puzzle.tick(65)
	p.begin(small)
	p.puzzle.tick(7)
	p.leave()
	p.app.Adjust(func(s *store.Settings) { s.Size = small.Size }) // as the frame does
	p = newPlayerFrom(t, p.app.State())
	latest := p.puzzle.time()
	p.begin(nauck)
	if latest != "0:07" || p.puzzle.time() != "1:05" {
		t.Errorf("the times are %s and %s", latest, p.puzzle.time())
	}
}

func TestTheClockRunsOnlyWhileThePuzzleIsInSight(t *testing.T) {
	p := newPlayer(t)
	p.begin(small)
	for name, stop := range map[string]func(){
		"in another view": p.leave,
		"out of focus":    func() { p.app.Away = true; p.update() },
	} {
		p.app.Away = false
		p.update()
		ran := p.puzzle.ticking.Running()
		stop()
		if !ran || p.puzzle.ticking.Running() {
			t.Errorf("%s: it ran %t, and runs %t", name, ran, p.puzzle.ticking.Running())
		}
	}
}

func TestEachLevelsPictureShowsItsOwnRule(t *testing.T) {
	wants := map[puzzle.Level][2]bool{puzzle.Easy: {}, puzzle.Medium: {true}, puzzle.Hard: {true, true}}
	for level, want := range wants {
		trial := ruleScenes()[level].Trial
		if got := [2]bool{trial.Empty != nil, len(trial.Ghosts) > 1}; got != want {
			t.Errorf("%s shows %+v", level, trial)
		}
	}
}

// showAll turns on the aid that tells of every dead end, and counts the ways to finish.
func (p player) showAll() {
	p.app.Adjust(func(s *store.Settings) { s.Aid = store.FullAid })
}
