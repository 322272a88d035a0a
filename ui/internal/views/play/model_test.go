package play

import (
	"strings"
	"testing"
	"time"

	"queens/engine"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
)

type player struct {
	*model
	*viewtest.Loop
}

func newPlayer(t *testing.T) player { return newPlayerFrom(t, store.Fresh()) }

func newPlayerFrom(t *testing.T, state store.State) player {
	host, loop := viewtest.NewHost(t, state)
	m := newModel(host.App, time.Now)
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
		"Place 8 queens so that no two share a row, column or diagonal.":  {},
		"7 queens to go. There are 4 ways to finish.":                     {1},
		"6 queens to go. There is one way to finish.":                     {1, 5},
		"Dead end: this board cannot be finished. Lift the ringed queen.": {1, 3},
		"Dead end: row 6 has no square left. Lift the 2 ringed queens.":   {1, 3, 5, 2, 4},
		"The two joined queens share a column. Move one.":                 {1, 1},
		"The two joined queens share a diagonal. Move one.":               {1, 2},
		"3 pairs of queens attack each other along the red lines.":        {1, 2, 3},
		"17 pairs of queens attack each other along the red lines.":       {5, 6, 7, 4, 5, 6, 7, 6},
		"Solved! That is a new pattern.":                                  {8, 4, 1, 3, 6, 2, 7, 5},
	} {
		p := newPlayer(t)
		p.showAll()
		p.place(columns...)
		p.awaitSentence(want)
	}
}

func TestByDefaultOnlyADeadEndThatCanBeSeenIsTold(t *testing.T) {
	p := newPlayer(t)
	p.place(1, 3) // which no solution has
	p.Await("the outlook", func() bool { return !p.advice.assessing.Running() })
	if got, scene := p.sentence().Text, p.scene(); got != "6 queens to go." || scene.Ringed.Len() > 0 {
		t.Errorf("it says %q, and rings %v", got, scene.Ringed[:8])
	}
	p = newPlayer(t)
	p.place(1, 3, 5, 2, 4)
	if got, scene := p.sentence().Text, p.scene(); !strings.Contains(got, "ow 6") || scene.Ringed.Len() > 0 {
		t.Errorf("with no room in row 6, it says %q", got)
	}
}

func TestWithoutHintsNothingIsGivenAway(t *testing.T) {
	p := newPlayer(t)
	p.app.Adjust(func(s *store.Settings) { s.Aid = store.NoAid })
	p.place(1, 1)
	scene := p.scene()
	if got := p.sentence().Text; got != "6 queens to go." || scene.Conflicts != nil || scene.Attacked.Len() > 0 {
		t.Errorf("it says %q, and shows %v", got, scene.Conflicts)
	}
}

func TestARefusedMoveIsExplainedUntilTheNextOne(t *testing.T) {
	p := newPlayer(t)
	p.toggleBlock(engine.Square{})
	p.place(1)
	if got := p.app.Notice().Text; got != "That square is blocked." {
		t.Errorf("the notice is %q", got)
	}
	p.place(2)
	if got := p.app.Notice().Text; got != "" {
		t.Errorf("the notice is still %q", got)
	}
}

// It tries every way to put queens in the first, second and fourth rows of N=6.
func TestTheHintLiftsExactlyTheQueensThatADeadEndRings(t *testing.T) {
	p, deadEnds := newPlayer(t), 0
	p.showAll()
	for start := range 6 * 6 * 6 {
		first, second, fourth := engine.Column(start%6), engine.Column(start/6%6), engine.Column(start/36)
		p.adopt(engine.Placement{first, second, -1, fourth, -1, -1}.Board())
		p.Await("the outlook", func() bool { return !p.advice.assessing.Running() })
		if p.hasClash() || p.advice.outlook.Ways > 0 {
			continue
		}
		deadEnds++
		ringed, want := p.scene().Ringed, p.position()
		for queen := range ringed.All() {
			want.Queens.Set(queen, false)
		}
		p.hint.ask()
		p.Await("the next outlook", func() bool { return !p.advice.assessing.Running() })
		if p.position() != want || p.advice.outlook.Ways == 0 {
			t.Fatalf("start %d: %v were ringed, and the hint left %v", start, ringed[:6], p.scene().Board.Queens)
		}
	}
	if deadEnds == 0 {
		t.Error("no dead end was met")
	}
}

func TestFindAnotherGoesOnOnceASizeHasNoMore(t *testing.T) {
	p := newPlayer(t)
	p.solveAfresh(2, 4, 1, 3)
	if p.findAnother(); p.size() != 4 || p.canClear() {
		t.Fatal("one of two solutions did not clear the board")
	}
	p.place(3, 1, 4, 2)
	if p.findAnother(); p.size() != 5 {
		t.Errorf("both solutions lead to size %d", p.size())
	}
	p.solveAfresh(1)
	if p.findAnother(); p.size() != 4 {
		t.Errorf("the lone queen leads to size %d", p.size())
	}
}
