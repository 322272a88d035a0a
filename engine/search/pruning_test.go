package search

import (
	"math"
	"slices"
	"testing"

	"queens/engine"
)

// frames returns every beat of a search.
func frames(t *testing.T, a Algorithm, board engine.Board) []*Frame {
	s, err := Start(a.On(board))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var all []*Frame
	for step := int64(1); ; step++ {
		for beat := range s.Beats().Len() {
			all = append(all, new(s.FrameAt(beat)))
		}
		if s.Step().Op == OpEnd {
			return all
		}
		s.Advance(Until{Steps: step})
	}
}

var boards = []engine.Board{
	{Size: 1}, {Size: 4}, {Size: 5},
	engine.Placement{-1, -1, 2, -1, -1}.Board(),
	{Size: 5, Blocked: engine.Squares{0, 0b01010, 0, 0b11111}},
}

// The test keeps the marks with a pencil, step by step.
func TestMarksAndTheSettledShareAddUpTheSteps(t *testing.T) {
	for _, a := range []Algorithm{"matrix", "recursive", "iterative", "stack", "stack-calls"} {
		for _, board := range boards {
			var want Marks
			var settled int64
			for _, f := range frames(t, a, board) {
				switch at := f.Step.Square; {
				case f.Act.Follows():
				case f.Step.Outcome == Attacked, f.Step.Outcome == Blocked:
					want.Crossed.Set(at, f.Step.Outcome == Attacked)
					settled += RuledOut(&board, at.Row).Int64()
				case f.Step.Op == OpRemove:
					want.Searched.Set(at, true)
					clear(want.Crossed[at.Row+1:])
					clear(want.Searched[at.Row+1:])
				case f.Step.Op == OpSolution:
					settled++
				case f.Step.Op == OpEnd:
					want = Marks{}
				}
				got := MarksOf(f)
				if got.Crossed != want.Crossed || got.Searched != want.Searched {
					t.Fatalf("%s, step %d, %s: marks %v and %v",
						a, f.Counters.Steps, f.Act, got.Crossed[:5], got.Searched[:5])
				}
				if share := float64(settled) / float64(FullBoards(&board).Int64()); math.Abs(Settled(f)-share) > 1e-12 {
					t.Fatalf("%s, step %d, %s: %v is settled, want %v", a, f.Counters.Steps, f.Act, Settled(f), share)
				}
			}
		}
	}
}

func TestTheSettledShareOnlyGrowsAndIsWholeBeforeTheEnd(t *testing.T) {
	for _, a := range []Algorithm{"brute-force", "mirror", "bitmask"} {
		for _, board := range boards {
			all, before := frames(t, a, board), 0.0
			for _, f := range all[:len(all)-1] {
				if Settled(f) < before-1e-12 {
					t.Fatalf("%s, step %d, %s: from %v to %v", a, f.Counters.Steps, f.Act, before, Settled(f))
				}
				before = Settled(f)
			}
			if before < 1-1e-12 {
				t.Errorf("%s, N=%d: ends at %v", a, board.Size, before)
			}
		}
	}
}

func TestEveryLiftComesAfterItsRowIsShownSpent(t *testing.T) {
	for _, a := range Algorithms() {
		if len(a.Settings()) > 0 || a.Shows(ShowsDomains) {
			continue // they lift no queen, or show only a row that has no square
		}
		for _, board := range boards {
			shown := false
			for _, f := range frames(t, a, board) {
				if f.Act&ActDeadEnd != 0 {
					shown = true
					marks, row := MarksOf(f), f.State.Line.Index
					used := marks.Crossed[row] | marks.Searched[row] | board.Blocked[row]
					if a.TestsEachQueen() && used&engine.FullRow(rowWidth(f, row)) != engine.FullRow(rowWidth(f, row)) {
						t.Fatalf("%s, step %d: row %d is not spent", a, f.Counters.Steps, row)
					}
					continue
				}
				// A lift comes from a full board, or else from a spent row.
				fromFull := f.Counters.Placed-f.Counters.Removed+1 == int64(board.Size-board.Queens.Len())
				if f.Act == ActLift && a.Exhaustive() && shown == fromFull {
					t.Fatalf("%s, step %d: a spent row was shown: %v", a, f.Counters.Steps, shown)
				}
				shown = shown && f.Act.Follows()
			}
		}
	}
}

func TestTheSpaceHoldsTheSearchsOwnCounts(t *testing.T) {
	for _, a := range []Algorithm{"recursive", "mirror", "brute-force"} {
		for _, f := range frames(t, a, engine.Board{Size: 4}) {
			count := map[Fate]int64{}
			space := SpaceOf(f)
			for _, fate := range slices.Concat(space...) {
				count[fate]++
			}
			placed := count[NodeStanding] + count[NodeVisited] + count[NodeSolved]
			if !a.TestsEachQueen() {
				placed += count[NodeRejected]
			} else if tried := placed + count[NodeRejected]; tried != f.Counters.Tried && f.Step.Outcome != Safe {
				t.Fatalf("%s, step %d: %d nodes tried, want %d", a, f.Counters.Steps, tried, f.Counters.Tried)
			}
			if placed != f.Counters.Placed || len(space[3]) != 256 {
				t.Fatalf("%s, step %d: %d nodes placed, want %d", a, f.Counters.Steps, placed, f.Counters.Placed)
			}
			if f.Step.Op == OpEnd && count[NodeWaiting] > 0 {
				t.Errorf("%s: %d nodes still wait at the end", a, count[NodeWaiting])
			}
		}
	}
}

// At N=4 the queens go to 1:1, 2:3, 2:4, 3:2, 1:2, 2:4, 3:1, 4:3 and so on, to 16 in all.
// Whatever row a verdict blames must be one that the search cannot go on in, and
// "comes first" is said only of a row that it goes straight to.
func TestAGuessBelowADeadEndIsToldOfTheDeadEnd(t *testing.T) {
	const size = 6
	all, ranOut := frames(t, Default, engine.Board{Size: size}), 0
	for i, before := range all {
		next := slices.IndexFunc(all[i+1:], func(f *Frame) bool { return f.Act == ActPlace })
		if next < 0 {
			break
		}
		after := all[i+1+next]
		for at := range size * size {
			verdict := JudgeGuess(engine.Square{Row: at / size, Col: at % size}, before, after)
			goesStraight := after.Counters.Removed == before.Counters.Removed
			isBetween := after.Step.Square.Row < verdict.SpentRow && verdict.SpentRow < verdict.Guess.Row
			if verdict.Reason == GuessTooLow && !goesStraight || verdict.Reason == GuessRanOut && !isBetween {
				t.Fatalf("step %d: %+v", before.Counters.Steps, verdict)
			}
			if verdict.Reason == GuessRanOut {
				ranOut++
			}
		}
	}
	if ranOut == 0 {
		t.Error("no guess met a dead end")
	}
}

func TestJudge(t *testing.T) {
	placements := slices.DeleteFunc(frames(t, Default, engine.Board{Size: 4}), func(f *Frame) bool {
		return f.Act&(ActPlace|ActStop) == 0
	})
	for _, c := range []struct {
		placed, row, col int
		want             GuessReason
	}{
		{1, 2, 3, GuessRight}, {1, 2, 2, GuessAttacked}, {1, 2, 4, GuessNotFirst},
		{1, 3, 2, GuessTooLow}, {1, 1, 2, GuessTooHigh},
		{2, 2, 4, GuessRightBack}, {2, 3, 2, GuessAttacked}, {2, 2, 3, GuessAlreadyTried}, {2, 4, 2, GuessRanOut},
		{3, 2, 3, GuessAlreadyTried}, {16, 1, 1, GuessNoMore},
	} {
		guess := engine.Square{Row: c.row - 1, Col: c.col - 1}
		if got := JudgeGuess(guess, placements[c.placed-1], placements[c.placed]); got.Reason != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestOverflow(t *testing.T) {
	board := engine.Board{Size: 8}
	s, _ := Start(Algorithm("stack-calls").On(board))
	defer s.Close()
	step := Algorithm("stack-calls").On(board).OverflowStep()
	// 15,720 squares tried, 2,056 queens lifted, and the backtrack that ends it.
	for _, c := range [][2]int64{{step - 1, StackCapacity}, {step, StackCapacity + 1}, {0, 15720 + 2056 + 1}} {
		if s.Advance(Until{Steps: c[0]}); s.Frame().State.Depth != c[1] {
			t.Errorf("step %d is %d deep, want %d", c[0], s.Frame().State.Depth, c[1])
		}
	}
	small := engine.Board{Size: 7}
	if Algorithm("stack-calls").On(small).OverflowStep() != 0 || Algorithm("stack").On(board).OverflowStep() != 0 {
		t.Error("a search that fits overflows")
	}
	if Algorithm("stack-calls").On(engine.Board{Size: engine.MaxSize}).OverflowStep() == 0 {
		t.Error("the largest board fits")
	}
}
